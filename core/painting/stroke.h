#pragma once

#include "core/desert/desert.h"
#include "core/grid/region.h"
#include "core/settings/places.h"

#include <functional>

namespace khamsin {

enum class BrushAction { Raise, Lower, Smooth, Flatten, Noise, Stamp, Steer };

// Units, ranges and meanings are in brush.cpp.
struct Brush {
    Layer layer = Layer::Bedrock;
    BrushAction action = BrushAction::Raise;
    double size = 60;
    double strength = 0.5;
    double falloff = 0.8;
    double grain = 12;
    QString file;
    double height = 20;
    double angle = 0;
    int seed = 1;
    Path path;
};

/// Lays a brush's dabs evenly along a path that is given a point at a time.
class Stroke {
public:
    /// Told of each part of a layer just before it is written.
    using Witness = std::function<void(Layer, const Region&)>;

    /// Throws Error if a stamp's file cannot be read.
    explicit Stroke(Brush brush);

    /// The layers that a stroke of this brush may write.
    static std::vector<Layer> layersOf(const Brush& brush);

    /// The first point gets a dab, and so does one that repeats the last. A stamp is put down at every point.
    void extend(Desert& desert, const PathPoint& point, const Witness& witness);

private:
    void dab(Desert& desert, const PathPoint& point, const Witness& witness);
    /// What the dab would add to the layer at its full weight.
    Grid fullChange(const Desert& desert, const Disc& disc);
    Grid stampOver(const Disc& disc, float height);
    /// The layer, or for sand the surface of it.
    Grid surfaceOf(const Desert& desert, const Region& region) const;

    Brush brush_;
    Grid stamp_;        // From 0 to 1.
    Grid reducedStamp_; // To the map's cells, so that it does not alias.
    std::optional<PathPoint> last_;
    double sinceDab_ = 0;        // In metres along the path.
    std::optional<float> level_; // To flatten to, or to turn the wind by.
};

} // namespace khamsin
