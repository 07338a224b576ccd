#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// It is wide and tall enough for the map's cells to tell that it is in the wind's way.
bool isLarge(const Prop& prop, const MapGeometry& map);

/// A large object at rest, as the wind sees it. Its height is in steps, so that it seldom changes as it sinks.
struct Obstacle {
    Point at;
    Point facing;
    double across;
    double along;
    double top;

    bool operator==(const Obstacle&) const = default;
};

std::vector<Obstacle> obstaclesOf(const Desert& desert);

/// The samples that obstacles stand on.
class Blocks {
public:
    Blocks() = default;
    Blocks(const std::vector<Obstacle>& obstacles, const MapGeometry& map);

    bool empty() const { return blocks_.empty(); }
    void raise(Grid& rock) const;

    /// For the length of a step, makes rock of them, under whatever sand lies higher than they do.
    void putIn(Desert& desert);
    /// Undoes that, and keeps the sand that they have gained or lost on top.
    void takeOut(Desert& desert) const;

private:
    struct Block {
        int x;
        int y;
        float top;
        std::vector<std::pair<int, int>> beside{}; ///< The open samples next to it.
        float rock = 0;
        float within = 0; ///< The sand that is below its top.
    };

    /// Lets the sand within a block follow that of the open ground beside it, so that no slot or pedestal is left.
    static void level(const Block& block, Desert& desert);

    std::vector<Block> blocks_;
};

} // namespace khamsin
