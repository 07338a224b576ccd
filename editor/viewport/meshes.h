#pragma once

#include "core/wind/wind_field.h"

#include <QColor>
#include <QVector4D>

namespace khamsin {

/// Triangles whose vertices are one or two vec4s, which the shaders call `first` and `second`.
struct Mesh {
    int vectorsPerVertex = 1;
    std::vector<QVector4D> vertices{};
    std::vector<quint32> indices{};
    int vectorsPerInstance = 1;
};

/// A grid of cells; `first` counts its vertices across and down.
Mesh gridMesh(GridSize cells);

/// A person 1.8 m tall who faces south. first: the position and the colour, as 0xRRGGBB; second: the normal.
Mesh figureMesh();

/// A bush of radius 1. first: the position and how far out on its twig; second: the normal.
Mesh bushMesh();

Mesh screenMesh();

/// Squares from −1 to 1. first: the corner, and which square; second: four random numbers for each square.
Mesh spriteMesh(int count);

/// Ribbons that follow the winds, each by its share of the time, spread evenly over the map; `density` is from 0 to 1.
Mesh streamlineMesh(const WindFields& winds, double density);

/// The fastest wind that has a colour of its own, in m/s.
constexpr float fastestColouredWind = 24;

QColor windColour(float speed);

} // namespace khamsin
