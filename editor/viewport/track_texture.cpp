#include "editor/viewport/track_texture.h"

#include "editor/viewport/ground_textures.h"
#include "editor/viewport/picking.h"
#include "editor/viewport/scene_parts.h"

namespace khamsin {
namespace {

// ground.frag has these too.
constexpr int side = 768;
constexpr double coarsening = 4;

constexpr double finestSpacing = 0.0125;
constexpr double coarsestPixel = 0.35; // Past this, no trail would show.

Watch squareFor(const Foreground& foreground, int level) {
    const double doublings = std::max(std::floor(std::log2(foreground.pixel / finestSpacing) + 0.5), 0.0);
    const double halfSide = finestSpacing * std::exp2(doublings) * std::pow(coarsening, level) * side / 2;
    return foreground.pixel > coarsestPixel ? Watch() : Watch{foreground.middleFor(halfSide), halfSide};
}

} // namespace

Watch watchFor(const Snapshot& snapshot, const Camera& camera, QSizeF view) {
    return squareFor(Foreground(snapshot, camera, view), TrackTexture::levels - 1);
}

bool haveFaded(std::span<const Track> tracks, double before, double now, std::optional<double> lifetime) {
    constexpr float noticeable = 0.05F;
    return before != now && std::ranges::any_of(tracks, [&](const Track& track) {
               return std::abs(freshnessOf(track, before, lifetime) - freshnessOf(track, now, lifetime)) > noticeable;
           });
}

void TrackTexture::show(const Frame& frame) {
    const ScenerySnapshot* scenery = frame.scenery.settled.get();
    shown_ = scenery != nullptr && !scenery->tracks->empty() && frame.snapshot->analysis == Analysis::None;
    if (!shown_)
        return;
    const Foreground foreground(*frame.snapshot, frame.camera, frame.size);
    shown_ = foreground.pixel <= coarsestPixel;
    if (!shown_)
        return;
    if (texture_ == nullptr) {
        texture_ = addTexture(engine_, "imprint", true);
        texture_->setSize(side, levels * side);
    }
    for (int i = 0; i < levels; ++i) {
        Level level{squareFor(foreground, i), {}, scenery->seconds};
        const auto [middle, halfSide] = level.square;
        std::ranges::copy_if(*scenery->tracks, std::back_inserter(level.tracks),
                             [square = level.square](const Track& track) {
                                 const Point offset = track.at() - square.middle;
                                 return std::max(std::abs(offset.east), std::abs(offset.south)) <
                                        square.halfSide + track.length + track.width;
                             });
        Level& kept = levels_[i];
        if (level.square == kept.square && level.tracks == kept.tracks &&
            !haveFaded(level.tracks, kept.seconds, level.seconds, scenery->lifetime))
            continue;
        const double spacing = 2 * halfSide / side;
        const Window window{middle - Point{halfSide, halfSide}, {spacing, spacing}, {side, side}};
        const Grid depths = imprintOf(level.tracks, window, level.seconds, scenery->lifetime);
        uploadRows(texture_, i * side, {side, side}, depths[0]);
        engine_.set(QString("imprintSquare%1").arg(i), QVector3D(vectorOf(window.corner), float(spacing)));
        kept = std::move(level);
    }
}

} // namespace khamsin
