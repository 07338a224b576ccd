#include "core/grid/distance.h"

#include "core/grid/parallel.h"

namespace khamsin {
namespace {

constexpr float far = 1e9F;

/// One pass of |∇d| = 1 from a corner.
void sweepFromCorner(Grid& distance, const Grid& field, bool fromEast, bool fromSouth) {
    const auto [width, height] = distance.size();
    for (int j = 0; j < height; ++j) {
        const int y = fromSouth ? height - 1 - j : j;
        const float* before = distance[sampleAt(fromSouth ? y + 1 : y - 1, height, Edges::Open)];
        float* row = distance[y];
        float side = far;
        for (int i = 0; i < width; ++i) {
            const int x = fromEast ? width - 1 - i : i;
            if (field[y][x] <= 0 && row[x] >= 1) {
                const float gap = std::abs(side - before[x]);
                row[x] =
                    std::min(row[x], std::min(side, before[x]) + (gap >= 1 ? 1 : (gap + std::sqrt(2 - gap * gap)) / 2));
            }
            side = row[x];
        }
    }
}

} // namespace

Grid distanceOutside(const Grid& field) {
    const int width = field.width();
    const int height = field.height();
    Grid distance(field.size());
    forEachRow(field.size(), [&](int y) {
        const float* north = field[std::max(y - 1, 0)];
        const float* south = field[std::min(y + 1, height - 1)];
        for (int x = 0; x < width; ++x) {
            const float west = field[y][std::max(x - 1, 0)];
            const float east = field[y][std::min(x + 1, width - 1)];
            const float gradient =
                std::sqrt((east - west) * (east - west) + (south[x] - north[x]) * (south[x] - north[x])) / 2;
            const bool nearShape = std::max({field[y][x], west, east, north[x], south[x]}) > 0;
            distance[y][x] = nearShape ? std::clamp(-field[y][x] / (gradient + 1e-20F), -1.0F, 0.999F) : far;
        }
    });
    for (int corner = 0; corner < 4; ++corner)
        sweepFromCorner(distance, field, corner % 2 == 1, corner >= 2);
    return distance;
}

} // namespace khamsin
