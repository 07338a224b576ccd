#pragma once

#include "core/desert/prop.h"

namespace khamsin {

/// What objects of one shape have in common, and what they are like unless the user says otherwise.
struct ShapeInfo {
    Shape shape;
    QString key;
    QString label;
    double size;
    double density;
    double drag;
    std::optional<double> deepest;
    double fill; ///< The share of its box that it takes up.
    std::shared_ptr<const PropMesh> mesh;
};

/// In the order of Shape.
const std::vector<ShapeInfo>& shapes();

inline const ShapeInfo& infoOf(Shape shape) {
    return shapes()[std::size_t(shape)];
}

/// In kg.
double massOf(const Prop& prop);
/// "Boulder 12".
QString nameOf(const Prop& prop);

/// Moves and scales the triangles into their box, and gives flat normals to those that have none.
PropMesh fitted(QString name, std::vector<PropMesh::Vertex> corners);

} // namespace khamsin
