#pragma once

#include <algorithm>

namespace khamsin {

enum class Edges { Open, Wrap };

struct GridSize {
    int width = 0;
    int height = 0;

    bool operator==(const GridSize&) const = default;
};

/// How many cells a line of samples spans: a wrapping one has one more, which leads back to its start.
constexpr int cellsSpanned(int samples, Edges edges) {
    return edges == Edges::Wrap ? samples : samples - 1;
}

/// The sample that stands for `index`, which may lie beyond either end.
constexpr int sampleAt(int index, int samples, Edges edges) {
    if (index >= 0 && index < samples)
        return index;
    return edges == Edges::Wrap ? (index % samples + samples) % samples : std::clamp(index, 0, samples - 1);
}

/// Where a map's samples lie. Positions are metres east and south of the north-west sample.
struct MapGeometry {
    static constexpr int minSamples = 16;
    static constexpr int maxSamples = 8193;
    static constexpr double minCell = 0.01;
    static constexpr double maxCell = 10000;

    GridSize size;
    double cell = 1; ///< Metres between samples.
    Edges edges = Edges::Open;

    double widthMetres() const { return cellsSpanned(size.width, edges) * cell; }
    double heightMetres() const { return cellsSpanned(size.height, edges) * cell; }
    double longestSide() const { return std::max(widthMetres(), heightMetres()); }
    bool contains(double east, double south) const {
        return east >= 0 && east <= widthMetres() && south >= 0 && south <= heightMetres();
    }

    bool operator==(const MapGeometry&) const = default;
};

} // namespace khamsin
