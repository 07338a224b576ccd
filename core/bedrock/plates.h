#pragma once

#include "core/grid/geometry.h"

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace khamsin {

/// Voronoi cells about one random point in each square of a lattice, which on a wrapping map fits the map. It remembers
/// the squares that it has met, so each thread needs its own.
class Plates {
public:
    Plates(const MapGeometry& map, double size, std::int64_t key);

    /// From each place to the nearest crack, in metres. It is fastest for places that lie close together.
    void measure(std::span<const Point> places, float* distances);

private:
    static constexpr int around = 9;

    /// The cracks round one point: the distance to each is `offset + perEast * east + perSouth * south`, and is
    /// negative beyond it.
    struct Sides {
        std::array<float, around - 1> offset, perEast, perSouth;

        float distanceFrom(float east, float south) const;
    };

    /// The points of a square and of those around it, from its corner.
    struct Square {
        int column = std::numeric_limits<int>::min();
        int row = 0;
        std::array<float, around> east, south;
        std::array<bool, around> hasSides;
        std::array<Sides, around> sides;

        const Sides& sidesAround(float placeEast, float placeSouth);
    };

    Square& squareAt(int column, int row);

    bool wraps_;
    std::int64_t key_;
    GridSize count_;
    Point side_;
    std::vector<Square> squares_;
};

} // namespace khamsin
