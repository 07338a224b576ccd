// w = prevailing − k blur(∇ground) + diversion + wakes. One downhill push slows the air on the way up, speeds it on the
// way down and turns it aside; the blur keeps it from bouncing off cliffs. Beyond an open edge the slope is taken to
// continue.
#include "core/wind/wind_field.h"
#include "core/wind/obstacles.h"

#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/wind/diversion.h"
#include "core/wind/prevailing.h"
#include "core/wind/wakes.h"

namespace khamsin {
namespace {

constexpr double pushPerSlope = 3;
constexpr float strongestPush = 0.7F;
constexpr double mostBlocking = 0.9;
constexpr float wakeSlowing = 0.2F;
constexpr float leastHeadway = 0.15F; // So that the ground never stops the wind or turns it back.

VectorGrid largeScaleSlopes(const Grid& rock, float floor, const MapGeometry& map, double smoothing, GridSize size) {
    // A wide blur is done on a grid coarse enough to make it a narrow one.
    constexpr double widestSigma = 3;
    const double sigma = std::max(smoothing / map.cell, double(WindField::coarseness));
    const double coarseness = std::max(sigma / widestSigma, double(WindField::coarseness));
    const GridSize working = coarserSize(map.size, coarseness, map.edges);
    VectorGrid slopes;
    measureSlopes(mapped([=](float height) { return std::max(height, floor); }, resample(rock, working, map.edges)),
                  map, slopes);
    const Filter blur = Filter::gaussian(working, working, sigma / coarseness, map.edges);
    return {resample(blur(slopes.east), size, map.edges), resample(blur(slopes.south), size, map.edges)};
}

/// All that the ground does to any wind, on the wind's grid.
class Steering {
public:
    explicit Steering(const Desert& desert)
        : desert_(desert), map_(desert.map()), size_(coarserSize(map_.size, WindField::coarseness, map_.edges)),
          strength_(reduced(Layer::WindStrength)), turn_(reduced(Layer::WindTurn)) {
        const WindSettings& wind = desert.settings().wind;
        const Blocks blocks(obstaclesOf(desert), map_);
        Grid raised = blocks.empty() ? Grid() : desert.layer(Layer::Bedrock);
        blocks.raise(raised);
        const Grid& rock = blocks.empty() ? desert.layer(Layer::Bedrock) : raised;
        const std::optional<double> level = desert.settings().water.level;
        const float floor = level ? float(*level) : std::numeric_limits<float>::lowest();
        if (level)
            speedUpOverWater(floor);
        push_ = largeScaleSlopes(rock, floor, map_, wind.smoothing, size_);
        const auto push = [gain = float(pushPerSlope * wind.terrain)](float slope, float otherSlope) {
            const float scale = gain / strongestPush;
            return -gain * slope / std::sqrt(1 + scale * scale * (slope * slope + otherSlope * otherSlope));
        };
        push_ = {mapped(push, push_.east, push_.south), mapped(push, push_.south, push_.east)};
        diversion_ = divertAround(rock, floor, map_, wind.significantHeight, mostBlocking * std::sqrt(wind.terrain));
        if (diversion_)
            for (VectorGrid* added : {&diversion_->ofEastward, &diversion_->ofSouthward})
                *added = {resample(added->east, size_, map_.edges), resample(added->south, size_, map_.edges)};
    }

    WindField steer(const Wind& flat) const {
        WindField field{map_, flat, {Grid(size_), Grid(size_)}};
        const WindSettings& settings = desert_.settings().wind;
        const double span = latitudeSpan(desert_.settings());
        if (diversion_)
            field.wake =
                resample(wakesBehind(diversion_->blocked, map_, downwind(flat.from), settings.significantHeight), size_,
                         map_.edges);
        forEachRow(size_, [&](int y) {
            const double latitude = settings.latitude + span * (0.5 - double(y) / (size_.height - 1));
            const Wind wind = span > 0 ? windAtLatitude(settings, latitude) : flat;
            steerRow(y, downwind(wind.from), flat.speed > 0 ? float(wind.speed / flat.speed) : 1, field);
        });
        return field;
    }

private:
    Grid reduced(Layer layer) const {
        return desert_.layer(layer).empty() ? Grid(size_, infoOf(layer).defaultValue)
                                            : resample(desert_.layer(layer), size_, map_.edges);
    }

    /// The sand as it was laid counts as land, so that a water table under dunes is not a sea.
    void speedUpOverWater(float level) {
        const Settings& settings = desert_.settings();
        const Grid wet = mapped([=](float rock, float sand) { return rock + sand < level ? 1.0F : 0.0F; },
                                reduced(Layer::Bedrock), reduced(Layer::StartingSand));
        const double sigma = settings.wind.smoothing / map_.cell / WindField::coarseness;
        setEach(
            strength_,
            [gain = float(1 / settings.water.landWind - 1)](float strength, float water) {
                return strength * (1 + gain * water);
            },
            strength_, blurred(wet, sigma, map_.edges));
    }

    void steerRow(int y, Vector2 along, float strength, WindField& field) const {
        for (int x = 0; x < size_.width; ++x) {
            float east = along.east + push_.east[y][x];
            float south = along.south + push_.south[y][x];
            if (diversion_) {
                const VectorGrid& ofEastward = diversion_->ofEastward;
                const VectorGrid& ofSouthward = diversion_->ofSouthward;
                east -= wakeSlowing * field.wake[y][x] * along.east;
                south -= wakeSlowing * field.wake[y][x] * along.south;
                east += along.east * ofEastward.east[y][x] + along.south * ofSouthward.east[y][x];
                south += along.east * ofEastward.south[y][x] + along.south * ofSouthward.south[y][x];
            }
            const float lacking = std::max(leastHeadway - east * along.east - south * along.south, 0.0F);
            east += lacking * along.east;
            south += lacking * along.south;
            const float turn = float(radians(1)) * turn_[y][x];
            const float scale = strength * strength_[y][x];
            const float ahead = turn == 0 ? scale : scale * std::cos(turn);
            const float aside = turn == 0 ? 0 : scale * std::sin(turn);
            field.relative.east[y][x] = ahead * east - aside * south;
            field.relative.south[y][x] = ahead * south + aside * east;
        }
    }

    const Desert& desert_;
    MapGeometry map_;
    GridSize size_;
    Grid strength_;
    Grid turn_;
    VectorGrid push_;
    std::optional<Diversion> diversion_;
};

} // namespace

Vector2 WindField::at(double x, double y) const {
    return {float(flat.speed) * valueAt(relative.east, map, x, y),
            float(flat.speed) * valueAt(relative.south, map, x, y)};
}

WindFields steerWinds(const Desert& desert) {
    const Steering steering(desert);
    WindFields fields;
    for (const Wind& wind : strongestWinds(desert.settings()))
        fields.push_back(steering.steer(wind));
    return fields;
}

std::vector<Layer> windLayers(const Settings& settings) {
    std::vector<Layer> layers{Layer::Bedrock, Layer::WindTurn, Layer::WindStrength};
    if (settings.water.level)
        layers.push_back(Layer::StartingSand);
    return layers;
}

} // namespace khamsin
