#include "core/io/export/weight_maps.h"

#include "core/support/memory.h"

namespace khamsin {

std::vector<RowSource> weightMapsOf(const RowSource& shares, int each, const Progress& progress) {
    const int width = shares.size.width;
    const int count = shares.channels;
    // Kept as bytes, so that the shares are worked out once and not once a picture.
    requireMemory(std::size_t(count) * shares.size.samples());
    const auto levels = std::make_shared<std::vector<std::vector<std::uint8_t>>>(shares.size.height);
    forEachRow(shares.size, progress, [&](int y) {
        const RowSet rows = shares.row(y);
        std::vector<float> remainders(width);
        (*levels)[y].resize(std::size_t(count) * width);
        for (int channel = 0; channel < count; ++channel) {
            const float* share = rows[channel];
            float* __restrict owed = remainders.data();
            std::uint8_t* __restrict out = &(*levels)[y][channel * width];
            for (int x = 0, end = width; x < end; ++x) {
                const float wanted = 255 * share[x] + owed[x];
                const int level = int(std::min(std::max(wanted + 0.5F, 0.0F), 255.0F));
                owed[x] = wanted - float(level);
                out[x] = std::uint8_t(level);
            }
        }
    });

    std::vector<RowSource> pictures;
    for (int first = 0; first < count; first += each) {
        const auto read = [=](int y, RowSet& rows) {
            for (int i = 0; i < each; ++i) {
                if (first + i < count)
                    rows.set(
                        i, [](std::uint8_t level) { return float(level) * (1.0F / 255); },
                        &(*levels)[y][(first + i) * width]);
                else
                    std::fill_n(rows[i], width, 0.0F);
            }
        };
        pictures.push_back({shares.size, each, read});
    }
    return pictures;
}

} // namespace khamsin
