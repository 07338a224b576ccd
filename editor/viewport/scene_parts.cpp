#include "editor/viewport/scene_parts.h"

#include <QFile>
#include <QSurfaceFormat>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QTextureImageData>

namespace khamsin {

using namespace Qt3DRender;
using Qt3DCore::QAttribute;
using Stage = OffscreenEngine::Stage;

namespace {

constexpr auto instanceName = "instance";

QByteArray shaderFile(const QString& name) {
    QFile file(":/shaders/" + name);
    if (!file.open(QIODevice::ReadOnly))
        throw std::logic_error("A shader is missing from the program's resources");
    return file.readAll();
}

QByteArray shaderSource(const QString& name, const QStringList& defined, bool embedded) {
    QByteArray source =
        embedded ? "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
                   "precision highp sampler2DShadow;\n"
                 : "#version 330 core\n";
    for (const QString& macro : defined)
        source += "#define " + macro.toLatin1() + '\n';
    return source + shaderFile("common.glsl") + shaderFile(name);
}

template <class Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), qsizetype(items.size() * sizeof(Item))};
}

std::vector<QRenderState*> statesFor(Stage stage, bool behindAll) {
    const bool stains = stage == Stage::Stains || stage == Stage::MovingStains;
    auto* test = new QDepthTest;
    // What fills the screen lies on the far plane, and so can tell ground from sky. A stain is the far side of a box.
    test->setDepthFunction(stage == Stage::Smoothing || stage == Stage::MovingStains ? QDepthTest::Always
                           : stains || (stage == Stage::Shading && !behindAll)       ? QDepthTest::Greater
                                                                                     : QDepthTest::LessOrEqual);
    auto* culling = new QCullFace;
    culling->setMode(stage == Stage::Depth ? QCullFace::Back : stains ? QCullFace::Front : QCullFace::NoCulling);
    std::vector<QRenderState*> states{test, culling};
    if (stains || stage == Stage::Shading || stage == Stage::Smoothing || stage == Stage::Overlay)
        states.push_back(new QNoDepthMask);
    if (stains || stage == Stage::Overlay) {
        auto* premultiplied = new QBlendEquationArguments;
        premultiplied->setSourceRgba(QBlendEquationArguments::One);
        premultiplied->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        states.insert(states.end(), {premultiplied, new QBlendEquation});
    }
    return states;
}

QMaterial* makeMaterial(const QString& vertex, const QString& fragment, const QStringList& defined,
                        const std::vector<QRenderState*>& states, Qt3DCore::QNode* parent) {
    const bool embedded = QSurfaceFormat::defaultFormat().renderableType() == QSurfaceFormat::OpenGLES;
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shaderSource(vertex + ".vert", defined, embedded));
    program->setFragmentShaderCode(shaderSource(fragment + ".frag", defined, embedded));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    for (QRenderState* state : states)
        pass->addRenderState(state);

    auto* technique = new QTechnique;
    QGraphicsApiFilter* api = technique->graphicsApiFilter();
    api->setApi(embedded ? QGraphicsApiFilter::OpenGLES : QGraphicsApiFilter::OpenGL);
    api->setProfile(embedded ? QGraphicsApiFilter::NoProfile : QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(3);
    api->setMinorVersion(embedded ? 0 : 3);
    technique->addRenderPass(pass);
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    auto* material = new QMaterial(parent);
    material->setEffect(effect);
    return material;
}

QGeometryRenderer* makeRenderer(const Mesh& mesh, Qt3DCore::QNode* parent) {
    auto* geometry = new Qt3DCore::QGeometry;
    auto* vertices = new Qt3DCore::QBuffer(geometry);
    const auto stride = uint(mesh.vectorsPerVertex * sizeof(QVector4D));
    for (int i = 0; i < mesh.vectorsPerVertex; ++i)
        geometry->addAttribute(new QAttribute(vertices, i == 0 ? "first" : "second", QAttribute::Float, 4, 0,
                                              uint(i * sizeof(QVector4D)), stride));
    // Nothing is culled, but Qt3D complains if it has nothing to work bounds out from.
    geometry->setBoundingVolumePositionAttribute(geometry->attributes().first());
    auto* instances = new Qt3DCore::QBuffer(geometry);
    instances->setObjectName(instanceName);
    for (int i = 0; i < mesh.vectorsPerInstance; ++i) {
        auto* instance =
            new QAttribute(instances, std::array{instanceName, "rotation", "traits"}.at(i), QAttribute::Float, 4, 0,
                           uint(i * sizeof(QVector4D)), uint(mesh.vectorsPerInstance * sizeof(QVector4D)));
        instance->setDivisor(1);
        geometry->addAttribute(instance);
    }
    auto* indices = new QAttribute(new Qt3DCore::QBuffer(geometry), QAttribute::UnsignedInt, 1, 0);
    indices->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(indices);

    auto* renderer = new QGeometryRenderer(parent);
    renderer->setGeometry(geometry);
    refill(renderer, mesh);
    repeat(renderer, {});
    return renderer;
}

} // namespace

void Part::show(const std::vector<QVector4D>& instances, const std::function<Part()>& make) {
    if (entity == nullptr && instances.empty())
        return;
    if (entity == nullptr)
        *this = make();
    entity->setEnabled(!instances.empty());
    if (!instances.empty())
        repeat(renderer, instances);
}

Part addPart(OffscreenEngine& engine, Stage stage, const QString& vertex, const QString& fragment, const Mesh& mesh,
             QStringList defined) {
    if (stage >= Stage::MovingStains)
        defined << "MOVING";
    auto* entity = new Qt3DCore::QEntity(engine.root());
    QGeometryRenderer* renderer = makeRenderer(mesh, entity);
    entity->addComponent(engine.layer(stage));
    entity->addComponent(makeMaterial(vertex, fragment, defined, statesFor(stage, fragment == "sky"), entity));
    entity->addComponent(renderer);
    engine.warmUp();
    return {entity, renderer};
}

void refill(QGeometryRenderer* renderer, const Mesh& mesh) {
    const QList<QAttribute*> attributes = renderer->geometry()->attributes();
    attributes.first()->buffer()->setData(bytesOf(mesh.vertices));
    attributes.last()->buffer()->setData(bytesOf(mesh.indices));
    for (QAttribute* attribute : attributes)
        attribute->setCount(
            uint(attribute == attributes.last() ? mesh.indices.size() : mesh.vertices.size() / mesh.vectorsPerVertex));
    renderer->setVertexCount(int(mesh.indices.size()));
}

void repeat(QGeometryRenderer* renderer, const std::vector<QVector4D>& instances) {
    // Qt3D keeps the old contents of a buffer that is emptied, so one of no size stands for none.
    const auto each = std::size_t(std::ranges::count(renderer->geometry()->attributes(), 1U, &QAttribute::divisor));
    const std::vector<QVector4D>& sent = instances.empty() ? std::vector<QVector4D>(each) : instances;
    renderer->geometry()->findChild<Qt3DCore::QBuffer*>(instanceName)->setData(bytesOf(sent));
    renderer->setInstanceCount(int(sent.size() / each));
}

QAbstractTexture* makeTexture(QAbstractTexture::TextureFormat format, QAbstractTexture::Filter filter,
                              Qt3DCore::QNode* parent) {
    auto* texture = new QTexture2D(parent);
    texture->setFormat(format);
    texture->setMinificationFilter(filter);
    texture->setMagnificationFilter(filter);
    return texture;
}

void upload(QAbstractTexture* texture, QSize size, const void* texels) {
    texture->setSize(size.width(), size.height());
    uploadRows(texture, 0, size, texels);
}

void uploadRows(QAbstractTexture* texture, int top, QSize size, const void* texels, std::shared_ptr<const void> owner) {
    QByteArray bytes =
        QByteArray::fromRawData(static_cast<const char*>(texels), qsizetype(4) * size.width() * size.height());
    if (!owner)
        bytes.detach();
    const bool floats = texture->format() == QAbstractTexture::R32F;
    const QTextureImageDataPtr image(new QTextureImageData,
                                     [owner = std::move(owner)](QTextureImageData* used) { delete used; });
    image->setTarget(QOpenGLTexture::Target2D);
    image->setFormat(QOpenGLTexture::TextureFormat(texture->format()));
    image->setPixelFormat(floats ? QOpenGLTexture::Red : QOpenGLTexture::RGBA);
    image->setPixelType(floats ? QOpenGLTexture::Float32 : QOpenGLTexture::UInt8);
    image->setWidth(size.width());
    image->setHeight(size.height());
    image->setDepth(1);
    image->setLayers(1);
    image->setFaces(1);
    image->setMipLevels(1);
    image->setData(bytes, 4);
    QTextureDataUpdate update;
    update.setY(top);
    update.setData(image);
    texture->updateData(update);
}

} // namespace khamsin
