#include "core/objects/shapes.h"

#include "core/support/random.h"
#include "core/support/text.h"

#include <QVector3D>

#include <numbers>

namespace khamsin {
namespace {

using Corners = std::vector<PropMesh::Vertex>;

constexpr float wholeTurn = 2 * std::numbers::pi_v<float>;
constexpr QVector3D limestone(0.56F, 0.43F, 0.30F);

Triple plain(QVector3D vector) {
    return {vector.x(), vector.y(), vector.z()};
}

QVector3D vectorOf(const Triple& triple) {
    return {triple[0], triple[1], triple[2]};
}

void addQuad(Corners& corners, const std::array<QVector3D, 4>& points, QVector3D colour) {
    for (const int i : {0, 1, 2, 0, 2, 3})
        corners.push_back({plain(points[i]), {}, plain(colour)});
}

void addBlock(Corners& corners, QVector3D low, QVector3D high, QVector3D colour) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const bool upper : {false, true}) {
            std::array<QVector3D, 4> points;
            for (int i = 0; i < 4; ++i) {
                QVector3D& point = points[upper ? i : 3 - i];
                point[axis] = (upper ? high : low)[axis];
                point[(axis + 1) % 3] = (i == 1 || i == 2 ? high : low)[(axis + 1) % 3];
                point[(axis + 2) % 3] = (i >= 2 ? high : low)[(axis + 2) % 3];
            }
            addQuad(corners, points, colour);
        }
    }
}

struct Ring {
    float height;
    float radius;
    QVector3D colour; ///< Of the band above it.
    float fluting = 0;
};

/// Turns the rings, which run upwards, about the upright axis.
void addLathed(Corners& corners, const std::vector<Ring>& rings, int sides) {
    const auto point = [&](const Ring& ring, int side) {
        const float angle = wholeTurn * float(side) / float(sides);
        const float radius = ring.radius * (1 - ring.fluting * float(side % 2));
        return QVector3D(radius * std::sin(angle), ring.height, radius * std::cos(angle));
    };
    for (std::size_t i = 1; i < rings.size(); ++i)
        for (int side = 0; side < sides; ++side)
            addQuad(corners,
                    {point(rings[i - 1], side), point(rings[i - 1], side + 1), point(rings[i], side + 1),
                     point(rings[i], side)},
                    rings[i - 1].colour);
}

QVector3D randomWay(std::int64_t key) {
    const float up = randomSigned({key, 0});
    const float angle = wholeTurn * randomUnit({key, 1});
    return {std::sqrt(1 - up * up) * std::sin(angle), up, std::sqrt(1 - up * up) * std::cos(angle)};
}

/// A ball with pieces sheared off it.
Corners boulder() {
    constexpr int rings = 10;
    std::vector<Ring> ball;
    for (int i = 0; i <= rings; ++i)
        ball.push_back({-std::cos(wholeTurn * float(i) / (2 * rings)),
                        i % rings == 0 ? 0 : std::sin(wholeTurn * float(i) / (2 * rings)),
                        {}});
    Corners corners;
    addLathed(corners, ball, 16);
    for (PropMesh::Vertex& corner : corners) {
        QVector3D point = vectorOf(corner.position);
        for (int cut = 0; cut < 22; ++cut)
            point *= std::min(1.0F, (0.68F + 0.2F * randomUnit({cut, 9})) /
                                        std::max(QVector3D::dotProduct(point, randomWay(cut)), 1e-3F));
        corner.position = plain(point * QVector3D(1, 0.72F, 0.85F));
        corner.colour = plain(QVector3D(0.30F, 0.19F, 0.13F) * (1 + 0.12F * std::sin(9 * point.y() + 2 * point.x())));
    }
    return corners;
}

/// A crate of planks in a frame.
Corners box() {
    constexpr int planks = 5;
    constexpr float frame = 0.09F;
    const QVector3D wood(0.34F, 0.22F, 0.11F);
    Corners corners;
    for (int i = 0; i < planks; ++i)
        addBlock(corners, {0.025F, 0.025F + 0.19F * float(i), 0.025F}, {0.975F, 0.025F + 0.19F * float(i + 1), 0.975F},
                 wood * (i % 2 == 0 ? 1 : 0.82F));
    for (int edge = 0; edge < 12; ++edge) {
        const int axis = edge / 4;
        QVector3D low;
        low[(axis + 1) % 3] = (edge & 1) != 0 ? 1 - frame : 0;
        low[(axis + 2) % 3] = (edge & 2) != 0 ? 1 - frame : 0;
        QVector3D high = low + QVector3D(frame, frame, frame);
        low[axis] = axis == 1 ? 0 : frame;
        high[axis] = 1 - low[axis];
        addBlock(corners, low, high, 0.62F * wood);
    }
    return corners;
}

Corners column() {
    constexpr int drums = 4;
    std::vector<Ring> rings{{0.04F, 0, limestone}, {0.04F, 0.098F, limestone}, {0.065F, 0.098F, limestone}};
    for (int drum = 0; drum < drums; ++drum) {
        const QVector3D colour = limestone * (0.88F + 0.2F * randomUnit({drum}));
        const auto ring = [&](float share, QVector3D above) {
            return Ring{0.075F + 0.83F * share / drums, 0.082F - 0.004F * share, above, 0.12F};
        };
        rings.push_back(ring(float(drum), colour));
        rings.push_back(ring(float(drum) + 0.98F, 0.5F * colour));
    }
    rings.insert(rings.end(), {{0.91F, 0.07F, limestone}, {0.955F, 0.1F, limestone}, {0.955F, 0, limestone}});
    Corners corners;
    addLathed(corners, rings, 32);
    addBlock(corners, {-0.105F, 0, -0.105F}, {0.105F, 0.04F, 0.105F}, limestone);
    addBlock(corners, {-0.105F, 0.955F, -0.105F}, {0.105F, 1, 0.105F}, limestone);
    return corners;
}

/// Courses of stone, broken down towards one end.
Corners wall() {
    constexpr int courses = 7;
    constexpr int blocks = 8;
    constexpr float tall = 0.057F;
    constexpr float joint = 0.002F;
    Corners corners;
    for (int course = 0; course < courses; ++course) {
        for (int block = -(course % 2); block < blocks; ++block) {
            const float start = (float(block) + 0.5F * float(course % 2)) / blocks;
            if (course > 3 && (start > 1.02F - 0.2F * float(course - 3) || start < 0.06F * float(course - 4)))
                continue;
            const float inset = 0.005F * randomUnit({course, block});
            addBlock(corners, {std::max(start, 0.0F) + joint, tall * float(course) + (course > 0 ? joint : 0), inset},
                     {std::min(start + 1.0F / blocks, 1.0F) - joint, tall * float(course + 1), 0.1F - inset},
                     limestone * (0.78F + 0.3F * randomUnit({course, block, 1})));
        }
    }
    addBlock(corners, {0.01F, 0, 0.012F}, {0.99F, 3.9F * tall, 0.088F}, 0.3F * limestone);
    return corners;
}

Corners barrel() {
    const QVector3D rust(0.27F, 0.085F, 0.04F);
    const QVector3D paint(0.09F, 0.16F, 0.20F);
    Corners corners;
    addLathed(corners,
              {{0, 0, rust},
               {0, 0.33F, rust},
               {0.03F, 0.33F, rust},
               {0.04F, 0.315F, paint},
               {0.3F, 0.315F, rust},
               {0.33F, 0.335F, rust},
               {0.36F, 0.315F, 1.4F * rust},
               {0.64F, 0.315F, rust},
               {0.67F, 0.335F, rust},
               {0.7F, 0.315F, paint},
               {0.96F, 0.315F, rust},
               {1, 0.33F, rust},
               {0.97F, 0.3F, paint},
               {0.97F, 0, paint}},
              20);
    return corners;
}

/// Twigs that curl out from the middle, each a ribbon with two sides.
Corners tumbleweed() {
    constexpr int twigs = 64;
    constexpr int pieces = 4;
    Corners corners;
    for (int twig = 0; twig < twigs; ++twig) {
        const QVector3D out = randomWay(twig);
        const QVector3D aside = QVector3D::crossProduct(out, randomWay(twig + twigs)).normalized();
        const QVector3D across =
            0.022F * (QVector3D::crossProduct(out, aside) + randomWay(twig + 2 * twigs)).normalized();
        const auto point = [&](int piece) {
            const float share = float(piece) / pieces;
            return (out * std::cos(1.7F * share) + aside * std::sin(1.7F * share)) *
                   std::min(0.15F + 1.7F * share, 0.85F + 0.15F * randomUnit({twig, piece}));
        };
        const QVector3D colour = QVector3D(0.40F, 0.28F, 0.14F) * (0.6F + 0.6F * randomUnit({twig, 7}));
        for (int piece = 0; piece < pieces; ++piece)
            for (const float side : {-1.0F, 1.0F})
                addQuad(corners,
                        {point(piece) - side * across, point(piece) + side * across, point(piece + 1) + side * across,
                         point(piece + 1) - side * across},
                        colour);
    }
    return corners;
}

} // namespace

PropMesh fitted(QString name, std::vector<PropMesh::Vertex> corners) {
    PropMesh mesh{std::move(name)};
    for (std::size_t i = 0; i + 2 < corners.size(); i += 3) {
        const QVector3D first = vectorOf(corners[i].position);
        const QVector3D square = QVector3D::crossProduct(vectorOf(corners[i + 1].position) - first,
                                                         vectorOf(corners[i + 2].position) - first);
        if (square.length() == 0)
            continue;
        for (std::size_t k = i; k < i + 3; ++k)
            mesh.corners.push_back({corners[k].position,
                                    corners[k].normal == Triple{} ? plain(square / square.length()) : corners[k].normal,
                                    corners[k].colour});
    }
    if (mesh.corners.empty())
        return mesh;
    QVector3D middle;
    for (int axis = 0; axis < 3; ++axis) {
        const auto [low, high] = std::ranges::minmax(
            mesh.corners, {}, [&](const PropMesh::Vertex& corner) { return corner.position[axis]; });
        middle[axis] = (low.position[axis] + high.position[axis]) / 2;
        mesh.extent[axis] = high.position[axis] - low.position[axis];
    }
    const float longest = std::ranges::max(mesh.extent);
    for (PropMesh::Vertex& corner : mesh.corners)
        corner.position = plain((vectorOf(corner.position) - middle) / longest);
    // Even a flat one has a weight and a height.
    for (float& side : mesh.extent)
        side = std::max(side / longest, 0.01F);
    return mesh;
}

const std::vector<ShapeInfo>& shapes() {
    const auto made = [](const char* name, Corners corners) {
        return std::make_shared<const PropMesh>(fitted(name, std::move(corners)));
    };
    static const std::vector<ShapeInfo> table{
        {Shape::Boulder, "boulder", Core::tr("Boulder"), 2, 2600, 0.6, 0.2, 0.52, made("boulder", boulder())},
        {Shape::Box, "box", Core::tr("Box"), 1, 250, 1.05, std::nullopt, 1, made("box", box())},
        {Shape::Column, "column", Core::tr("Column"), 6, 2400, 0.8, 0.2, 0.45, made("column", column())},
        {Shape::Wall, "wall", Core::tr("Wall"), 8, 2200, 1.2, 0.2, 0.8, made("wall", wall())},
        {Shape::Barrel, "barrel", Core::tr("Barrel"), 0.9, 110, 0.8, std::nullopt, 0.72, made("barrel", barrel())},
        {Shape::Tumbleweed, "tumbleweed", Core::tr("Tumbleweed"), 0.9, 3, 0.6, std::nullopt, 0.52,
         made("tumbleweed", tumbleweed())},
        {Shape::Mesh, "mesh", Core::tr("Your own mesh"), 2, 2000, 1, 0.2, 0.5, nullptr},
    };
    return table;
}

double massOf(const Prop& prop) {
    const Triple& box = prop.mesh->extent;
    return prop.density * infoOf(prop.shape).fill * box[0] * box[1] * box[2] * prop.size * prop.size * prop.size;
}

QString nameOf(const Prop& prop) {
    return (prop.shape == Shape::Mesh ? prop.mesh->name : infoOf(prop.shape).label) + ' ' + QString::number(prop.id);
}

} // namespace khamsin
