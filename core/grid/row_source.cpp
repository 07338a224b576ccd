#include "core/grid/row_source.h"

#include "core/grid/row_span.h"

#include <mutex>

namespace khamsin {

RowSet RowSource::row(int y) const {
    RowSet rows(size.width, channels);
    read(y, rows);
    return rows;
}

Channels RowSource::whole() const {
    Channels grids;
    std::generate_n(std::back_inserter(grids), channels, [&] { return Grid(size); });
    forEachRow(size, [&](int y) {
        const RowSet rows = row(y);
        for (int channel = 0; channel < channels; ++channel)
            std::copy_n(rows[channel], size.width, grids[channel][y]);
    });
    return grids;
}

ValueRange RowSource::range() const {
    constexpr float infinity = std::numeric_limits<float>::infinity();
    std::mutex mutex;
    ValueRange range{infinity, -infinity};
    forEachBand(size, [&, width = size.width](int first, int end) {
        // Column by column, which vectorises where a running minimum would not.
        std::vector<float> lows(width, infinity);
        std::vector<float> highs(width, -infinity);
        RowSet rows(width, channels);
        for (int y = first; y < end; ++y) {
            read(y, rows);
            const float* values = rows[0];
            for (int x = 0; x < width; ++x) {
                lows[x] = std::min(lows[x], values[x]);
                highs[x] = std::max(highs[x], values[x]);
            }
        }
        const ValueRange band{std::ranges::min(lows), std::ranges::max(highs)};
        const std::scoped_lock lock(mutex);
        range = {std::min(range.min, band.min), std::max(range.max, band.max)};
    });
    // Adding zero makes −0 into 0, which would otherwise depend on the order of the bands.
    return {range.min + 0.0F, range.max + 0.0F};
}

RowSource RowSource::between(int top, int height, Edges edges) const {
    return {{size.width, height}, channels, [source = *this, top, edges](int y, RowSet& rows) {
                source.read(sampleAt(top + y, source.size.height, edges), rows);
            }};
}

RowSource RowSource::widenedTo(int width, Edges edges) const {
    if (width == size.width)
        return *this;
    RowSource wider = turnedInto(channels, [count = channels, edges](const RowSet& from, RowSet& rows) {
        for (int i = 0; i < count; ++i)
            cutOutOfRow({from[i], std::size_t(from.width())}, 0, edges, {rows[i], std::size_t(rows.width())});
    });
    wider.size.width = width;
    return wider;
}

RowSource RowSource::upsideDown() const {
    return {size, channels, [source = *this](int y, RowSet& rows) { source.read(source.size.height - 1 - y, rows); }};
}

RowSource RowSource::turnedInto(int count, const std::function<void(const RowSet&, RowSet&)>& make) const {
    return {size, count, [source = *this, make](int y, RowSet& rows) { make(source.row(y), rows); }};
}

RowSource rowsOf(const Grid& grid) {
    return {grid.size(), 1, [&grid](int y, RowSet& rows) { std::ranges::copy(grid.row(y), rows[0]); }};
}

RowSource rowsOf(const Channels& channels, const Region& region, Edges edges) {
    return {region.size, int(channels.size()), [&channels, region, edges](int y, RowSet& rows) {
                for (int i = 0; i < std::ssize(channels); ++i)
                    cutOutOfRow(channels[i].row(sampleAt(region.top + y, channels[i].height(), edges)), region.left,
                                edges, {rows[i], std::size_t(region.size.width)});
            }};
}

RowSource keptRows(Channels channels) {
    const auto kept = std::make_shared<const Channels>(std::move(channels));
    RowSource source = rowsOf(*kept, {0, 0, kept->front().size()}, Edges::Open);
    source.read = [kept, read = source.read](int y, RowSet& rows) { read(y, rows); };
    return source;
}

} // namespace khamsin
