#pragma once

#include "core/grid/geometry.h"

#include <QString>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace khamsin {

using Triple = std::array<float, 3>;

/// Triangles around the origin, whose box has a longest side of 1: x right, y up, and z towards the back.
struct PropMesh {
    static constexpr std::size_t mostTriangles = 500000;

    struct Vertex {
        Triple position;
        Triple normal;
        Triple colour; ///< In linear light.

        bool operator==(const Vertex&) const = default;
    };

    QString name;
    std::vector<Vertex> corners{}; ///< Three a triangle, anticlockwise from outside.
    Triple extent{1, 1, 1};        ///< Of its box.

    bool operator==(const PropMesh&) const = default;
};

enum class Shape { Boulder, Box, Column, Wall, Barrel, Tumbleweed, Mesh };

/// What users call an object. Units, ranges and meanings are in object_tools.cpp.
struct Prop {
    static constexpr std::size_t most = 20000;

    int id = 0;
    Shape shape = Shape::Box;
    std::shared_ptr<const PropMesh> mesh{}; ///< Never null.
    Point at{};
    double turn = 0;
    double lean = 0;
    double size = 1;
    double density = 1;
    double drag = 1;
    std::optional<double> deepest{};
    bool pinned = false;

    double base = 0;  ///< The height of its underside.
    double rock = 0;  ///< That of the rock under it, which it rides up and down with, as sand does.
    double seat = 0;  ///< How deep it means to lie, by its own weight.
    Point velocity{}; ///< In m/s, as is `climb`.
    double climb = 0;
    bool flying = false;
    double sinceMark = 0; ///< Metres that it has moved since it last left a track.

    bool rolls() const { return shape == Shape::Tumbleweed; }
    /// In metres, as it leans: across, up, and along the way that it faces.
    std::array<double, 3> extent() const;
    double height() const { return extent()[1]; }
    /// The unit vector that it faces along.
    Point facing() const;
    /// From its mesh's axes to east, up and south, as a quaternion: x, y, z and w.
    std::array<double, 4> rotation() const;

    bool operator==(const Prop& other) const;
};

using Props = std::vector<Prop>;

/// Null if there is none. They must be in the order of their ids.
const Prop* findProp(const Props& props, int id);

} // namespace khamsin
