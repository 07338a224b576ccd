#pragma once

#include "core/grid/per_sample.h"
#include "core/grid/region.h"

namespace khamsin {

/// One row of each of some channels. It starts with no values.
class RowSet {
public:
    RowSet(int width, int channels)
        : width_(width), values_(std::make_unique_for_overwrite<float[]>(std::size_t(width) * channels)) {}

    int width() const { return width_; }
    float* operator[](int channel) { return values_.get() + std::ptrdiff_t(channel) * width_; }
    const float* operator[](int channel) const { return values_.get() + std::ptrdiff_t(channel) * width_; }

    /// Sets each sample of a channel to `function` of the same sample in each of `rows`, and returns the channel.
    template <class Function, class... Samples>
    const float* set(int channel, Function function, const Samples*... rows) {
        setRow((*this)[channel], width_, function, rows...);
        return (*this)[channel];
    }

private:
    int width_;
    std::unique_ptr<float[]> values_;
};

/// Channels whose rows are worked out when they are asked for, so that the whole takes no memory.
struct RowSource {
    GridSize size;
    int channels = 1;
    std::function<void(int y, RowSet& rows)> read; ///< From any thread.

    RowSet row(int y) const;
    Channels whole() const;
    /// That of the first channel.
    ValueRange range() const;

    /// These may run past the edges, as cutOut() may.
    RowSource between(int top, int height, Edges edges) const;
    RowSource widenedTo(int width, Edges edges) const;
    RowSource upsideDown() const;

    /// Other channels, which `make` works out from the same row of these.
    RowSource turnedInto(int count, const std::function<void(const RowSet& from, RowSet& rows)>& make) const;
};

/// The grid must outlive it.
RowSource rowsOf(const Grid& grid);

/// A part of some channels, which must outlive it. Beyond an open edge, the edge's samples repeat.
RowSource rowsOf(const Channels& channels, const Region& region, Edges edges);

/// It keeps them.
RowSource keptRows(Channels channels);

} // namespace khamsin
