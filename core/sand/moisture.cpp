// Moisture is the greatest of three things: what was there, as it dries; what water and springs feed; and what the air
// brings from those. At 1 the sand is soaked, which is a quarter water by weight.
#include "core/sand/moisture.h"

#include "core/grid/filter.h"
#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/shadow.h"
#include "core/support/durations.h"

namespace khamsin {
namespace {

constexpr float capillaryRise = 1.5F; // In metres.
constexpr float dampnessOfHumidAir = 0.05F;

/// The moisture that water and springs keep the ground at.
class Feed {
public:
    explicit Feed(const Desert& desert)
        : desert_(desert), springs_(desert.layer(Layer::Springs), desert.map().size.width) {}

    /// Sets `row` to `function` of the moisture that is fed, and of `others`.
    template <class Function, class... Floats>
    void set(float* row, int y, Function function, const Floats*... others) const {
        const int width = desert_.map().size.width;
        const std::optional<double> level = desert_.settings().water.level;
        if (!level) {
            setRow(row, width, function, springs_[y], others...);
            return;
        }
        const auto withWater = [function, water = float(*level)](float spring, float rock, float sand, auto... rest) {
            const float near = std::clamp(1 - (rock - water + sand) * (1 / capillaryRise), 0.0F, 1.0F);
            return function(std::max(spring, near * near), rest...);
        };
        setRow(row, width, withWater, springs_[y], desert_.layer(Layer::Bedrock)[y], desert_.layer(Layer::Sand)[y],
               others...);
    }

private:
    const Desert& desert_;
    RowsOrZeros springs_;
};

} // namespace

bool hasMoisture(const Desert& desert) {
    return desert.settings().water.level || !desert.layer(Layer::Springs).empty() ||
           !desert.layer(Layer::Moisture).empty();
}

Grid airHumidity(const Desert& desert, double from) {
    const MapGeometry map = desert.map();
    const double reach = desert.settings().water.reach;
    const Feed feed(desert);
    Grid sources = Filter::linear(map.size, coarserSize(map.size, WindField::coarseness, map.edges), map.edges)
                       .ofRows([&](int y, float* row) { feed.set(row, y, [](float fed) { return fed; }); });
    // It falls off downwind just as a shadow does.
    const Grid plume = shadowEnvelope(std::move(sources), map, downwind(from), float(1 / reach));
    return blurred(plume, std::max(reach / 8 / map.cell / WindField::coarseness, 1.0), map.edges);
}

void advanceMoisture(Desert& desert, const Grid& humidity, double seconds) {
    const auto kept = float(std::exp(-seconds / secondsInADay / desert.settings().water.drying));
    const auto advanced = [=](float fed, float moisture, float air) {
        constexpr float dry = 1e-5F;
        const float wettest = std::max(std::max(kept * moisture, fed), dampnessOfHumidAir * air * air);
        return wettest < dry ? 0 : wettest;
    };
    Grid& moisture = desert.evolving(Layer::Moisture);
    const Feed feed(desert);
    Filter::linear(humidity.size(), moisture.size(), desert.map().edges).toRows(humidity, [&](int y, float* air) {
        feed.set(moisture[y], y, advanced, moisture[y], air);
    });
}

} // namespace khamsin
