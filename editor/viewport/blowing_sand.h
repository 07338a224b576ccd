#pragma once

#include "editor/viewport/frame.h"
#include "editor/viewport/scene_parts.h"

namespace khamsin {

/// How much of the wind a view shows, each from 0 to 1. All of it fades as the camera leaves the ground.
struct Weather {
    Point way{1, 0};  ///< That the wind blows, on the whole.
    float breeze = 0; ///< What sways plants.
    float sand = 0;   ///< What flies near the ground.
    float storm = 0;

    /// The share of the light that a metre of the air takes.
    float dustiness() const { return storm * storm / 55; }
};

Weather weatherIn(const Frame& frame);

/// Up to `most` places on the brinks in view, nearest first: east, the height, south, and the metres that each spans.
std::vector<QVector4D> findBrinks(const Snapshot& snapshot, const Camera& camera, Point way, int most);

/// Draws grains around the eye, plumes from brinks, and sand that streams over the ground. The shaders move them.
class BlowingSand {
public:
    explicit BlowingSand(OffscreenEngine& engine) : engine_(engine) {}

    void show(const Frame& frame, const Weather& weather);
    bool isShown() const { return shown_; }

private:
    OffscreenEngine& engine_;
    Part streamers_;
    Part billows_; // With the streamers.
    Part plumes_;
    Part grains_;
    bool shown_ = false;
};

} // namespace khamsin
