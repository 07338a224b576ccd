#include "core/sand/size_selection.h"

#include "core/grid/level_shares.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/sand/model.h"

#include <cmath>

namespace khamsin {
namespace {

constexpr float growthGain = 2.5F;
constexpr float wearGain = 11;
constexpr float hillGain =
    6; // Gives back much of the wear for forms as broad as hills, so that sand can lie in basins.
constexpr float hillPerWear = 4;
// Outdoes the wear on forms broader than their riders, but only up to a slope that is gentle enough to carry those.
constexpr float carrierGain = 16;
constexpr float carryingSlope = 0.05F;
constexpr float crosswindSharpening = 2;

/// The cell of the level at which dunes of this size are worn; both are in map cells. Fitted to measured spacings.
float wearCell(float duneCells) {
    return 0.256F * duneCells + 1.1F;
}

/// What a unit slope along the wind adds to the speed-up, by level; empty where it is nothing.
struct SlopeGains {
    std::vector<Grid> plain;
    std::vector<Grid> gentle; ///< Acts only up to carryingSlope.
};

SlopeGains slopeGains(const Pyramid& pyramid, const Grid& duneCells, float riders, float rampSlope) {
    // A steep ramp makes tall dunes, whose long shadows push them apart.
    const float rampFactor = std::min(1.0F, std::pow(rampSlope / 0.21F, -0.26F));
    SlopeGains gains;
    gains.plain.emplace_back(pyramid.size(0), growthGain);
    const auto addAt = [&](std::vector<Grid>& levels, float timesSize, float timesWearCell, float gain) {
        const auto cellFor = [=](float cells) {
            return timesWearCell * rampFactor * wearCell(std::max(timesSize * cells, model::smallestDune));
        };
        const std::vector<Grid> shares = levelShares(pyramid, mapped(cellFor, duneCells));
        levels.resize(std::max(levels.size(), shares.size()));
        for (std::size_t level = 0; level < shares.size(); ++level) {
            if (levels[level].empty())
                levels[level] = Grid(shares[level].size());
            if (!shares[level].empty())
                setEach(
                    levels[level], [=](float sum, float share) { return sum + gain * share; }, levels[level],
                    shares[level]);
        }
    };
    if (riders > 0) {
        addAt(gains.plain, riders, 1, -wearGain);
        addAt(gains.gentle, riders, 2, carrierGain);
    }
    addAt(gains.plain, 1, 1, -wearGain);
    addAt(gains.plain, 1, hillPerWear, hillGain);
    gains.plain.resize(std::max(gains.plain.size(), gains.gentle.size()));
    gains.gentle.resize(gains.plain.size());
    return gains;
}

} // namespace

SizeSelection::SizeSelection(Pyramid& pyramid, const Grid& duneCells, float riders, const VectorGrid& wind,
                             const Grid& bedrock, float rampSlope) {
    const Edges edges = pyramid.map().edges;
    SlopeGains gains = slopeGains(pyramid, duneCells, riders, rampSlope);
    for (std::size_t index = 0; index < gains.plain.size(); ++index) {
        Level& level = levels_.emplace_back();
        level.gentleGain = std::move(gains.gentle[index]);
        level.gain = gains.plain[index].empty() ? Grid(level.gentleGain.size()) : std::move(gains.plain[index]);
        const GridSize size = level.gain.size();
        if (!level.gain.empty())
            level.wind = {resample(wind.east, size, edges), resample(wind.south, size, edges)};
        level.climb = level.bend = Grid(size);
    }
    std::vector<Grid> rock(levels_.size());
    pyramid.blur(bedrock, rock);
    rockResponse_ = responseTo(pyramid, rock);
}

void SizeSelection::Level::measureClimb(const Grid& blur, const MapGeometry& map, bool sharpened) {
    const auto along = [](float east, float south, float windEast, float windSouth) {
        return east * windEast + south * windSouth;
    };
    const auto across = [](float east, float south, float windEast, float windSouth) {
        return south * windEast - east * windSouth;
    };
    const auto differentiate = [&](const Grid& values, Grid& result, const auto& direction) {
        measureSlopes(values, map, slopes);
        setEach(result, direction, slopes.east, slopes.south, wind.east, wind.south);
    };
    differentiate(blur, climb, along);
    if (!sharpened)
        return;
    // A round blur sees less of a crest the more it slants, so dunes would escape the wear by turning from square to
    // the wind. Sharpening the blur across the wind makes slanting cost them instead.
    differentiate(climb, bend, across);
    differentiate(bend, bend, across);
    const auto cell = float(map.longestSide() / cellsSpanned(std::max(blur.width(), blur.height()), map.edges));
    const auto sharpen = [amount = crosswindSharpening * cell * cell](float value, float curve) {
        return value - amount * curve;
    };
    setEach(climb, sharpen, climb, bend);
}

const Grid& SizeSelection::responseTo(const Pyramid& pyramid, const std::vector<Grid>& blurs) {
    return pyramid.collapse(levelCount() - 1, sums_, [&](int index, Grid& sum) {
        Level& level = levels_[index];
        if (level.gain.empty())
            return;
        level.measureClimb(blurs[index], pyramid.map(), index > 0);
        const auto addClimb = [](float total, float gain, float climb) { return total + gain * climb; };
        setEach(sum, addClimb, sum, level.gain, level.climb);
        const auto addGentleClimb = [](float total, float gain, float climb) {
            return total + gain * std::min(climb, carryingSlope);
        };
        if (!level.gentleGain.empty())
            setEach(sum, addGentleClimb, sum, level.gentleGain, level.climb);
    });
}

void SizeSelection::addTo(Grid& speedUp, const Pyramid& pyramid, const std::vector<Grid>& surface) {
    // Only a slope that both the surface and the depth of sand have belongs to a dune: bare rock has the first alone,
    // and buried rock the second.
    const auto addCommonPart = [](float total, float ofSurface, float ofRock) {
        const float ofSand = ofSurface - ofRock;
        return total + std::max(std::min(ofSurface, ofSand), std::min(std::max(ofSurface, ofSand), 0.0F));
    };
    setEach(speedUp, addCommonPart, speedUp, responseTo(pyramid, surface), rockResponse_);
}

} // namespace khamsin
