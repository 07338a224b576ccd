#include "editor/viewport/patches.h"

#include <queue>
#include <set>

namespace khamsin {
namespace {

struct Node {
    int level = 0;
    int x = 0;
    int y = 0;

    Node parent() const { return {level - 1, x / 2, y / 2}; }
    Node child(int which) const { return {level + 1, 2 * x + which % 2, 2 * y + which / 2}; }
    /// In the order of Patch::Side.
    std::array<Node, 4> neighbours() const {
        return {{{level, x - 1, y}, {level, x, y - 1}, {level, x + 1, y}, {level, x, y + 1}}};
    }
    bool operator<(const Node& other) const { return std::tie(level, x, y) < std::tie(other.level, other.x, other.y); }
};

struct Box {
    QVector3D low;
    QVector3D high;

    QVector3D nearestTo(QVector3D point) const {
        for (int axis = 0; axis < 3; ++axis)
            point[axis] = std::clamp(point[axis], low[axis], high[axis]);
        return point;
    }

    bool showsIn(const QMatrix4x4& toClip) const {
        for (int side = 0; side < 4; ++side) {
            const QVector4D plane = toClip.row(3) + toClip.row(side / 2) * (side % 2 == 0 ? 1.0F : -1.0F);
            float farthest = plane.w();
            for (int axis = 0; axis < 3; ++axis)
                farthest += plane[axis] * (plane[axis] > 0 ? high : low)[axis];
            if (farthest < 0)
                return false;
        }
        return true;
    }
};

/// A quadtree in which neighbours differ by one level at most.
class Tree {
public:
    Tree(const Snapshot& snapshot, const Camera& camera, QSize view)
        : snapshot_(snapshot), camera_(camera), view_(view), toClip_(camera.viewProjection(snapshot.map, view)) {}

    void refine(int most) {
        offer({});
        while (!waiting_.empty() && leaves_ < most) {
            const Node worst = waiting_.top().second;
            waiting_.pop();
            split(worst);
        }
    }

    void collect(Node node, const QMatrix4x4& toClip, std::vector<Patch>& patches) const {
        if (!isOnMap(node) || !boxOf(node).showsIn(toClip))
            return;
        const float side = sideOf(node);
        if (split_.contains(node)) {
            const QVector3D beyond = camera_.eye() - boxOf(node.child(0)).high;
            const int nearest = (beyond.x() > 0 ? 1 : 0) + (beyond.z() > 0 ? 2 : 0);
            for (int which = 0; which < 4; ++which)
                collect(node.child(which ^ nearest), toClip, patches);
            return;
        }
        int stitched = 0;
        for (int bit = 1; const Node& neighbour : node.neighbours()) {
            stitched |= isOnMap(neighbour) && !split_.contains(neighbour.parent()) ? bit : 0;
            bit *= 2;
        }
        patches.push_back({float(node.x) * side, float(node.y) * side, side / patchCells, stitched});
    }

private:
    float sideOf(Node node) const { return float(snapshot_.relief.rootCells()) / float(1 << node.level); }

    bool isOnMap(Node node) const {
        return node.x >= 0 && node.y >= 0 && float(node.x) * sideOf(node) < float(snapshot_.height.width() - 1) &&
               float(node.y) * sideOf(node) < float(snapshot_.height.height() - 1);
    }

    Box boxOf(Node node) const {
        const Relief::Square square = snapshot_.relief.at(node.level, node.x, node.y);
        const Point side = snapshot_.spacing() * sideOf(node);
        const auto water = float(snapshot_.settings.water.level.value_or(square.high));
        const bool walled = !std::ranges::all_of(node.neighbours(), [this](Node other) { return isOnMap(other); });
        // Smoothing, and a close-up, take the ground a little past the samples.
        const float slack = square.bend + float(snapshot_.spacing().east);
        return {
            {float(node.x * side.east), walled ? snapshot_.foot() : square.low - slack, float(node.y * side.south)},
            {float((node.x + 1) * side.east), std::max(square.high + slack, water), float((node.y + 1) * side.south)}};
    }

    bool shows(Node node) const { return isOnMap(node) && boxOf(node).showsIn(toClip_); }

    void offer(Node node) {
        if (!shows(node))
            return;
        ++leaves_;
        const auto spacing = float(snapshot_.spacing().east);
        const float cell = spacing * sideOf(node) / patchCells;
        const float sample = snapshot_.closeUp ? float(snapshot_.map.cell) : spacing;
        const float range = std::max(boxOf(node).nearestTo(camera_.eye()).distanceToPoint(camera_.eye()), cell);
        const float pixels = cell / camera_.metresPerPixel(range, view_);
        // A crease is missed by a share of a cell; between samples the ground is smooth, and the error falls faster.
        const float crease = std::min(snapshot_.relief.at(node.level, node.x, node.y).bend / spacing, 2.0F);
        if (pixels > 2 && cell > sample / 3)
            waiting_.emplace(pixels * (0.15F + crease) * std::min(cell / sample, 1.0F), node);
    }

    void split(Node node) {
        if (!split_.insert(node).second)
            return;
        for (const Node& neighbour : node.neighbours())
            if (isOnMap(neighbour))
                split(neighbour.parent());
        leaves_ -= shows(node) ? 1 : 0;
        for (int which = 0; which < 4; ++which)
            offer(node.child(which));
    }

    const Snapshot& snapshot_;
    const Camera& camera_;
    QSize view_;
    QMatrix4x4 toClip_;
    std::set<Node> split_;
    std::priority_queue<std::pair<float, Node>> waiting_;
    int leaves_ = 0;
};

} // namespace

std::vector<Patch> choosePatches(const Snapshot& snapshot, const Camera& camera, QSize view, int most, QRect part) {
    Tree tree(snapshot, camera, view);
    tree.refine(most);
    std::vector<Patch> patches;
    tree.collect({}, cropping(view, part) * camera.viewProjection(snapshot.map, view), patches);
    return patches;
}

std::vector<QVector4D> groundInstances(const std::vector<Patch>& patches) {
    std::vector<QVector4D> instances;
    instances.reserve(patches.size());
    for (const Patch& patch : patches)
        instances.emplace_back(patch.left, patch.top, patch.step, float(patch.stitched));
    return instances;
}

std::vector<QVector4D> wallInstances(const std::vector<Patch>& patches, GridSize samples) {
    std::vector<QVector4D> instances;
    for (const Patch& patch : patches) {
        const std::array onEdge{patch.left == 0, patch.top == 0, patch.left + patch.side() >= float(samples.width - 1),
                                patch.top + patch.side() >= float(samples.height - 1)};
        for (int side = Patch::West; side <= Patch::South; ++side)
            if (onEdge.at(side))
                instances.emplace_back(patch.left, patch.top, patch.step, float(side));
    }
    return instances;
}

} // namespace khamsin
