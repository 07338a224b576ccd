#pragma once

#include <algorithm>
#include <cmath>

namespace khamsin {

enum class Edges { Open, Wrap };

struct GridSize {
    int width = 0;
    int height = 0;

    int samples() const { return width * height; }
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

/// A position in metres from the north-west sample, or the way from one position to another.
struct Point {
    double east = 0;
    double south = 0;

    Point operator+(Point other) const { return {east + other.east, south + other.south}; }
    Point operator-(Point other) const { return {east - other.east, south - other.south}; }
    Point operator*(double factor) const { return {east * factor, south * factor}; }
    double dot(Point other) const { return east * other.east + south * other.south; }
    double length() const { return std::sqrt(dot(*this)); }
    /// A quarter turn clockwise, seen from above.
    Point turnedRight() const { return {-south, east}; }
    bool operator==(const Point&) const = default;
};

/// Where a map's samples lie.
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
    double shortestSide() const { return std::min(widthMetres(), heightMetres()); }
    Point extent() const { return {widthMetres(), heightMetres()}; }
    /// Between the samples of another grid that covers the map.
    Point spacingAt(GridSize other) const {
        return {widthMetres() / cellsSpanned(other.width, edges), heightMetres() / cellsSpanned(other.height, edges)};
    }
    /// The grid with square cells of that size that comes nearest to covering the map.
    GridSize sizeAt(double otherCell) const {
        const auto samples = [&](double metres) {
            return int(std::lround(metres / otherCell)) + (edges == Edges::Open ? 1 : 0);
        };
        return {samples(widthMetres()), samples(heightMetres())};
    }
    Point clamped(Point point) const {
        return {std::clamp(point.east, 0.0, widthMetres()), std::clamp(point.south, 0.0, heightMetres())};
    }
    bool contains(double east, double south) const {
        return east >= 0 && east <= widthMetres() && south >= 0 && south <= heightMetres();
    }

    bool operator==(const MapGeometry&) const = default;
};

} // namespace khamsin
