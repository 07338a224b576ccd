#include "core/grid/level_shares.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"

#include <cmath>

namespace khamsin {

std::vector<Grid> levelShares(const Pyramid& pyramid, const Grid& cells) {
    const Grid wanted = mapped([&](float length) { return std::max(0.0F, pyramid.levelOfCell(length)); }, cells);
    const ValueRange range = rangeOf(wanted);
    std::vector<Grid> shares;
    for (int level = int(range.min); level < pyramid.levelCount() && level < range.max + 1; ++level) {
        const Grid share = mapped([=](float at) { return std::max(0.0F, 1 - std::abs(at - float(level))); }, wanted);
        shares.resize(level + 1);
        shares[level] = resample(share, pyramid.size(level), pyramid.map().edges);
    }
    return shares;
}

} // namespace khamsin
