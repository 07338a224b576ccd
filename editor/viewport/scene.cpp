#include "editor/viewport/scene.h"

#include "core/support/easing.h"
#include "editor/viewport/atmosphere.h"
#include "editor/viewport/bushes.h"
#include "editor/viewport/patches.h"
#include "editor/viewport/picking.h"
#include "editor/viewport/scene_parts.h"

#include <QVector2D>
#include <Qt3DCore/QEntity>

#include <QElapsedTimer>

namespace khamsin {

using namespace Qt3DRender;
using Pieces = OffscreenEngine::Pieces;
using Stage = OffscreenEngine::Stage;

namespace {

const Grid* tintOf(const Frame& frame) {
    return frame.tinted ? frame.snapshot->factor(*frame.tinted) : nullptr;
}

bool showsReference(const Frame& frame) {
    return !frame.reference.isNull() && frame.view.reference.opacity > 0;
}

bool hasSameGround(const Frame& first, const Frame& second) {
    ViewSettings view = first.view;
    view.streamlines = second.view.streamlines;
    view.sun = second.view.sun;
    view.hour = second.view.hour;
    return first.snapshot == second.snapshot && first.camera == second.camera && first.size == second.size &&
           first.tile == second.tile && first.quality == second.quality && tintOf(first) == tintOf(second) &&
           view == second.view && first.reference.cacheKey() == second.reference.cacheKey() &&
           first.scenery.settled == second.scenery.settled && first.scenery.moving == second.scenery.moving;
}

/// As gridAt() in common.glsl takes it.
QVector3D shapeOf(const Grid& grid) {
    return {float(grid.width()), float(grid.height()), float(grid.stride())};
}

} // namespace

Scene::Scene()
    : tint_(addTexture(engine_, "tint", true)), measured_(addTexture(engine_, "measured", true)),
      ramp_(addTexture(engine_, "ramp")), reference_(addTexture(engine_, "reference")),
      ground_(addPart(engine_, Stage::Depth, "ground", "depth", gridMesh({patchCells, patchCells}))),
      walls_(addPart(engine_, Stage::Solids, "wall", "wall", gridMesh({patchCells, 1}))) {
    addPart(engine_, Stage::Shading, "screen", "sky", screenMesh());
    addPart(engine_, Stage::Smoothing, "screen", "smooth", screenMesh());
}

void Scene::aimCamera(const Frame& frame) {
    const Camera& camera = frame.camera;
    const QRect part = frame.part();
    engine_.set("worldToClip", camera.viewProjection(frame.snapshot->map, frame.size));
    engine_.set("crop", cropping(frame.size, part));
    engine_.set("eye", camera.eye());
    engine_.set("forward", camera.forward());
    engine_.set("perspective", camera.flat ? 0.0F : 1.0F);
    engine_.set("aspect", float(frame.size.width()) / float(frame.size.height()));
    // From the line of sight to the middle of the part and on to its sides, one metre ahead of the eye.
    const float pixel = camera.metresPerPixel(1.0F, frame.size);
    const QPointF offset = QRectF(part).center() - QRectF({}, frame.size).center();
    engine_.set("toMiddle", pixel * (camera.right() * float(offset.x()) - camera.up() * float(offset.y())));
    engine_.set("toRight", pixel * float(part.width()) / 2 * camera.right());
    engine_.set("toTop", pixel * float(part.height()) / 2 * camera.up());
    engine_.set("pixelSize", pixel / frame.quality.resolution);
    engine_.set("frameSize", QVector2D(float(part.width()), float(part.height())));
    engine_.set("drawnShare", frame.quality.resolution);
}

void Scene::showLight(const Frame& frame) {
    const Snapshot& snapshot = *frame.snapshot;
    const Daylight day(snapshot.sun, frame.view.look, weather_.storm);
    const Palette& palette = paletteNamed(frame.view.look.palette);
    for (const auto& [uniform, value] : {std::pair("towardsSun", day.towardsSun),
                                         {"sunlight", day.sunlight},
                                         {"skylight", day.skylight},
                                         {"zenith", day.zenith},
                                         {"horizon", day.horizon},
                                         {"glow", day.glow},
                                         {"sandColour", vectorOf(palette.sand)},
                                         {"plainColour", vectorOf(palette.plain)},
                                         {"cliffColour", vectorOf(palette.cliff)},
                                         {"bedColour", vectorOf(palette.paleBeds)},
                                         {"scrubColour", vectorOf(palette.scrub)}})
        engine_.set(uniform, value);
    // The air is clearer over a larger map, so that any map has depth and none is lost in it.
    const double reach = 95 * std::sqrt(snapshot.map.longestSide());
    engine_.set("haziness", frame.camera.flat ? 0.0F : float(frame.view.look.haze / reach));
    engine_.set("dustiness", weather_.dustiness());
    engine_.set("storm", weather_.storm);
    engine_.set("hazeDepth", float(reach / 40));
}

void Scene::showTint(const Frame& frame) {
    const Grid* values = tintOf(frame);
    const Grid* before = tintOf(drawn_);
    if (values == nullptr || values == before)
        return;
    const LayerInfo& info = infoOf(frame.tinted.value_or(Layer::Mask));
    engine_.set("tintShape", shapeOf(*values));
    engine_.set("untinted", info.defaultValue);
    engine_.set("fullTint", info.layer == Layer::WindTurn ? 60.0F : 1.0F);
    const bool sameLayer = before != nullptr && frame.tinted == drawn_.tinted;
    tint_->setSize(values->stride(), values->height());
    if (const Region rows = changedRows(sameLayer ? drawn_.snapshot.get() : nullptr, *frame.snapshot); !rows.empty())
        uploadRows(tint_, rows.top, {values->stride(), rows.size.height}, (*values)[rows.top], frame.snapshot);
}

void Scene::showAnalysis(const Frame& frame) {
    const Snapshot& snapshot = *frame.snapshot;
    if (frame.snapshot == drawn_.snapshot && frame.view.analysis == drawn_.view.analysis)
        return;
    scale_ = scaleOf(snapshot, frame.view.analysis);
    if (!scale_)
        return;
    const QImage ramp = scale_->ramp();
    upload(ramp_, ramp.size(), ramp.constBits());
    engine_.set("rampRange", QVector2D(scale_->range.min, scale_->range.max));
    engine_.set("contourInterval", float(scale_->contourInterval));
    if (const Grid* values = snapshot.measured.get()) {
        measured_->setSize(values->stride(), values->height());
        uploadRows(measured_, 0, {values->stride(), values->height()}, (*values)[0], snapshot.measured);
        engine_.set("measuredShape", shapeOf(*values));
    }
}

void Scene::showReference(const Frame& frame) {
    if (!showsReference(frame))
        return;
    const QImage& picture = frame.reference;
    if (!showsReference(drawn_) || picture.cacheKey() != drawn_.reference.cacheKey())
        upload(reference_, picture.size(), picture.constBits());
    const ReferenceSettings& placing = frame.view.reference;
    const Point extent = frame.snapshot->map.extent();
    const double tallness = double(picture.height()) / picture.width();
    const double width = placing.width.value_or(std::min(extent.east, extent.south / tallness));
    const Vector2 bottom = downwind(placing.turn);
    const Point down{bottom.east, bottom.south};
    engine_.set("referenceCentre", vectorOf(placing.at.value_or(extent * 0.5)));
    engine_.set("referenceRight", vectorOf(down.turnedRight() * (-1 / width)));
    engine_.set("referenceDown", vectorOf(down * (1 / (width * tallness))));
    engine_.set("referenceOpacity", float(placing.opacity));
}

void Scene::showProps(const Frame& frame) {
    const Snapshot& snapshot = *frame.snapshot;
    const Point place = snapshot.map.clamped(frame.view.figure.value_or(Point()));
    engine_.set("figure", QVector4D(float(place.east), snapshot.heightAt(place), float(place.south),
                                    frame.view.figure ? 1.0F : 0.0F));
    if (frame.view.figure && figure_.entity == nullptr)
        figure_ = addPart(engine_, Stage::Solids, "figure", "prop", figureMesh());
    if (figure_.entity != nullptr)
        figure_.entity->setEnabled(frame.view.figure.has_value());

    const bool planted = frame.quality.fine && snapshot.analysis == Analysis::None;
    const std::vector<QVector4D> bushes =
        planted ? placeBushes(snapshot, frame.camera, frame.size, 2 * frame.quality.patches) : std::vector<QVector4D>();
    // Only the nearest are drawn anew for every gust.
    constexpr std::ptrdiff_t mostSwaying = 80;
    const auto still = bushes.begin() + (weather_.breeze > 0 ? std::min(std::ssize(bushes), mostSwaying) : 0);
    swaying_ = still != bushes.begin();
    swayingBushes_.show({bushes.begin(), still},
                        [this] { return addPart(engine_, Stage::MovingSolids, "bush", "prop", bushMesh()); });
    bushes_.show({still, bushes.end()}, [this] { return addPart(engine_, Stage::Solids, "bush", "prop", bushMesh()); });
}

void Scene::chooseShading(const Frame& frame) {
    const Snapshot& snapshot = *frame.snapshot;
    // On foot, nothing else shows that the sand is going by.
    constexpr float standingHeight = 4;
    const bool rippled = frame.quality.fine || clearanceOf(snapshot, frame.camera) < standingHeight;
    QStringList defined;
    for (const auto& [macro, wanted] : {std::pair("FINE", frame.quality.fine),
                                        {"RIPPLES", rippled},
                                        {"COVER", !snapshot.cover.isEmpty()},
                                        {"WATER", snapshot.settings.water.level.has_value()},
                                        {"TRACKS", tracks_.isShown()},
                                        {"CASTERS", objects_.castsShadows()},
                                        {"TINT", tintOf(frame) != nullptr},
                                        {"REFERENCE", showsReference(frame)},
                                        {"ANALYSIS", snapshot.analysis != Analysis::None},
                                        {"SLOPE", snapshot.analysis == Analysis::Slope},
                                        {"CONTOURS", snapshot.analysis == Analysis::Contours}})
        if (wanted)
            defined << macro;
    if (const auto known = std::ranges::find(shadings_, defined, &Shading::macros); known != shadings_.end())
        shadings_.splice(shadings_.begin(), shadings_, known);
    else
        shadings_.emplace_front(defined, addPart(engine_, Stage::Shading, "screen", "ground", screenMesh(), defined));
    // There are hundreds, and each takes megabytes under software OpenGL.
    constexpr std::size_t mostShadings = 12;
    if (shadings_.size() > mostShadings) {
        delete shadings_.back().part.entity;
        shadings_.pop_back();
    }
    for (const auto& [macros, part] : shadings_)
        part.entity->setEnabled(macros == defined);
}

void Scene::showGround(const Frame& frame) {
    const Snapshot& snapshot = *frame.snapshot;
    textures_.show(frame.snapshot);
    const std::vector<Patch> patches =
        choosePatches(snapshot, frame.camera, frame.size, frame.quality.patches, frame.part());
    repeat(ground_.renderer, groundInstances(patches));
    repeat(walls_.renderer, wallInstances(patches, snapshot.height.size()));
    weather_ = weatherIn(frame);
    // From among them, streamlines are a tangle.
    const auto size = float(std::min(snapshot.map.longestSide() / 250, 1.0));
    lineOpacity_ = ease(4 * size, 30 * size, clearanceOf(snapshot, frame.camera));
    engine_.set("lineOpacity", lineOpacity_);
    aimCamera(frame);
    showLight(frame);
    showTint(frame);
    showAnalysis(frame);
    showReference(frame);
    showProps(frame);
    objects_.showSettled(frame);
    tracks_.show(frame);
    blowing_.show(frame, weather_);
    chooseShading(frame);
}

void Scene::traceWind(const WindFields& winds, const StreamlineSettings& streamlines) {
    const Mesh mesh = streamlines.mode == StreamlineMode::Off ? Mesh() : streamlineMesh(winds, streamlines.density);
    traced_ = !mesh.indices.empty();
    if (!traced_)
        return;
    if (wind_.entity == nullptr)
        wind_ = addPart(engine_, Stage::Overlay, "wind", "wind", mesh);
    else
        refill(wind_.renderer, mesh);
}

bool Scene::hasOverlay() const {
    return (traced_ && lineOpacity_ > 0) || swaying_ || blowing_.isShown() || !drawn_.scenery.moving.empty();
}

bool Scene::isAnimated() const {
    return (traced_ && lineOpacity_ > 0 && drawn_.view.streamlines.mode == StreamlineMode::Animated) ||
           ((swaying_ || blowing_.isShown()) && drawn_.view.blowing == Blowing::Animated);
}

bool Scene::show(const Frame& frame) {
    const StreamlineSettings& streamlines = frame.view.streamlines;
    const bool withGround = !hasSameGround(frame, drawn_);
    if (withGround)
        showGround(frame);
    if (!drawn_.snapshot || frame.snapshot->winds != drawn_.snapshot->winds || streamlines != drawn_.view.streamlines)
        traceWind(*frame.snapshot->winds, streamlines);
    if (wind_.entity != nullptr)
        wind_.entity->setEnabled(traced_ && lineOpacity_ > 0);
    if (withGround || frame.scenery.latest != drawn_.scenery.latest)
        objects_.showMoving(frame);
    constexpr double secondsPerLoop = 1200; // A float holds no more to the millisecond.
    engine_.set("seconds",
                frame.view.blowing == Blowing::Animated ? float(std::fmod(frame.seconds, secondsPerLoop)) : 0.0F);
    constexpr double secondsPerStreak = 2.5;
    const bool animated = streamlines.mode == StreamlineMode::Animated;
    engine_.set("phase", animated ? float(std::fmod(frame.seconds / secondsPerStreak, 1)) : -1.0F);
    drawn_ = frame;
    return withGround;
}

Scene::Ground Scene::draw(const Frame& frame) {
    const bool changed = show(frame);
    const bool withGround = std::exchange(nextRow_, std::nullopt) || changed;
    engine_.draw({frame.part().size(), frame.quality.resolution, withGround ? Pieces::All : Pieces::None,
                  frame.quality.fine, changed && objects_.hasNewShadows()});
    return withGround ? Ground::Drawn : Ground::Same;
}

Scene::Ground Scene::drawSlice(const Frame& frame) {
    constexpr double secondsPerBand = 0.025;
    constexpr int fewestRows = 16;
    const int height = frame.part().height();
    OffscreenEngine::Work work{frame.part().size(), frame.quality.resolution, Pieces::None, frame.quality.fine, false};
    if (show(frame)) {
        work.ground = Pieces::Depth;
        work.casting = objects_.hasNewShadows();
        nextRow_ = 0;
        secondsShading_ = 0;
    } else if (nextRow_ && *nextRow_ < height) {
        work.ground = Pieces::Band;
        work.firstRow = *nextRow_;
        work.rows = std::max(int(std::ceil(height / std::ceil(secondsToShade_ / secondsPerBand))), fewestRows);
        *nextRow_ += work.rows;
    } else if (std::exchange(nextRow_, std::nullopt)) {
        work.ground = Pieces::Finish;
    }
    QElapsedTimer stopwatch;
    stopwatch.start();
    engine_.draw(work);
    if (work.ground == Pieces::Band)
        secondsShading_ += double(stopwatch.nsecsElapsed()) / 1e9;
    if (work.ground == Pieces::Finish)
        secondsToShade_ = secondsShading_;
    return nextRow_ ? Ground::Unfinished : work.ground == Pieces::Finish ? Ground::Drawn : Ground::Same;
}

} // namespace khamsin
