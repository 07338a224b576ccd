#pragma once

#include "core/tracks/imprint.h"
#include "editor/viewport/frame.h"
#include "editor/viewport/offscreen_engine.h"

namespace khamsin {

/// The square whose tracks a view can show. It is empty from too far away.
Watch watchFor(const Snapshot& snapshot, const Camera& camera, QSizeF view);

/// Keeps the depth of the tracks around a view's foreground in a texture, as squares that are each coarser and wider
/// than the last.
class TrackTexture {
public:
    static constexpr int levels = 3;

    explicit TrackTexture(OffscreenEngine& engine) : engine_(engine) {}

    void show(const Frame& frame);
    bool isShown() const { return shown_; }

private:
    struct Level {
        Watch square;
        std::vector<Track> tracks;
        double seconds = 0;
    };

    OffscreenEngine& engine_;
    Qt3DRender::QAbstractTexture* texture_ = nullptr;
    std::array<Level, levels> levels_;
    bool shown_ = false;
};

/// Whether any of the tracks looks different at the one time than at the other.
bool haveFaded(std::span<const Track> tracks, double before, double now, std::optional<double> lifetime);

} // namespace khamsin
