#include "editor/viewport/offscreen_engine.h"

#include "editor/viewport/opengl_setup.h"
#include "editor/viewport/scene_parts.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QScopeGuard>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QScissorTest>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QViewport>

namespace khamsin {

using namespace Qt3DRender;

namespace {

std::chrono::nanoseconds timeSpentByAll{};

/// Until what it returns goes out of scope.
auto countTime() {
    return QScopeGuard(
        [start = std::chrono::steady_clock::now()] { timeSpentByAll += std::chrono::steady_clock::now() - start; });
}

} // namespace

std::chrono::nanoseconds OffscreenEngine::timeSpent() {
    return timeSpentByAll;
}

OffscreenEngine::OffscreenEngine() {
    requireOpenGl();
    surface_.create();
    root_ = new Qt3DCore::QEntity;
    selector_ = new QRenderSurfaceSelector(root_);
    selector_->setSurface(&surface_);
    uniformHolder_ = new QTechniqueFilter(selector_);
    addBranches();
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

void OffscreenEngine::addBranches() {
    const auto picture = [this] { return makeTexture(QAbstractTexture::RGBA8_UNorm, QAbstractTexture::Linear, root_); };
    const auto buffer = [this] { return makeTexture(QAbstractTexture::D24, QAbstractTexture::Nearest, root_); };
    QAbstractTexture* casters = makeTexture(QAbstractTexture::D24, QAbstractTexture::Linear, root_);
    casters->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    casters->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    addBranch(Stage::Casting, new QViewport(uniformHolder_),
              makeTexture(QAbstractTexture::R8_UNorm, QAbstractTexture::Nearest, root_), casters);

    viewport_ = new QViewport(uniformHolder_);
    QAbstractTexture* solidDepths = buffer();
    QAbstractTexture* depths = makeTexture(QAbstractTexture::R32F, QAbstractTexture::Nearest, root_);
    QAbstractTexture* shaded = picture();
    addBranch(Stage::Depth, viewport_, depths, solidDepths);
    auto* banded = new QRenderStateSet(viewport_);
    banded->addRenderState(band_ = new QScissorTest(banded));
    addBranch(Stage::Shading, banded, shaded, solidDepths);
    for (const Stage stage : {Stage::Stains, Stage::Solids})
        addBranch(stage, viewport_, shaded, solidDepths);
    addBranch(Stage::Smoothing, viewport_, picture(), solidDepths);

    QAbstractTexture* overlay = picture();
    QAbstractTexture* movingDepths = buffer();
    for (const Stage stage : {Stage::MovingStains, Stage::MovingSolids, Stage::Overlay})
        addBranch(stage, viewport_, overlay, movingDepths);
    branches_[Stage::MovingStains].clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    for (const auto& [uniform, texture] :
         {std::pair("casters", casters), {"solidDepths", solidDepths}, {"depths", depths}, {"shaded", shaded}})
        set(uniform, QVariant::fromValue(texture));
}

void OffscreenEngine::addBranch(Stage stage, QFrameGraphNode* parent, QAbstractTexture* colour,
                                QAbstractTexture* depth) {
    auto* target = new QRenderTarget(root_);
    for (const auto& [point, texture] :
         {std::pair{QRenderTargetOutput::Color0, colour}, {QRenderTargetOutput::Depth, depth}}) {
        auto* output = new QRenderTargetOutput(target);
        output->setAttachmentPoint(point);
        output->setTexture(texture);
        target->addOutput(output);
    }
    auto* targetSelector = new QRenderTargetSelector(parent);
    targetSelector->setTarget(target);
    auto* layer = new QLayer(root_);
    auto* filter = new QLayerFilter(targetSelector);
    filter->addLayer(layer);
    auto* clear = new QClearBuffers(filter);
    clear->setClearColor(Qt::transparent);
    auto* skip = new QNoDraw(clear);
    skip->setEnabled(false);
    branches_[stage] = {colour, depth, layer, clear, skip};
}

void OffscreenEngine::set(const QString& uniform, const QVariant& value) {
    QParameter*& parameter = uniforms_[uniform];
    if (parameter == nullptr)
        uniformHolder_->addParameter(parameter = new QParameter(uniform, value, root_));
    parameter->setValue(value);
}

void OffscreenEngine::choose(const Work& work, bool resized) {
    const auto isAllOr = [&](Pieces piece) { return work.ground == Pieces::All || work.ground == piece; };
    // Solids come with the depth as well, so that the overlay stays behind them while the ground is being shaded.
    for (const auto& [stage, drawn] : {std::pair(Stage::Casting, work.casting),
                                       {Stage::Depth, isAllOr(Pieces::Depth)},
                                       {Stage::Shading, isAllOr(Pieces::Band)},
                                       {Stage::Stains, isAllOr(Pieces::Finish)},
                                       {Stage::Solids, isAllOr(Pieces::Finish) || work.ground == Pieces::Depth},
                                       {Stage::Smoothing, isAllOr(Pieces::Finish) && (work.smoothing || resized)}})
        branches_[stage].skip->setEnabled(!drawn);
    branches_[Stage::Casting].clear->setBuffers(work.casting ? QClearBuffers::DepthBuffer : QClearBuffers::None);
    branches_[Stage::Depth].clear->setBuffers(isAllOr(Pieces::Depth) ? QClearBuffers::ColorDepthBuffer
                                                                     : QClearBuffers::None);
    band_->setWidth(work.size.width());
    band_->setBottom(work.firstRow);
    band_->setHeight(work.ground == Pieces::Band ? work.rows : work.size.height());
}

void OffscreenEngine::draw(const Work& work) {
    const auto counting = countTime();
    // Qt3D's first frame into new textures is blank, and it spends another on new shaders. Those are drawn small.
    for (const auto& [stage, branch] : branches_) {
        const bool casts = stage == Stage::Casting;
        const QSize size = casts ? QSize(castingSide, castingSide) : work.size;
        if (casts && !work.casting)
            continue;
        warm_ = warm_ && size == QSize(branch.colour->width(), branch.colour->height());
        branch.colour->setSize(size.width(), size.height());
        branch.depth->setSize(size.width(), size.height());
    }
    const int idleFrames = size_.isEmpty() ? 2 : warm_ ? 0 : 1;
    warm_ = true;
    // Qt3D attaches a new texture only to a stage that draws. One that sat out two resizes would keep a deleted one.
    const bool resized = std::exchange(size_, work.size) != work.size;
    selector_->setExternalRenderTargetSize(size_);
    share_ = work.share;
    smoothed_ = work.smoothing;
    for (int frame = 0; frame <= idleFrames; ++frame) {
        const bool idle = frame < idleFrames;
        const bool startsOver = work.ground == Pieces::All || work.ground == Pieces::Depth;
        choose(idle && !startsOver ? Work{size_, share_, Pieces::None, false, false} : work, resized);
        const float share = idle && startsOver ? 0.02F : share_;
        viewport_->setNormalizedRect({0, 1 - share, share, share});
        engine_->processFrame();
    }
    // Another context is about to read the textures.
    context_->makeCurrent(&surface_);
    context_->functions()->glFinish();
    context_->doneCurrent();
}

unsigned OffscreenEngine::texture(Pass pass) const {
    const Stage ground = smoothed_ ? Stage::Smoothing : Stage::Shading;
    return branches_.at(pass == Pass::Ground ? ground : Stage::Overlay).colour->handle().toUInt();
}

QImage OffscreenEngine::readBack(Pass pass) {
    const auto counting = countTime();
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
