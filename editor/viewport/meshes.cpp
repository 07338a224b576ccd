#include "editor/viewport/meshes.h"

#include "core/support/random.h"
#include "core/wind/streamlines.h"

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

} // namespace

Mesh terrainMesh(int cells) {
    Mesh mesh;
    const int side = cells + 3;
    const auto share = [&](int i) { return float(std::clamp(i - 1, 0, cells)) / float(cells); };
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool foot = std::min(x, y) == 0 || std::max(x, y) == side - 1;
            mesh.vertices.emplace_back(share(x), share(y), foot ? 1.0F : 0.0F, 0.0F);
            if (std::max(x, y) < side - 1)
                addQuad(mesh, y * side + x, side);
        }
    }
    return mesh;
}

Mesh screenMesh() {
    return {1, {{-1, -1, 0, 0}, {3, -1, 0, 0}, {-1, 3, 0, 0}}, {0, 1, 2}};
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
