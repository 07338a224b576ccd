#include "editor/viewport/meshes.h"

#include "core/support/random.h"
#include "core/wind/streamlines.h"

#include <QQuaternion>
#include <QVector2D>

#include <array>

namespace khamsin {
namespace {

void addQuad(Mesh& mesh, quint32 corner, quint32 nextRow) {
    mesh.indices.insert(mesh.indices.end(),
                        {corner, corner + nextRow, corner + 1, corner + 1, corner + nextRow, corner + nextRow + 1});
}

/// first: the position, the side and how far along; second: the direction, the phase and the colour.
void addRibbon(Mesh& mesh, const Streamline& line, float phase) {
    for (std::size_t i = 0; i < line.size(); ++i) {
        const auto [position, velocity] = line[i];
        const float along = float(i) / float(line.size() - 1);
        const auto colour = float(windColour(std::hypot(velocity.east, velocity.south)).rgb() & RGB_MASK);
        if (i + 1 < line.size())
            addQuad(mesh, quint32(mesh.vertices.size() / 2), 2);
        for (const float side : {-1.0F, 1.0F}) {
            mesh.vertices.emplace_back(position.east, position.south, side, along);
            mesh.vertices.emplace_back(velocity.east, velocity.south, phase, colour);
        }
    }
}

/// A tapering capsule, between the centres of its ends.
void addLimb(Mesh& mesh, QVector3D from, float fromRadius, QVector3D to, float toRadius, QRgb colour) {
    constexpr int rings = 8;
    constexpr int around = 12;
    const QQuaternion turn = QQuaternion::rotationTo({0, 1, 0}, to - from);
    for (int ring = 0; ring < rings; ++ring) {
        const bool upper = ring >= rings / 2;
        const double latitude = radians(180.0 * (ring - (upper ? 1 : 0)) / (rings - 2) - 90);
        for (int i = 0; i <= around; ++i) {
            if (ring + 1 < rings && i < around)
                addQuad(mesh, quint32(mesh.vertices.size() / 2), around + 1);
            const Vector2 way = downwind(360.0 * i / around);
            const auto out = float(std::cos(latitude));
            const QVector3D normal = turn * QVector3D(way.east * out, float(std::sin(latitude)), way.south * out);
            mesh.vertices.emplace_back(upper ? to + toRadius * normal : from + fromRadius * normal, float(colour));
            mesh.vertices.emplace_back(normal);
        }
    }
}

} // namespace

Mesh gridMesh(GridSize cells) {
    Mesh mesh;
    for (int y = 0; y <= cells.height; ++y) {
        for (int x = 0; x <= cells.width; ++x) {
            if (x < cells.width && y < cells.height)
                addQuad(mesh, quint32(mesh.vertices.size()), cells.width + 1);
            mesh.vertices.emplace_back(x, y, 0, 0);
        }
    }
    return mesh;
}

Mesh figureMesh() {
    constexpr QRgb skin = 0xb9805e;
    constexpr QRgb shirt = 0x2f66b3;
    constexpr QRgb trousers = 0x33363f;
    Mesh mesh{2};
    addLimb(mesh, {0, 1.66F, 0.01F}, 0.08F, {0, 1.705F, 0}, 0.095F, skin);
    addLimb(mesh, {0, 1.50F, 0}, 0.05F, {0, 1.62F, 0}, 0.048F, skin);
    addLimb(mesh, {-0.16F, 1.44F, 0}, 0.075F, {0.16F, 1.44F, 0}, 0.075F, shirt);
    for (const float side : {-1.0F, 1.0F}) {
        addLimb(mesh, {0.05F * side, 1.06F, 0}, 0.105F, {0.065F * side, 1.38F, 0}, 0.12F, shirt);
        addLimb(mesh, {0.2F * side, 1.43F, 0}, 0.056F, {0.245F * side, 1.15F, -0.02F}, 0.045F, shirt);
        addLimb(mesh, {0.245F * side, 1.15F, -0.02F}, 0.04F, {0.255F * side, 0.84F, 0.05F}, 0.033F, skin);
        addLimb(mesh, {0.08F * side, 0.94F, 0}, 0.097F, {0.11F * side, 0.52F, 0.02F}, 0.066F, trousers);
        addLimb(mesh, {0.11F * side, 0.52F, 0.02F}, 0.064F, {0.13F * side, 0.09F, 0}, 0.048F, trousers);
        addLimb(mesh, {0.13F * side, 0.045F, -0.02F}, 0.05F, {0.16F * side, 0.035F, 0.14F}, 0.04F, trousers);
    }
    return mesh;
}

Mesh bushMesh() {
    constexpr int twigs = 56;
    Mesh mesh{2};
    for (int i = 0; i < twigs; ++i) {
        const float up = 0.12F + 0.88F * (float(i) + 0.5F) / twigs;
        const Vector2 way = downwind(137.5 * i);
        const float out = std::sqrt(1 - up * up);
        const QVector3D along(way.east * out, up, way.south * out);
        const QVector3D tip = along * (0.75F + 0.35F * randomUnit({i}));
        const QVector3D twist(randomSigned({i, 1}), randomSigned({i, 2}), randomSigned({i, 3}));
        const QVector3D across = 0.11F * QVector3D::crossProduct(along, twist).normalized();
        addQuad(mesh, quint32(mesh.vertices.size() / 2), 2);
        for (const QVector4D corner : {QVector4D(), QVector4D(0.6F * tip + across, 0.6F),
                                       QVector4D(0.6F * tip - across, 0.6F), QVector4D(tip, 1)})
            mesh.vertices.insert(mesh.vertices.end(), {corner, QVector4D((along + 0.5F * twist).normalized())});
    }
    return mesh;
}

Mesh screenMesh() {
    return {1, {{-1, -1, 0, 0}, {3, -1, 0, 0}, {-1, 3, 0, 0}}, {0, 1, 2}};
}

Mesh spriteMesh(int count) {
    Mesh mesh{2};
    for (int i = 0; i < count; ++i) {
        addQuad(mesh, quint32(4 * i), 2);
        for (const QVector2D corner : {QVector2D(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
            mesh.vertices.emplace_back(corner, float(i), 0);
            mesh.vertices.emplace_back(randomUnit({i, 0}), randomUnit({i, 1}), randomUnit({i, 2}), randomUnit({i, 3}));
        }
    }
    return mesh;
}

Mesh streamlineMesh(const WindFields& winds, double density) {
    constexpr int reach = 16;
    constexpr double mapCrossedPerSpeed = 0.02; // A line in a wind of 10 m/s crosses a fifth of the map.
    const MapGeometry& map = winds.front().map;
    const double seconds = mapCrossedPerSpeed * map.longestSide() / (2 * reach);
    const int count = int(30 * std::pow(50, density));
    Mesh mesh{2};
    for (int i = 0; i < count; ++i) {
        double turn = std::fmod(0.5 + std::numbers::phi * i, 1);
        const WindField& wind = *std::find_if(winds.begin(), winds.end() - 1,
                                              [&](const WindField& each) { return (turn -= each.flat.share) < 0; });
        if (wind.flat.speed == 0)
            continue;
        // The R2 sequence, which stays even however many lines there are.
        const Vector2 middle{float(std::fmod(0.5 + 0.7548776662 * i, 1) * map.widthMetres()),
                             float(std::fmod(0.5 + 0.5698402910 * i, 1) * map.heightMetres())};
        if (const Streamline line = traceStreamline(wind, middle, seconds, reach); line.size() > 2)
            addRibbon(mesh, line, randomUnit({i}));
    }
    return mesh;
}

QColor windColour(float speed) {
    // Nothing in the scale is the colour of sand.
    static const std::array<QVector3D, 7> stops{
        {{20, 40, 150}, {30, 90, 235}, {70, 215, 255}, {255, 255, 255}, {255, 130, 220}, {235, 30, 150}, {140, 0, 90}}};
    const float at = std::min(speed / fastestColouredWind, 0.9999F) * float(stops.size() - 1);
    const auto below = std::size_t(at);
    const QVector3D colour = stops[below] + (at - float(below)) * (stops[below + 1] - stops[below]);
    return {int(colour.x()), int(colour.y()), int(colour.z())};
}

} // namespace khamsin
