#include "core/sand/size_selection.h"

#include "core/grid/level_shares.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"

#include <cmath>

namespace khamsin {
namespace {

constexpr float growthGain = 2.5F;
constexpr float wearGain = 11;
constexpr float hillGain =
    6; // Gives back much of the wear for forms as broad as hills, so that sand can lie in basins.
constexpr float hillPerWear = 4;

/// The cell of the level at which dunes of this size are worn; both are in map cells. Fitted to measured spacings.
float wearCell(float duneCells) {
    return 0.25F * duneCells + 1.3F;
}

/// What a unit slope along the wind adds to the speed-up, by level; empty where it is nothing.
std::vector<Grid> slopeGains(const Pyramid& pyramid, const Grid& duneCells, float rampSlope) {
    // A steep ramp makes tall dunes, whose long shadows push them apart.
    const float rampFactor = std::min(1.0F, std::pow(rampSlope / 0.21F, -0.35F));
    std::vector<Grid> gains{Grid(pyramid.size(0), growthGain)};
    const auto addAt = [&](float timesWearCell, float gain) {
        const std::vector<Grid> shares = levelShares(
            pyramid, mapped([=](float cells) { return timesWearCell * rampFactor * wearCell(cells); }, duneCells));
        gains.resize(std::max(gains.size(), shares.size()));
        for (std::size_t level = 0; level < shares.size(); ++level) {
            if (gains[level].empty())
                gains[level] = Grid(shares[level].size());
            if (!shares[level].empty())
                setEach(
                    gains[level], [=](float sum, float share) { return sum + gain * share; }, gains[level],
                    shares[level]);
        }
    };
    addAt(1, -wearGain);
    addAt(hillPerWear, hillGain);
    return gains;
}

} // namespace

SizeSelection::SizeSelection(Pyramid& pyramid, const Grid& duneCells, const VectorGrid& wind, const Grid& bedrock,
                             float rampSlope) {
    for (const Grid& gain : slopeGains(pyramid, duneCells, rampSlope)) {
        const auto times = [&](const Grid& component) {
            return mapped(std::multiplies<>(), gain, resample(component, gain.size(), pyramid.map().edges));
        };
        gains_.push_back(gain.empty() ? VectorGrid{} : VectorGrid{times(wind.east), times(wind.south)});
    }
    slopes_.resize(gains_.size());
    std::vector<Grid> rock(gains_.size());
    pyramid.blur(bedrock, rock);
    rockResponse_ = responseTo(pyramid, rock);
}

const Grid& SizeSelection::responseTo(const Pyramid& pyramid, const std::vector<Grid>& blurs) {
    return pyramid.collapse(levelCount() - 1, sums_, [&](int level, Grid& sum) {
        if (gains_[level].east.empty())
            return;
        measureSlopes(blurs[level], pyramid.map(), slopes_[level]);
        const auto addClimb = [](float total, float east, float south, float eastGain, float southGain) {
            return total + east * eastGain + south * southGain;
        };
        setEach(sum, addClimb, sum, slopes_[level].east, slopes_[level].south, gains_[level].east, gains_[level].south);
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
