#pragma once

#include "core/io/export/raster.h"
#include "core/io/export/target.h"

#include <QJsonValue>

namespace khamsin {

/// How an export's samples lie on the ground.
struct Layout {
    GridSize tile;
    GridSize tiles{1, 1};
    int shared = 0;    ///< The rows that neighbouring tiles have in common.
    GridSize ground{}; ///< The samples that span the map. Any more that the tiles hold repeat its edge.
    Point spacing{};   ///< In metres.
    QStringList notes{};

    GridSize world() const {
        return {tiles.width * (tile.width - shared) + shared, tiles.height * (tile.height - shared) + shared};
    }
    /// In metres.
    Point tileExtent() const { return {(tile.width - 1) * spacing.east, (tile.height - 1) * spacing.south}; }
};

/// Something to type into an importer.
struct ImportNumber {
    QString key; ///< In import-settings.json.
    QString label;
    QJsonValue value;
};

/// All that is particular to one engine.
struct Engine {
    enum class Weights { Separate, Splat };
    enum class Space { YUp, YUpLeftHanded, ZUp, ZUpLeftHandedCentimetres };

    QString heightSuffix;
    /// The size nearest to this that it takes, for each of these many tiles.
    GridSize (*nearestSize)(GridSize wanted, GridSize tiles);
    std::vector<ImportNumber> (*numbers)(const Layout& layout, ValueRange heights);
    std::vector<int> usualSides{};
    bool tilesShareAnEdge = true;
    bool southRowFirst = false; ///< Of the heights, and of the tiles.
    bool needsSquareCells = false;
    Green green = Green::Up;
    Weights weights = Weights::Separate;
    bool splatIsAPowerOfTwo = false;
    Space space = Space::YUp;

    /// Where a place is in its world, from the corner of the terrain that its first height stands at.
    std::array<double, 3> positionOf(Point place, double height, const MapGeometry& map) const;
    QString axes() const;
};

/// For any kind but None.
const Engine& engineOf(EngineKind kind);

Engine unrealEngine();
Engine unityEngine();
Engine terrain3dEngine();
Engine hterrainEngine();
Engine blenderEngine();
Engine povRayEngine();

/// The square of 2ⁿ + 1 samples that is nearest to the longer side.
GridSize nearestPowerOfTwoPlusOne(GridSize wanted, int smallest, int largest);

/// A scene that draws height.png in the colours of colour.png.
QByteArray povRayScene(const Desert& desert, ValueRange heights, const Viewpoint& view);

} // namespace khamsin
