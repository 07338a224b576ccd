#include "editor/viewport/relief.h"

#include <limits>

namespace khamsin {
namespace {

using Square = Relief::Square;

constexpr Square nothing{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest(), 0};

Square united(Square first, Square second) {
    return {std::min(first.low, second.low), std::max(first.high, second.high), std::max(first.bend, second.bend)};
}

void measureRow(const Grid& height, int row, std::span<Square> blocks) {
    const int width = height.width();
    std::vector<float> low(width, nothing.low);
    std::vector<float> high(width, nothing.high);
    std::vector<float> bend(width);
    // Every other row, which is enough for an estimate.
    for (int i = 0; i <= Relief::blockCells; i += 2) {
        const int y = std::clamp(row * Relief::blockCells + i, 1, std::max(height.height() - 2, 1));
        const float* north = height[y - 1];
        const float* here = height[y];
        const float* south = height[std::min(y + 1, height.height() - 1)];
        for (int x = 0; x < width; ++x)
            low[x] = std::min(low[x], std::min(north[x], std::min(here[x], south[x])));
        for (int x = 0; x < width; ++x)
            high[x] = std::max(high[x], std::max(north[x], std::max(here[x], south[x])));
        for (int x = 1; x < width - 1; ++x)
            bend[x] = std::max(bend[x], std::abs(north[x] + south[x] - 2 * here[x]) +
                                            std::abs(here[x - 1] + here[x + 1] - 2 * here[x]));
    }
    for (int block = 0; block < int(blocks.size()); ++block) {
        Square square = nothing;
        for (int x = block * Relief::blockCells; x < std::min((block + 1) * Relief::blockCells + 1, width); ++x)
            square = united(square, {low[x], high[x], bend[x]});
        blocks[block] = square;
    }
}

} // namespace

void Relief::update(const Grid& height, int first, int end) {
    const auto blocks = [](int samples) { return (samples - 2) / blockCells + 1; };
    levels_.resize(1);
    const GridSize size = levels_[0].size = {blocks(height.width()), blocks(height.height())};
    levels_[0].squares.resize(size.samples());
    const bool wraps = first < 0 || end > height.height();
    const int top = wraps ? 0 : std::max(first / blockCells - 1, 0);
    const int bottom = wraps ? size.height : std::min(end / blockCells + 2, size.height);
    forEachRow({height.width() * blockCells, bottom - top}, [&](int i) {
        measureRow(height, top + i, std::span(levels_[0].squares).subspan((top + i) * size.width, size.width));
    });
    while (levels_.back().size.samples() > 1) {
        const Level& fine = levels_.back();
        Level coarse{{(fine.size.width + 1) / 2, (fine.size.height + 1) / 2}, {}};
        coarse.squares.assign(coarse.size.samples(), nothing);
        for (int y = 0; y < fine.size.height; ++y) {
            for (int x = 0; x < fine.size.width; ++x) {
                Square& parent = coarse.squares[y / 2 * coarse.size.width + x / 2];
                parent = united(parent, fine.squares[y * fine.size.width + x]);
            }
        }
        levels_.push_back(std::move(coarse));
    }
}

Square Relief::at(int level, int x, int y) const {
    const int last = int(levels_.size()) - 1;
    const int below = std::max(level - last, 0);
    const Level& held = levels_[last - (level - below)];
    return held.squares[(y >> below) * held.size.width + (x >> below)];
}

} // namespace khamsin
