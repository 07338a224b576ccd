#include "editor/viewport/scene.h"

#include "core/grid/fractal.h"
#include "core/surface/palette.h"
#include "editor/viewport/scene_parts.h"

#include <QVector2D>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTextureWrapMode>

namespace khamsin {

using namespace Qt3DRender;
using Pass = OffscreenEngine::Pass;

namespace {

QDepthTest* makeDepthTest() {
    auto* test = new QDepthTest;
    test->setDepthFunction(QDepthTest::LessOrEqual);
    return test;
}

std::vector<QRenderState*> solidStates() {
    return {makeDepthTest(), new QCullFace};
}

std::vector<QRenderState*> overlayStates() {
    auto* premultiplied = new QBlendEquationArguments;
    premultiplied->setSourceRgba(QBlendEquationArguments::One);
    premultiplied->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
    auto* twoSided = new QCullFace;
    twoSided->setMode(QCullFace::NoCulling);
    return {makeDepthTest(), new QNoDepthMask, premultiplied, new QBlendEquation, twoSided};
}

/// Tiling noise for the look of rock and sand, each channel finer than the last.
QAbstractTexture* makeGrain(Qt3DCore::QNode* parent) {
    constexpr int side = 256;
    constexpr int channels = 4;
    QByteArray texels(side * side * channels, 0);
    for (int channel = 0; channel < channels; ++channel) {
        const Grid noise =
            fractalNoise({{side, side}, 1, Edges::Wrap}, {NoiseType::Perlin, 64.0 / (1 << channel), 5, 0.7, channel});
        for (int i = 0; i < side * side; ++i)
            texels[i * channels + channel] = char(std::clamp(int(128 + 127 * noise[i / side][i % side]), 0, 255));
    }
    QAbstractTexture* grain = makeTexture(QAbstractTexture::RGBA8_UNorm, QAbstractTexture::Linear, parent);
    grain->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    upload(grain, {side, side}, texels.constData());
    return grain;
}

const Grid* tintOf(const Frame& frame) {
    const bool inUse = frame.tinted && frame.snapshot->factors.contains(*frame.tinted);
    return inUse ? frame.snapshot->factors.at(*frame.tinted).get() : nullptr;
}

} // namespace

Scene::Scene()
    : heights_(makeTexture(QAbstractTexture::R32F, QAbstractTexture::Nearest, engine_.root())),
      surface_(makeTexture(QAbstractTexture::RGBA8_UNorm, QAbstractTexture::Linear, engine_.root())),
      cover_(makeTexture(QAbstractTexture::RGBA8_UNorm, QAbstractTexture::Linear, engine_.root())),
      air_(makeTexture(QAbstractTexture::RGBA8_UNorm, QAbstractTexture::Linear, engine_.root())),
      tint_(makeTexture(QAbstractTexture::R32F, QAbstractTexture::Linear, engine_.root())),
      terrainMaterial_(makeMaterial("terrain", solidStates(), engine_.root())),
      windMaterial_(makeMaterial("wind", overlayStates(), engine_.root())),
      wind_(addEntity(Pass::Overlay, windMaterial_)) {
    Qt3DCore::QEntity* sky = addEntity(Pass::Ground, makeMaterial("sky", solidStates(), engine_.root()));
    sky->addComponent(makeRenderer(screenMesh(), sky));
    set("heights", QVariant::fromValue(heights_));
    set("surface", QVariant::fromValue(surface_));
    set("cover", QVariant::fromValue(cover_));
    set("air", QVariant::fromValue(air_));
    set("tint", QVariant::fromValue(tint_));
    const auto setColour = [&](const char* name, Colour colour) {
        set(name, QVector3D(colour[0], colour[1], colour[2]));
    };
    const Palette palette;
    setColour("sandColour", palette.sand);
    setColour("plainColour", palette.plain);
    setColour("cliffColour", palette.cliff);
    setColour("scrubColour", palette.scrub);
    set("grain", QVariant::fromValue(makeGrain(engine_.root())));
}

Qt3DCore::QEntity* Scene::addEntity(Pass pass, QMaterial* material) {
    auto* entity = new Qt3DCore::QEntity(engine_.root());
    entity->addComponent(engine_.layer(pass));
    entity->addComponent(material);
    return entity;
}

void Scene::set(const QString& uniform, const QVariant& value) {
    QParameter*& parameter = uniforms_[uniform];
    if (parameter == nullptr) {
        parameter = new QParameter(uniform, value, engine_.root());
        terrainMaterial_->addParameter(parameter);
        windMaterial_->addParameter(parameter);
    }
    parameter->setValue(value);
}

std::optional<Region> Scene::rowsToUpload(const Snapshot& snapshot) const {
    if (!drawn_.snapshot || drawn_.snapshot->series != snapshot.series)
        return std::nullopt;
    return snapshot.retouched.united(drawn_.snapshot->retouched);
}

void Scene::showTint(const Frame& frame) {
    const Grid* values = tintOf(frame);
    const Grid* before = tintOf(drawn_);
    set("tintWidth", values != nullptr ? float(values->stride()) : 0.0F);
    if (values == nullptr || values == before)
        return;
    const LayerInfo& info = infoOf(frame.tinted.value_or(Layer::Mask));
    set("untinted", info.defaultValue);
    set("fullTint", info.layer == Layer::WindTurn ? 60.0F : 1.0F);
    upload(tint_, {values->stride(), values->height()}, (*values)[0],
           before != nullptr && frame.tinted == drawn_.tinted ? rowsToUpload(*frame.snapshot) : std::nullopt);
}

void Scene::showTerrain(const Snapshot& snapshot) {
    const Grid& height = snapshot.height;
    const MapGeometry& map = snapshot.map;
    const std::optional<Region> rows = rowsToUpload(snapshot);
    upload(heights_, {height.stride(), height.height()}, height[0], rows);
    upload(surface_, {height.width(), height.height()}, snapshot.surface.constData(), rows);
    if (!snapshot.cover.isEmpty())
        upload(cover_, {height.width(), height.height()}, snapshot.cover.constData(), rows);
    upload(air_, {snapshot.airSize.width, snapshot.airSize.height}, snapshot.air.constData());
    set("covered", snapshot.cover.isEmpty() ? 0.0F : 1.0F);
    set("waterLevel", float(snapshot.settings.water.level.value_or(-1e9)));
    set("samples", QVector2D(float(height.width()), float(height.height())));
    set("spacing", QVector2D(float(map.widthMetres() / cellsSpanned(height.width(), map.edges)),
                             float(map.heightMetres() / cellsSpanned(height.height(), map.edges))));
    set("foot", snapshot.foot());
}

void Scene::useMesh(int cells) {
    if (!terrains_.contains(cells)) {
        Qt3DCore::QEntity* terrain = terrains_[cells] = addEntity(Pass::Ground, terrainMaterial_);
        terrain->addComponent(makeRenderer(terrainMesh(cells), terrain));
    }
    for (const auto& [meshCells, terrain] : terrains_)
        terrain->setEnabled(meshCells == cells);
}

void Scene::traceWind(const WindFields& winds, const StreamlineSettings& streamlines) {
    const Mesh mesh = streamlines.mode == StreamlineMode::Off ? Mesh() : streamlineMesh(winds, streamlines.density);
    wind_->setEnabled(!mesh.indices.empty());
    if (mesh.indices.empty())
        return;
    if (ribbons_ == nullptr)
        wind_->addComponent(ribbons_ = makeRenderer(mesh, wind_));
    else
        refill(ribbons_, mesh);
}

bool Scene::draw(const Frame& frame) {
    const Snapshot& snapshot = *frame.snapshot;
    const bool withGround = frame.snapshot != drawn_.snapshot || frame.camera != drawn_.camera ||
                            frame.size != drawn_.size || frame.quality != drawn_.quality ||
                            tintOf(frame) != tintOf(drawn_);
    if (frame.snapshot != drawn_.snapshot)
        showTerrain(snapshot);
    if (!drawn_.snapshot || snapshot.winds != drawn_.snapshot->winds || frame.streamlines != drawn_.streamlines)
        traceWind(*snapshot.winds, frame.streamlines);
    showTint(frame);
    useMesh(frame.quality.meshCells);

    set("worldToClip", frame.camera.viewProjection(snapshot.map, frame.size));
    set("eye", frame.camera.eye());
    set("target", frame.camera.target);
    set("aspect", float(frame.size.width()) / float(frame.size.height()));
    constexpr double secondsPerStreak = 2.5;
    const bool animated = frame.streamlines.mode == StreamlineMode::Animated;
    set("phase", animated ? float(std::fmod(frame.seconds / secondsPerStreak, 1)) : -1.0F);
    engine_.draw(frame.size, frame.quality.resolution, withGround);
    drawn_ = frame;
    return withGround;
}

} // namespace khamsin
