#pragma once

#include "core/surface/resize.h"
#include "core/wind/wind_field.h"

#include <optional>

namespace khamsin {

/// Which way along the map the green of a normal map or a flow map points.
enum class Green { Up, Down };

/// A desert at the size of an export. What several layers need is worked out once, when the first asks for it.
class Survey {
public:
    /// The desert must outlive it. `resizing` is told how far the ground has been resized, and may stop that.
    Survey(const Desert& source, GridSize samples, Green greenWay = Green::Up, bool withTracks = false,
           Progress resizing = ignoreProgress)
        : desert(source), map(source.map()), size(samples), green(greenWay), baked(withTracks),
          resizing_(std::move(resizing)) {}
    explicit Survey(const Desert& source) : Survey(source, source.map().size) {}

    const Grid& layer(Layer which);
    const Grid& height();
    const WindField& wind();

    const Desert& desert;
    const MapGeometry map;
    const GridSize size;
    const Green green;
    const bool baked; ///< The tracks are pressed into its heights.

private:
    Progress resizing_;
    std::map<Layer, Grid> layers_;
    Grid height_;
    std::optional<WindField> wind_;
};

} // namespace khamsin
