#include "editor/viewport/offscreen_engine.h"

#include "editor/viewport/opengl_setup.h"
#include "editor/viewport/scene_parts.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QViewport>

namespace khamsin {

using namespace Qt3DRender;

OffscreenEngine::OffscreenEngine() {
    requireOpenGl();
    surface_.create();
    root_ = new Qt3DCore::QEntity;
    selector_ = new QRenderSurfaceSelector(root_);
    selector_->setSurface(&surface_);
    viewport_ = new QViewport(selector_);
    depth_ = makeTexture(QAbstractTexture::D24, QAbstractTexture::Nearest, root_);
    ground_ = addBranch();
    skipGround_ = new QNoDraw(ground_.clear);
    overlay_ = addBranch();
    overlay_.clear->setBuffers(QClearBuffers::ColorBuffer);
    auto* settings = new QRenderSettings(root_);
    settings->setActiveFrameGraph(selector_);
    settings->setRenderPolicy(QRenderSettings::Always);
    root_->addComponent(settings);

    // Qt3D does not say which context it draws with, but it is the one that starting the engine adds.
    const QOpenGLContextGroup* group = QOpenGLContext::globalShareContext()->shareGroup();
    const QList<QOpenGLContext*> others = group->shares();
    engine_ = std::make_unique<Qt3DCore::QAspectEngine>();
    engine_->setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine_->registerAspect(new Qt3DCore::QCoreAspect);
    engine_->registerAspect(new QRenderAspect(QRenderAspect::Automatic));
    engine_->setRootEntity(Qt3DCore::QEntityPtr(root_));
    for (QOpenGLContext* context : group->shares())
        if (!others.contains(context))
            context_ = context;
    if (context_ == nullptr || !context_->makeCurrent(&surface_))
        throw std::runtime_error("Qt3D could not start its OpenGL renderer");
    const QByteArray renderer(reinterpret_cast<const char*>(context_->functions()->glGetString(GL_RENDERER)));
    software_ = renderer.contains("llvmpipe") || renderer.contains("softpipe") || renderer.contains("Software");
    context_->doneCurrent();
}

OffscreenEngine::~OffscreenEngine() {
    engine_->setRootEntity({});
}

OffscreenEngine::Branch OffscreenEngine::addBranch() {
    QAbstractTexture* colour = makeTexture(QAbstractTexture::RGBA8_UNorm, QAbstractTexture::Linear, root_);
    auto* target = new QRenderTarget(root_);
    for (const auto& [point, texture] :
         {std::pair{QRenderTargetOutput::Color0, colour}, {QRenderTargetOutput::Depth, depth_}}) {
        auto* output = new QRenderTargetOutput(target);
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
    }
    auto* targetSelector = new QRenderTargetSelector(viewport_);
    targetSelector->setTarget(target);
    auto* layer = new QLayer(root_);
    auto* filter = new QLayerFilter(targetSelector);
    filter->addLayer(layer);
    auto* clear = new QClearBuffers(filter);
    clear->setClearColor(Qt::transparent);
    return {colour, layer, clear};
}

void OffscreenEngine::draw(QSize size, float share, bool withGround) {
    const int frames = size_.isEmpty() ? 3 : size != size_ ? 2 : 1;
    if (size != size_) {
        size_ = size;
        selector_->setExternalRenderTargetSize(size);
        for (QAbstractTexture* texture : {ground_.colour, overlay_.colour, depth_})
            texture->setSize(size.width(), size.height());
    }
    share_ = share;
    viewport_->setNormalizedRect({0, 1 - share, share, share});
    skipGround_->setEnabled(!withGround);
    ground_.clear->setBuffers(withGround ? QClearBuffers::ColorDepthBuffer : QClearBuffers::None);
    // Qt3D's first frame into new textures is blank, and at the very start it spends one more on its shaders.
    for (int frame = 0; frame < frames; ++frame)
        engine_->processFrame();
    // Another context is about to read the textures.
    context_->makeCurrent(&surface_);
    context_->functions()->glFinish();
    context_->doneCurrent();
}

unsigned OffscreenEngine::texture(Pass pass) const {
    return branch(pass).colour->handle().toUInt();
}

QImage OffscreenEngine::readBack(Pass pass) {
    QImage image(int(float(size_.width()) * share_), int(float(size_.height()) * share_),
                 QImage::Format_RGBA8888_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    context_->makeCurrent(&surface_);
    QOpenGLFunctions& gl = *context_->functions();
    GLuint frameBuffer = 0;
    gl.glGenFramebuffers(1, &frameBuffer);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, frameBuffer);
    gl.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture(pass), 0);
    gl.glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    gl.glDeleteFramebuffers(1, &frameBuffer);
    context_->doneCurrent();
    image.mirror();
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    return image;
}

} // namespace khamsin
