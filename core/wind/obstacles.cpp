#include "core/wind/obstacles.h"

#include "core/grid/region.h"

namespace khamsin {

bool isLarge(const Prop& prop, const MapGeometry& map) {
    if (prop.size < map.cell || prop.rolls())
        return false;
    const auto [across, up, along] = prop.extent();
    return std::max(across, along) >= 1.2 * map.cell && up >= 0.5 * map.cell;
}

std::vector<Obstacle> obstaclesOf(const Desert& desert) {
    const MapGeometry map = desert.map();
    std::vector<Obstacle> obstacles;
    for (const Prop& prop : desert.scenery.props) {
        if (prop.flying || prop.velocity != Point() || !isLarge(prop, map))
            continue;
        const auto [across, up, along] = prop.extent();
        const double step = std::max(map.cell / 4, up / 16);
        // A thin wall must still leave no gap between samples.
        obstacles.push_back({prop.at, prop.facing(), std::max(across, 1.42 * map.cell),
                             std::max(along, 1.42 * map.cell), step * std::floor((prop.base + up) / step)});
    }
    return obstacles;
}

Blocks::Blocks(const std::vector<Obstacle>& obstacles, const MapGeometry& map) {
    for (const Obstacle& obstacle : obstacles) {
        const Disc disc(map, obstacle.at, std::hypot(obstacle.across, obstacle.along) / 2);
        for (int y = 0; y < disc.region.size.height; ++y) {
            for (int x = 0; x < disc.region.size.width; ++x) {
                const Point offset = disc.offsetOf(x, y);
                if (std::abs(offset.dot(obstacle.facing)) <= obstacle.along / 2 &&
                    std::abs(offset.dot(obstacle.facing.turnedRight())) <= obstacle.across / 2)
                    blocks_.push_back({sampleAt(disc.region.left + x, map.size.width, map.edges),
                                       sampleAt(disc.region.top + y, map.size.height, map.edges), float(obstacle.top)});
            }
        }
    }
    // Of those on one sample, the highest.
    std::ranges::sort(blocks_, {}, [](const Block& block) { return std::tuple(block.y, block.x, -block.top); });
    const auto order = [](const Block& block) { return std::pair(block.y, block.x); };
    blocks_.erase(std::unique(blocks_.begin(), blocks_.end(),
                              [&](const Block& a, const Block& b) { return order(a) == order(b); }),
                  blocks_.end());
    for (Block& block : blocks_) {
        for (const auto& [east, south] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const int x = sampleAt(block.x + east, map.size.width, map.edges);
            const int y = sampleAt(block.y + south, map.size.height, map.edges);
            if (!std::ranges::binary_search(blocks_, std::pair(y, x), {}, order))
                block.beside.emplace_back(x, y);
        }
    }
}

void Blocks::raise(Grid& rock) const {
    for (const Block& block : blocks_)
        rock[block.y][block.x] = std::max(rock[block.y][block.x], block.top);
}

void Blocks::putIn(Desert& desert) {
    for (Block& block : blocks_) {
        float& rock = desert.evolving(Layer::Bedrock)[block.y][block.x];
        float& sand = desert.evolving(Layer::Sand)[block.y][block.x];
        block.rock = rock;
        block.within = std::clamp(block.top - rock, 0.0F, sand);
        rock = std::max(rock, block.top);
        sand -= block.within;
    }
}

void Blocks::takeOut(Desert& desert) const {
    for (const Block& block : blocks_) {
        desert.evolving(Layer::Bedrock)[block.y][block.x] = block.rock;
        desert.evolving(Layer::Sand)[block.y][block.x] += block.within;
    }
    for (const Block& block : blocks_)
        if (!block.beside.empty())
            level(block, desert);
}

void Blocks::level(const Block& block, Desert& desert) {
    constexpr float rate = 0.1F;
    Grid& sand = desert.evolving(Layer::Sand);
    const auto above = [&](std::pair<int, int> other) {
        return desert.layer(Layer::Bedrock)[other.second][other.first] - block.rock + sand[other.second][other.first] -
               sand[block.y][block.x];
    };
    // Only as far as the nearest of them, or sand would pass through a thin wall.
    const auto [lowest, highest] = std::ranges::minmax(block.beside, {}, above);
    const auto [x, y] = above(lowest) > 0 ? highest : lowest;
    const float gap = above(lowest) > 0 ? above(lowest) : std::min(above(highest), 0.0F);
    const float moved = std::clamp(rate * gap, -sand[block.y][block.x], sand[y][x]);
    sand[block.y][block.x] += moved;
    sand[y][x] -= moved;
}

} // namespace khamsin
