#include "editor/viewport/blowing_sand.h"

#include "core/simulation/air.h"
#include "core/support/easing.h"
#include "editor/viewport/picking.h"

namespace khamsin {

Weather weatherIn(const Frame& frame) {
    const Snapshot& snapshot = *frame.snapshot;
    const auto ceiling = float(std::min(0.3 * snapshot.map.longestSide(), 160.0));
    const float nearness = 1 - ease(0.2F * ceiling, ceiling, clearanceOf(snapshot, frame.camera));
    if (frame.view.blowing == Blowing::Off || snapshot.analysis != Analysis::None || nearness == 0)
        return {};
    const auto* air = reinterpret_cast<const std::uint8_t*>(snapshot.air.constData());
    const auto each = 1 / (255 * float(snapshot.airSize.samples()));
    float speed = 0;
    float saturation = 0;
    Point way;
    for (qsizetype i = 0; i < snapshot.air.size(); i += 4) {
        speed += each * Air::fastest * float(air[i + 1]);
        saturation += each * float(air[i + 2]);
        way = way + wayOfAir(air[i]);
    }
    const float laden = nearness * ease(0.0F, 0.08F, saturation);
    return {way * (1 / (way.length() + 1e-9)), nearness * ease(0.5F, 12.0F, speed),
            laden * std::clamp((speed - 5) / 15, 0.0F, 1.0F), laden * ease(13.0F, 22.0F, speed)};
}

std::vector<QVector4D> findBrinks(const Snapshot& snapshot, const Camera& camera, Point way, int most) {
    constexpr int reach = 110; // In steps, each way.
    const double step = std::max(snapshot.closeUp ? snapshot.map.cell : snapshot.spacing().east, 1.0);
    const QVector3D eye = camera.eye();
    const QVector3D forward = camera.forward();
    const Point middle{std::round(eye.x() / step), std::round(eye.z() / step)};
    std::vector<QVector4D> brinks;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const Point place = (middle + Point{double(x), double(y)}) * step;
            if (x * x + y * y > reach * reach || float(x) * forward.x() + float(y) * forward.z() < -8 ||
                snapshot.map.clamped(place + way * (2 * step)) != place + way * (2 * step) ||
                !snapshot.map.contains(place.east, place.south))
                continue;
            const float height = snapshot.heightAt(place);
            const auto riseTo = [&](double steps) {
                return (snapshot.heightAt(snapshot.map.clamped(place + way * (steps * step))) - height) /
                       std::abs(steps * step);
            };
            if (riseTo(2) < -0.3 && riseTo(-1) < 0.2 &&
                valueAt(snapshot.sand, snapshot.map, place.east, place.south) > 0.2F)
                brinks.emplace_back(float(place.east), height, float(place.south), float(step));
        }
    }
    std::ranges::stable_sort(brinks, {},
                             [&](const QVector4D& brink) { return (brink.toVector3D() - eye).lengthSquared(); });
    brinks.resize(std::min<std::size_t>(brinks.size(), most));
    return brinks;
}

void BlowingSand::show(const Frame& frame, const Weather& weather) {
    constexpr auto stage = OffscreenEngine::Stage::Overlay;
    constexpr int grainsInABatch = 1000;
    constexpr int puffsInAPlume = 5; // As in plume.vert.
    using Instances = std::vector<QVector4D>;
    shown_ = weather.sand > 0;
    engine_.set("windWay", vectorOf(weather.way));
    engine_.set("breeze", weather.breeze);
    engine_.set("flyingSand", weather.sand);
    // A view that is struggling to keep up does without the layer that fills the screen.
    const bool streaming = shown_ && frame.quality.resolution > 0.5F;
    const bool stormy = weather.storm > 0;
    streamers_.show(Instances(streaming && !stormy ? 1 : 0),
                    [this] { return addPart(engine_, stage, "screen", "streamers", screenMesh()); });
    billows_.show(Instances(streaming && stormy ? 1 : 0),
                  [this] { return addPart(engine_, stage, "screen", "streamers", screenMesh(), {"STORM"}); });
    plumes_.show(shown_ ? findBrinks(*frame.snapshot, frame.camera, weather.way, std::min(frame.quality.patches, 900))
                        : Instances(),
                 [this] { return addPart(engine_, stage, "plume", "plume", spriteMesh(puffsInAPlume)); });
    // Each batch fills a box around the eye: its side, and where its grains start in it.
    Instances batches;
    const int count = shown_ ? std::clamp(int(weather.sand * float(frame.quality.patches) / 70), 2, 16) : 0;
    for (int i = 0; i < count; ++i)
        batches.emplace_back(i % 2 == 0 ? 9 : 24, 0.618F * float(i), 0.377F * float(i), 0);
    grains_.show(batches, [this] { return addPart(engine_, stage, "grain", "grain", spriteMesh(grainsInABatch)); });
}

} // namespace khamsin
