#pragma once

#include "core/desert/tracks.h"
#include "editor/viewport/camera.h"

namespace khamsin {

/// A person on the ground.
struct Walker {
    static constexpr double walkingSpeed = 1.4; ///< In m/s.
    static constexpr double runningSpeed = 4.5;
    static constexpr double stride = 0.7; ///< Metres from one print to the next.

    Point at;
    double bearing = 0;
    double pitch = 0;
    double sincePrint = 0;
    bool leftIsNext = true;

    /// Goes this many metres ahead and to the right, or as far as cliffs, deep water and the map's edge allow. Returns
    /// the footprints.
    std::vector<Track> walk(const Snapshot& ground, double ahead, double right);
    /// In degrees, to the right and downwards.
    void look(double turn, double tilt);
    Camera cameraOn(const Snapshot& ground) const;
};

} // namespace khamsin
