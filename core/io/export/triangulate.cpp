// Right triangles are halved, over and over, where that mends the most error. Unlike a general simplifier, this cannot
// fold the ground over, and it splits the opposite edges of a wrapping map alike.
#include "core/io/export/triangulate.h"

#include <array>
#include <bit>
#include <functional>

namespace khamsin {
namespace {

/// The side of the squares that are split first, of which there are at most 7 by 7.
int blockSide(int across, int down) {
    return int(std::bit_ceil(unsigned(std::max(across, down) + 6) / 7));
}

class Splitter {
public:
    Splitter(const Grid& heights, Edges edges)
        : heights_(heights), edges_(edges), across_(cellsSpanned(heights.width(), edges)),
          down_(cellsSpanned(heights.height(), edges)), need_(heights.size(), -1) {}

    std::vector<Corner> triangles(int most) {
        const int side = 2L * across_ * down_ <= most ? 1 : blockSide(across_, down_);
        for (int step = 1; step < side; step *= 2)
            weigh(step);
        std::vector<float> needs;
        for (int y = 0; y < need_.height(); ++y)
            needs.insert(needs.end(), need_.row(y).begin(), need_.row(y).end());
        // Each split adds two triangles, or one at an open edge.
        const auto last = needs.begin() + std::clamp<std::ptrdiff_t>(most / 2 - (across_ / side) * (down_ / side), 0,
                                                                     std::ssize(needs) - 1);
        std::ranges::nth_element(needs, last, std::greater<>());
        leastNeed_ = std::max(*last, 0.0F);
        for (int y = 0; y < down_; y += side) {
            for (int x = 0; x < across_; x += side) {
                const std::array<Corner, 4> round{{{x, y}, {x, y + side}, {x + side, y + side}, {x + side, y}}};
                for (const std::size_t half : {0, 2}) {
                    const std::size_t first = half + (x + y) / side % 2;
                    split(round.at((first + 2) % 4), round.at(first), round.at((first + 1) % 4));
                }
            }
        }
        return std::move(corners_);
    }

private:
    float at(const Grid& grid, int x, int y) const {
        return grid[sampleAt(y, grid.height(), edges_)][sampleAt(x, grid.width(), edges_)];
    }

    /// A sample's need is the error that it would mend, plus the greatest need among the samples that wait on it.
    void weigh(int step) {
        const auto set = [&](int x, int y, Corner along, Corner child) {
            float finer = 0;
            const float error = std::abs(
                heights_[y][x] - (at(heights_, x - along.x, y - along.y) + at(heights_, x + along.x, y + along.y)) / 2);
            for (int turn = 0; turn < 4 && child.x > 0; ++turn) {
                static constexpr std::array<Corner, 4> turns{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
                const Corner way = turns.at(turn);
                const Corner to{x + way.x * child.x - way.y * child.y, y + way.y * child.x + way.x * child.y};
                if (edges_ == Edges::Wrap || (to.x >= 0 && to.x <= across_ && to.y >= 0 && to.y <= down_))
                    finer = std::max(finer, at(need_, to.x, to.y));
            }
            need_[y][x] = error + finer;
        };
        for (int y = 0; y < need_.height(); y += step)
            for (int x = y / step % 2 == 0 ? step : 0; x < need_.width(); x += 2 * step)
                set(x, y, y / step % 2 == 0 ? Corner{step, 0} : Corner{0, step}, {step / 2, step / 2});
        for (int y = step; y < down_; y += 2 * step)
            for (int x = step; x < across_; x += 2 * step)
                set(x, y, {step, (x / (2 * step) + y / (2 * step)) % 2 == 0 ? step : -step}, {step, 0});
    }

    /// `apex` has the right angle.
    void split(Corner from, Corner to, Corner apex) {
        const Corner middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
        if ((from.x + to.x) % 2 != 0 || at(need_, middle.x, middle.y) <= leastNeed_) {
            corners_.insert(corners_.end(), {from, to, apex});
            return;
        }
        split(apex, from, middle);
        split(to, apex, middle);
    }

    const Grid& heights_;
    Edges edges_;
    int across_;
    int down_;
    Grid need_;
    float leastNeed_ = 0;
    std::vector<Corner> corners_;
};

} // namespace

GridSize sizeToThin(GridSize size, Edges edges) {
    const int side = blockSide(cellsSpanned(size.width, edges), cellsSpanned(size.height, edges));
    const auto samples = [&](int count) {
        return (cellsSpanned(count, edges) + side - 1) / side * side + (edges == Edges::Open ? 1 : 0);
    };
    return {samples(size.width), samples(size.height)};
}

std::vector<Corner> triangulate(const Grid& heights, Edges edges, int most) {
    return Splitter(heights, edges).triangles(most);
}

} // namespace khamsin
