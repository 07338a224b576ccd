#include "editor/viewport/ground_textures.h"

#include "core/grid/fractal.h"
#include "core/sand/drift.h"
#include "core/wind/prevailing.h"
#include "editor/viewport/lighting.h"
#include "editor/viewport/scene_parts.h"
#include "editor/viewport/texels.h"

#include <QVector2D>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QTextureWrapMode>

namespace khamsin {

using namespace Qt3DRender;

namespace {

/// Noise that tiles, for the look of rock and sand: a value, its slope each way, and another value.
void fillWithGrain(QAbstractTexture* texture) {
    constexpr int side = 256;
    const MapGeometry tile{{side, side}, 1, Edges::Wrap};
    const Grid first = fractalNoise(tile, {NoiseType::Perlin, 32, 4, 0.55, 1});
    VectorGrid slopes;
    measureSlopes(first, tile, slopes);
    const auto pack = [](float value, float east, float south, float other) {
        return texelOf(0.5F + 0.42F * value, 0.5F + 2 * east, 0.5F + 2 * south, 0.5F + 0.45F * other);
    };
    texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    upload(texture, {side, side},
           texelsOf(pack, first, slopes.east, slopes.south, fractalNoise(tile, {NoiseType::Perlin, 16, 2, 0.35, 7}))
               .constData());
}

/// A row with no padding for each side of the grid: west, north, east and south.
Grid edgesOf(const Grid& grid) {
    Grid edges({Grid::padded(std::max(grid.width(), grid.height())), 4});
    for (int i = 0; i < edges.width(); ++i) {
        const int x = std::min(i, grid.width() - 1);
        const int y = std::min(i, grid.height() - 1);
        edges[0][i] = grid[y][0];
        edges[1][i] = grid[0][x];
        edges[2][i] = grid[y][grid.width() - 1];
        edges[3][i] = grid[grid.height() - 1][x];
    }
    return edges;
}

/// The air with its bearing as a vector, which can be filtered across north: east, south, speed and saturation.
QByteArray flowOf(QByteArray air) {
    auto* const texels = reinterpret_cast<std::uint32_t*>(air.data());
    for (std::uint32_t& texel : std::span(texels, air.size() / sizeof(std::uint32_t))) {
        const Point way = wayOfAir(std::uint8_t(texel));
        texel = texelOf(0.5F + 0.5F * float(way.east), 0.5F + 0.5F * float(way.south), 0, 0) | (texel & 0xffff00) << 8;
    }
    return air;
}

} // namespace

QAbstractTexture* addTexture(OffscreenEngine& engine, const QString& uniform, bool floats) {
    QAbstractTexture* texture = makeTexture(floats ? QAbstractTexture::R32F : QAbstractTexture::RGBA8_UNorm,
                                            QAbstractTexture::Linear, engine.root());
    engine.set(uniform, QVariant::fromValue(texture));
    return texture;
}

Region changedRows(const Snapshot* before, const Snapshot& now) {
    const Region all{0, 0, now.height.size()};
    if (before == nullptr || before->series != now.series)
        return all;
    const Region rows = now.retouched.united(before->retouched);
    return rows.top < 0 || rows.bottom() > all.bottom() ? all : rows;
}

GroundTextures::GroundTextures(OffscreenEngine& engine)
    : engine_(engine), heights_(addTexture(engine, "heights", true)), surface_(addTexture(engine, "surface")),
      cover_(addTexture(engine, "cover")), ambience_(addTexture(engine, "ambience")), air_(addTexture(engine, "air")),
      flow_(addTexture(engine, "flow")), edgeSand_(addTexture(engine, "edgeSand", true)) {
    fillWithGrain(addTexture(engine, "grain"));
}

void GroundTextures::show(const SnapshotPointer& snapshot) {
    if (snapshot == shown_)
        return;
    uploadMap(snapshot);
    uploadCloseUp(*snapshot);
    const Settings& settings = snapshot->settings;
    const Point spacing = snapshot->spacing();
    const Vector2 drift = downwind(180 + driftOf(prevailingWinds(settings.wind), settings.sand).towards);
    engine_.set("samples", QVector2D(float(snapshot->height.width()), float(snapshot->height.height())));
    engine_.set("spacing", QVector2D(float(spacing.east), float(spacing.south)));
    engine_.set("cell", float(snapshot->map.cell));
    engine_.set("wrapped", snapshot->map.edges == Edges::Wrap ? 1.0F : 0.0F);
    engine_.set("waterLevel", float(settings.water.level.value_or(-1e9)));
    engine_.set("foot", snapshot->foot());
    engine_.set("lowest", snapshot->heights.min);
    engine_.set("halfShadow", shadowScale(spacing.east, snapshot->sun));
    engine_.set("drift", QVector2D(drift.east, drift.south));
    engine_.set("repose", slopeOf(settings.sand.repose));
    engine_.set("plantHeight", float(settings.plants.height));
    shown_ = snapshot;
}

void GroundTextures::uploadMap(const SnapshotPointer& owner) {
    const Snapshot& snapshot = *owner;
    const Grid& height = snapshot.height;
    const QSize atlas(Grid::padded(std::max(height.width(), snapshot.closeUpSize.width)),
                      height.height() + snapshot.closeUpSize.height);
    engine_.set("atlas", QVector2D(float(atlas.width()), float(atlas.height())));
    const Region rows = changedRows(shown_.get(), snapshot);
    if (rows.empty())
        return;
    heights_->setSize(atlas.width(), atlas.height());
    uploadRows(heights_, rows.top, {height.stride(), rows.size.height}, height[rows.top], owner);
    for (const auto& [texture, texels] : {std::pair(surface_, &snapshot.surface), {cover_, &snapshot.cover}}) {
        if (texels->isEmpty())
            continue;
        texture->setSize(atlas.width(), atlas.height());
        uploadRows(texture, rows.top, {height.width(), rows.size.height},
                   texels->constData() + sizeof(std::uint32_t) * rows.top * height.width(), owner);
    }
    upload(ambience_, {snapshot.ambienceSize.width, snapshot.ambienceSize.height}, snapshot.ambience.constData());
    engine_.set("ambienceSize", QVector2D(float(snapshot.ambienceSize.width), float(snapshot.ambienceSize.height)));
    upload(air_, {snapshot.airSize.width, snapshot.airSize.height}, snapshot.air.constData());
    upload(flow_, {snapshot.airSize.width, snapshot.airSize.height}, flowOf(snapshot.air).constData());
    engine_.set("airSize", QVector2D(float(snapshot.airSize.width), float(snapshot.airSize.height)));
    const Grid edges = edgesOf(snapshot.sand);
    upload(edgeSand_, {edges.width(), edges.height()}, edges[0]);
    engine_.set("edgeSandSize", QVector2D(float(edges.width()), float(edges.height())));
}

void GroundTextures::uploadCloseUp(const Snapshot& snapshot) {
    constexpr int border = 6; // Wider than any filter in the shaders.
    const Region region = snapshot.closeUp ? snapshot.closeUp->region : Region();
    const Region used = region.grown(-border);
    const int top = snapshot.height.height();
    engine_.set("closeBounds", float(snapshot.map.cell) * QVector4D(float(used.left), float(used.top),
                                                                    float(used.right()), float(used.bottom())));
    engine_.set("closeShift", QVector2D(float(-region.left), float(top - region.top)));
    if (!snapshot.closeUp || (shown_ && shown_->closeUp == snapshot.closeUp))
        return;
    const CloseUp& part = *snapshot.closeUp;
    const QSize size(region.size.width, region.size.height);
    uploadRows(heights_, top, {part.height.stride(), size.height()}, part.height[0], snapshot.closeUp);
    uploadRows(surface_, top, size, part.surface.constData(), snapshot.closeUp);
    if (!part.cover.isEmpty())
        uploadRows(cover_, top, size, part.cover.constData(), snapshot.closeUp);
}

} // namespace khamsin
