#include "core/grid/shadow.h"

#include <array>

namespace khamsin {
namespace {

/// The indices of `count` samples, in the order in which a wind with this component passes them.
struct DownwindOrder {
    int count;
    float component;
    Edges edges;

    int operator[](int i) const { return sampleAt(component < 0 ? count - 1 - i : i, count, edges); }
};

/// Raises each of `count` values, `step` apart, to `keep` times the one before plus its share of `gains`. Each waits
/// for the last, so several stretches are done abreast, and then what crosses from one into the next is put in.
void carryAlong(float* values, const float* gains, int count, std::ptrdiff_t step, float keep, float before) {
    constexpr int stretches = 8;
    const int length = count / stretches;
    const auto carriedTo = [=](int i, float last) { return keep * last + gains[i * step]; };
    std::array<float, stretches> last{};
    for (int stretch = 0; stretch < stretches; ++stretch)
        last[stretch] = stretch * length == 0 ? before : values[(stretch * length - 1) * step];
    for (int offset = 0; offset < length; ++offset) {
        for (int stretch = 0; stretch < stretches; ++stretch) {
            const int i = stretch * length + offset;
            values[i * step] = last[stretch] = std::max(values[i * step], carriedTo(i, last[stretch]));
        }
    }
    for (int stretch = 1; stretch < stretches; ++stretch) {
        for (int i = stretch * length; i < (stretch + 1) * length; ++i) {
            const float carried = carriedTo(i, values[(i - 1) * step]);
            if (carried <= values[i * step])
                break;
            values[i * step] = carried;
        }
    }
    for (int i = stretches * length; i < count; ++i)
        values[i * step] = std::max(values[i * step], carriedTo(i, i == 0 ? before : values[(i - 1) * step]));
}

} // namespace

Grid shadowEnvelope(Grid heights, const MapGeometry& map, Vector2 along, float slope) {
    // e = max(h, e one cell upwind − drop), which visiting upwind cells first solves in one pass.
    const float east = std::abs(along.east);
    const float south = std::abs(along.south);
    const float scale = 1 / (east + south - east * south);
    const float fromSide = east * (1 - south) * scale;
    const float fromRow = south * (1 - east) * scale;
    const float fromCorner = east * south * scale;
    const float drop = slope * float(map.widthMetres() / cellsSpanned(heights.width(), map.edges)) * scale;
    const DownwindOrder columns{heights.width(), along.east, map.edges};
    const DownwindOrder rows{heights.height(), along.south, map.edges};

    const int step = along.east < 0 ? -1 : 1;
    const int first = columns[0];
    std::vector<float> gains(columns.count);

    // On a wrapping map, a second pass carries shadows across the seam.
    for (int pass = 0; pass < (map.edges == Edges::Wrap ? 2 : 1); ++pass) {
        for (int j = 0; j < rows.count; ++j) {
            float* here = heights[rows[j]];
            const float* upwindRow = heights[rows[j - 1]];
            const auto gain = [=](int x, int corner) {
                return fromRow * upwindRow[x] + fromCorner * upwindRow[corner] - drop;
            };
            for (int x = std::max(step, 0); x < columns.count + std::min(step, 0); ++x)
                gains[x] = gain(x, x - step);
            gains[first] = gain(first, columns[-1]);
            carryAlong(here + first, &gains[first], columns.count, step, fromSide, here[columns[-1]]);
        }
    }
    return heights;
}

} // namespace khamsin
