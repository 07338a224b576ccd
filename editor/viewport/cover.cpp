#include "editor/viewport/cover.h"

#include "editor/viewport/texels.h"

namespace khamsin {
namespace {

struct RowsOrZeros {
    const Grid* grid;
    const Grid& zeros;

    const float* operator[](int y) const { return grid != nullptr ? (*grid)[y] : zeros[0]; }
};

} // namespace

void packCover(QByteArray& texture, const Grid& height, const Cover& cover, int first, int end) {
    if (!cover.waterLevel && cover.plants == nullptr && cover.moisture == nullptr && cover.springs == nullptr &&
        cover.paving == nullptr)
        return;
    constexpr float murkyDepth = 2; // In metres.
    const Grid zeros({height.width(), 1});
    const auto pack = [water = float(cover.waterLevel.value_or(-1e9))](float ground, float green, float damp, float fed,
                                                                       float paved) {
        return texelOf(green, std::max(damp, fed), 0.5F + 0.5F * squeezed(water - ground, murkyDepth),
                       0.5F + 0.5F * paved);
    };
    setTexels(texture, height.size(), first, end, pack, height, RowsOrZeros{cover.plants, zeros},
              RowsOrZeros{cover.moisture, zeros}, RowsOrZeros{cover.springs, zeros}, RowsOrZeros{cover.paving, zeros});
}

} // namespace khamsin
