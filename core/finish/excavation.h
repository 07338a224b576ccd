#pragma once

#include "core/finish/course.h"
#include "core/grid/region.h"

namespace khamsin {

/// What paths do to one tile of a map.
struct Plot {
    static constexpr int side = 32;
    static constexpr float noCeiling = 1e9F;
    using Values = std::array<float, std::size_t(side) * side>;

    Values rock;
    Values ceiling; ///< The height that sand may lie up to.
    Values paving;  ///< As Finisher::paving().
};

/// Digs a desert's paths, a tile at a time.
class Excavation {
public:
    /// The straight pieces of one course that can have a say in a tile.
    struct Reach {
        std::size_t course;
        Point corner; ///< Of the tile, which on a wrapping map may be a whole map away from where it is.
        std::vector<int> pieces{};
        bool inside = false; ///< Of a pad, in part or whole.
    };

    /// Sand is swept back from the paths at `sandSlope`.
    Excavation(const Desert& desert, float sandSlope);

    /// For a tile whose rock and sand lie between these heights. Empty if no path touches it.
    std::vector<Reach> reachesInto(const Region& tile, ValueRange heights) const;
    /// The same for two lists only if they dig the same.
    std::uint64_t signatureOf(const std::vector<Reach>& reaches) const;
    /// `plot` starts as the tile is without them.
    void dig(const Reach& reach, Plot& plot) const;

private:
    /// Some pieces in a row, so that a tile can pass over them all at once.
    struct Stretch {
        int first;
        int end;
        Point middle;
        double radius;
        double lowest;
        double highest;
    };

    void findPieces(Reach& reach, ValueRange heights) const;

    MapGeometry map_;
    int seed_;
    float sandSlope_;
    std::vector<Course> courses_;
    std::vector<std::vector<Stretch>> stretches_; // Of each course.
};

} // namespace khamsin
