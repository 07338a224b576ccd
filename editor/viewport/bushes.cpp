#include "editor/viewport/bushes.h"

#include "core/support/easing.h"
#include "core/support/random.h"

namespace khamsin {

std::vector<QVector4D> placeBushes(const Snapshot& snapshot, const Camera& camera, QSize view, int most) {
    const Grid* plants = snapshot.factor(Layer::Vegetation);
    if (plants == nullptr || camera.flat)
        return {};
    const MapGeometry& map = snapshot.map;
    const double height = std::max(snapshot.settings.plants.height, 0.05);
    const double plot = 2.2 * height; // Each square of this side may hold one.
    const double reach =
        std::min(height / camera.metresPerPixel(1.5F, view), std::min(2.2 * std::sqrt(most), 200.0) * plot);
    const double water = snapshot.settings.water.level.value_or(snapshot.heights.min);
    const QVector3D eye = camera.eye();
    if (eye.y() > snapshot.heights.max + reach)
        return {};
    const QMatrix4x4 toClip = camera.viewProjection(map, view);
    const Point first = map.clamped({eye.x() - reach, eye.z() - reach}) * (1 / plot);
    const Point last = map.clamped({eye.x() + reach, eye.z() + reach}) * (1 / plot);

    std::vector<std::pair<float, QVector4D>> found;
    for (auto y = std::int64_t(first.south); double(y + 1) < last.south; ++y) {
        for (auto x = std::int64_t(first.east); double(x + 1) < last.east; ++x) {
            const Point place = Point{double(x) + randomUnit({x, y}), double(y) + randomUnit({x, y, 1})} * plot;
            const float cover = valueAt(*plants, map, place.east, place.south);
            if (cover * cover <= randomUnit({x, y, 2}))
                continue;
            const QVector3D root(float(place.east), snapshot.heightAt(place), float(place.south));
            const QVector4D clip = toClip * QVector4D(root, 1);
            const float size = randomUnit({x, y, 3});
            if (std::max(std::abs(clip.x()), std::abs(clip.y())) < clip.w() + 6 * height && root.y() >= water &&
                root.distanceToPoint(eye) < reach)
                found.emplace_back(
                    root.distanceToPoint(eye),
                    QVector4D(root.x(), root.z(), float(height) * (0.45F + 0.8F * size * size), randomUnit({x, y, 4})));
        }
    }
    std::ranges::sort(found, {}, &std::pair<float, QVector4D>::first);
    const float farthest = std::ssize(found) > most ? found[most].first : float(reach);
    found.resize(std::min<std::size_t>(found.size(), most));
    std::vector<QVector4D> bushes;
    for (auto [range, bush] : found) {
        // They dwindle, so that no line shows where they end.
        bush.setZ(bush.z() * (1 - ease(0.7F * farthest, farthest, range)));
        bushes.push_back(bush);
    }
    return bushes;
}

} // namespace khamsin
