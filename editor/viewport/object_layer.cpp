#include "editor/viewport/object_layer.h"

#include "core/objects/shapes.h"
#include "editor/viewport/atmosphere.h"
#include "editor/viewport/object_meshes.h"
#include "editor/viewport/picking.h"

#include <Qt3DCore/QEntity>

namespace khamsin {
namespace {

using Stage = OffscreenEngine::Stage;

struct Seen {
    const Prop* prop;
    QVector3D middle;
    float pixels; ///< Across it.
    bool whole = false;
    bool shadowed = false;
};

/// Those that may show, or whose shadows may, the largest first.
std::vector<Seen> seenIn(const Frame& frame, bool moving) {
    constexpr float fewestPixels = 0.7F;
    constexpr float fewestPixelsForWhole = 9;
    constexpr float fewestPixelsForShadow = 2.5F;
    // The budgets follow that of the ground's mesh.
    constexpr std::size_t objectsPerPatch = 8;
    constexpr int shadowsPerPatch = 2;
    constexpr int trianglesPerPatch = 110;
    const ScenerySnapshot* scenery = (moving ? frame.scenery.latest : frame.scenery.settled).get();
    if (scenery == nullptr)
        return {};
    const Camera& camera = frame.camera;
    const QVector3D eye = camera.eye();
    const std::array axes{camera.right(), camera.up(), camera.forward()};
    const float pixelAhead = camera.metresPerPixel(1.0F, frame.size);
    const float shadowLength = 1 / std::max(slopeOf(frame.snapshot->sun.height), 0.1F);
    std::vector<Seen> seen;
    for (const Prop& prop : scenery->props) {
        if (std::ranges::binary_search(frame.scenery.moving, prop.id) != moving)
            continue;
        const auto height = float(prop.height());
        const QVector3D middle(float(prop.at.east), float(prop.base) + height / 2, float(prop.at.south));
        const auto along = [&](int axis) { return QVector3D::dotProduct(middle - eye, axes[axis]); };
        const float reach = 1.5F * float(prop.size) + height * shadowLength;
        const float pixel = pixelAhead * (camera.flat ? 1 : std::max(along(2) + reach, 0.0F));
        const float pixels =
            frame.quality.resolution * float(prop.size) / pixelAhead / (camera.flat ? 1 : middle.distanceToPoint(eye));
        if (pixel > 0 && pixels >= fewestPixels && std::abs(along(0)) < pixel * float(frame.size.width()) / 2 + reach &&
            std::abs(along(1)) < pixel * float(frame.size.height()) / 2 + reach)
            seen.push_back({&prop, middle, pixels});
    }
    std::ranges::stable_sort(seen, std::greater(), &Seen::pixels);
    seen.resize(std::min(seen.size(), objectsPerPatch * frame.quality.patches));
    int shadows = frame.snapshot->analysis == Analysis::None ? shadowsPerPatch * frame.quality.patches : 0;
    // Even the heaviest mesh is drawn once the view rests.
    auto triangles = std::ptrdiff_t(trianglesPerPatch) * frame.quality.patches / (moving ? 3 : 1);
    for (Seen& each : seen) {
        const auto own = std::ssize(each.prop->mesh->corners) / 3;
        each.whole = each.pixels >= fewestPixelsForWhole && triangles > (frame.quality.fine && !moving ? 0 : own);
        triangles -= each.whole ? own : 0;
        each.shadowed = each.pixels >= fewestPixelsForShadow && shadows-- > 0;
    }
    return seen;
}

QVector4D rotationOf(const Prop& prop) {
    const std::array<double, 4> turn = prop.rotation();
    return {float(turn[0]), float(turn[1]), float(turn[2]), float(turn[3])};
}

/// As object.vert takes it.
std::array<QVector4D, 3> instanceOf(const Seen& seen) {
    const Prop& prop = *seen.prop;
    const float wooden = prop.shape == Shape::Box ? 1 : 0;
    const float rough = prop.rolls() ? 0 : prop.shape == Shape::Barrel || prop.shape == Shape::Mesh ? 0.35F : 1;
    return {QVector4D(seen.middle, float(prop.size)), rotationOf(prop),
            QVector4D(float(prop.id % 97), wooden, rough, 0)};
}

/// As stain.vert takes it. One that is not `shadowed` is only the dimness around its foot.
std::array<QVector4D, 3> stainOf(const Seen& seen, bool shadowed) {
    const Prop& prop = *seen.prop;
    const QVector3D half = vectorOf(prop.mesh->extent) * float(prop.size / 2);
    const QVector3D core = prop.shape == Shape::Column ? half * QVector3D(0.75F, 1, 0.75F) : half;
    const bool round = infoOf(prop.shape).fill < 0.75 && prop.shape != Shape::Column;
    return {QVector4D(seen.middle, (shadowed ? 1.0F : -1.0F) * (prop.rolls() ? 0.55F : 1)), rotationOf(prop),
            QVector4D(core, round ? 1 : 0)};
}

void append(std::vector<QVector4D>& instances, const std::array<QVector4D, 3>& instance) {
    instances.insert(instances.end(), instance.begin(), instance.end());
}

/// The sun's view of the foreground, and half its width in metres.
std::pair<QMatrix4x4, float> sunsView(const Frame& frame) {
    const Snapshot& snapshot = *frame.snapshot;
    const Foreground foreground(snapshot, frame.camera, frame.size);
    const auto half = float(std::exp2(std::ceil(std::log2(std::max(foreground.pixel * frame.size.width(), 30.0)))));
    const Point place = snapshot.map.clamped(foreground.middleFor(half));
    const QVector3D middle(float(place.east), std::round(snapshot.heightAt(place)), float(place.south));
    QMatrix4x4 matrix;
    matrix.ortho(-half, half, -half, half, -8 * half, 8 * half);
    matrix.lookAt(middle, middle - towards(snapshot.sun), {0, 1, 0});
    return {matrix, half};
}

Mesh meshOf(const PropMesh& mesh, int use) {
    return use % 2 == 0 ? wholeMesh(mesh) : roughMesh(mesh);
}

} // namespace

ObjectLayer::Batch& ObjectLayer::batchOf(const Prop& prop) {
    if (const auto found = std::ranges::find(batches_, prop.mesh, &Batch::mesh); found != batches_.end())
        return *found;
    const auto spare = std::ranges::find_if(batches_, [](const Batch& batch) {
        return batch.mesh.use_count() == 1 && std::ranges::all_of(batch.instances, &Instances::empty);
    });
    if (spare == batches_.end())
        return batches_.emplace_back(Batch{prop.mesh});
    spare->mesh = prop.mesh;
    for (int use = 0; use < UseCount; ++use)
        if (spare->parts[use].renderer != nullptr)
            refill(spare->parts[use].renderer, meshOf(*prop.mesh, use));
    return *spare;
}

void ObjectLayer::clear(Use first, Use last) {
    for (Batch& batch : batches_)
        for (int use = first; use <= last; ++use)
            batch.instances[use].clear();
}

void ObjectLayer::send(Use first, Use last) {
    for (Batch& batch : batches_) {
        for (int use = first; use <= last; ++use) {
            batch.parts[use].show(batch.instances[use], [&] {
                const Mesh mesh = meshOf(*batch.mesh, use);
                return use >= CastingWhole ? addPart(engine_, Stage::Casting, "object", "depth", mesh, {"CASTING"})
                                           : addPart(engine_, use >= MovingWhole ? Stage::MovingSolids : Stage::Solids,
                                                     "object", "object", mesh);
            });
        }
    }
}

void ObjectLayer::sendStains(Part& part, Stage stage, const Instances& stains) {
    part.show(stains, [&] { return addPart(engine_, stage, "stain", "stain", cubeMesh()); });
}

void ObjectLayer::showSettled(const Frame& frame) {
    clear(Whole, Rough);
    clear(CastingWhole, CastingRough);
    const std::vector<Seen> all = seenIn(frame, false);
    const auto [worldToSun, half] = all.empty() ? std::pair(worldToSun_, 1.0F) : sunsView(frame);
    Instances stains;
    Instances cast;
    for (const Seen& seen : all) {
        Batch& batch = batchOf(*seen.prop);
        append(batch.instances[seen.whole ? Whole : Rough], instanceOf(seen));
        if (!seen.shadowed)
            continue;
        const QVector3D fromSun = worldToSun.map(seen.middle);
        const bool casts =
            frame.quality.fine &&
            std::max({std::abs(fromSun.x()), std::abs(fromSun.y()), std::abs(fromSun.z())}) + seen.prop->size / half <
                1;
        if (casts) {
            append(batch.instances[seen.whole ? CastingWhole : CastingRough], instanceOf(seen));
            append(cast, instanceOf(seen));
            cast.emplace_back(float(&batch - batches_.data()), float(seen.whole), 0, 0);
        }
        if (!casts || seen.whole)
            append(stains, stainOf(seen, !casts));
    }
    castsShadows_ = !cast.empty();
    newShadows_ = castsShadows_ && (cast != cast_ || worldToSun != worldToSun_);
    cast_ = std::move(cast);
    worldToSun_ = worldToSun;
    engine_.set("worldToSun", worldToSun);
    engine_.set("casterTexel", castsShadows_ ? 2 * half / OffscreenEngine::castingSide : 0.0F);
    send(Whole, Rough);
    send(CastingWhole, CastingRough);
    sendStains(stains_, Stage::Stains, stains);
}

void ObjectLayer::showMoving(const Frame& frame) {
    clear(MovingWhole, MovingRough);
    Instances stains;
    for (const Seen& seen : seenIn(frame, true)) {
        append(batchOf(*seen.prop).instances[seen.whole ? MovingWhole : MovingRough], instanceOf(seen));
        if (seen.shadowed)
            append(stains, stainOf(seen, true));
    }
    send(MovingWhole, MovingRough);
    sendStains(movingStains_, Stage::MovingStains, stains);
}

} // namespace khamsin
