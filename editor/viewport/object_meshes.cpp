#include "editor/viewport/object_meshes.h"

#include "editor/viewport/atmosphere.h"

namespace khamsin {
namespace {

constexpr int vectorsPerObject = 3;

float packed(QVector3D light) {
    const auto byte = [](float value) { return int(255 * std::sqrt(std::clamp(value, 0.0F, 1.0F))); };
    return float(qRgb(byte(light.x()), byte(light.y()), byte(light.z())) & RGB_MASK);
}

/// The corners of each side of a cube, anticlockwise from outside. Bits 0 to 2 of a corner are its x, y and z.
constexpr std::array<std::array<quint32, 4>, 6> cubeSides{
    {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};

QVector3D cubeCorner(quint32 corner) {
    return {(corner & 1) != 0 ? 1.0F : -1.0F, (corner & 2) != 0 ? 1.0F : -1.0F, (corner & 4) != 0 ? 1.0F : -1.0F};
}

} // namespace

Mesh wholeMesh(const PropMesh& shape) {
    Mesh mesh{2, {}, {}, vectorsPerObject};
    for (const PropMesh::Vertex& corner : shape.corners) {
        mesh.indices.push_back(quint32(mesh.indices.size()));
        mesh.vertices.emplace_back(vectorOf(corner.position), packed(vectorOf(corner.colour)));
        mesh.vertices.emplace_back(vectorOf(corner.normal));
    }
    return mesh;
}

Mesh roughMesh(const PropMesh& shape) {
    QVector3D colour;
    for (const PropMesh::Vertex& corner : shape.corners)
        colour += vectorOf(corner.colour) / float(shape.corners.size());
    Mesh mesh{2, {}, {}, vectorsPerObject};
    const auto addFarthest = [&](QVector3D way) {
        const QVector3D weights = way / vectorOf(shape.extent);
        const PropMesh::Vertex farthest = std::ranges::max(shape.corners, {}, [&](const PropMesh::Vertex& corner) {
            return QVector3D::dotProduct(vectorOf(corner.position), weights);
        });
        mesh.vertices.insert(mesh.vertices.end(), {QVector4D(vectorOf(farthest.position), packed(colour)), {}});
    };
    for (quint32 corner = 0; corner < 8; ++corner)
        addFarthest(cubeCorner(corner));
    for (const auto& side : cubeSides) {
        for (std::size_t i = 0; i < 4; ++i)
            mesh.indices.insert(mesh.indices.end(), {quint32(mesh.vertices.size() / 2), side[i], side[(i + 1) % 4]});
        addFarthest(cubeCorner(side[0]) + cubeCorner(side[2]));
    }
    return mesh;
}

Mesh cubeMesh() {
    Mesh mesh{1, {}, {}, vectorsPerObject};
    for (quint32 corner = 0; corner < 8; ++corner)
        mesh.vertices.emplace_back(cubeCorner(corner));
    for (const auto& side : cubeSides)
        mesh.indices.insert(mesh.indices.end(), {side[0], side[1], side[2], side[0], side[2], side[3]});
    return mesh;
}

} // namespace khamsin
