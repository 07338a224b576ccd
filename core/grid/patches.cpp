#include "core/grid/patches.h"

namespace khamsin {

void forEachPatch(const Grid& field, const std::function<void(std::span<const Sample>)>& visit) {
    enum class Mark : std::uint8_t { Done, Positive, Other };
    // With a border that is done, so that no step need ask about edges.
    const int stride = field.width() + 2;
    std::vector<Mark> marks(std::size_t(stride) * (field.height() + 2), Mark::Done);
    const auto markAt = [&](int x, int y) -> Mark& { return marks[std::size_t(y + 1) * stride + (x + 1)]; };
    for (int y = 0; y < field.height(); ++y)
        for (int x = 0; x < field.width(); ++x)
            markAt(x, y) = field[y][x] > 0 ? Mark::Positive : Mark::Other;

    std::vector<Sample> patch;
    for (int top = 0; top < field.height(); ++top) {
        for (int left = 0; left < field.width(); ++left) {
            const Mark kind = markAt(left, top);
            if (kind == Mark::Done)
                continue;
            const auto reach = [&](int x, int y) {
                if (markAt(x, y) == kind) {
                    markAt(x, y) = Mark::Done;
                    patch.push_back({x, y});
                }
            };
            patch.clear();
            reach(left, top);
            for (std::size_t next = 0; next < patch.size();) {
                const auto [x, y] = patch[next++];
                reach(x - 1, y);
                reach(x + 1, y);
                reach(x, y - 1);
                reach(x, y + 1);
            }
            visit(patch);
        }
    }
}

} // namespace khamsin
