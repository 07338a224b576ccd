#include "core/bedrock/scatter.h"

#include "core/desert/masking.h"
#include "core/support/easing.h"
#include "core/support/random.h"
#include "core/support/text.h"

#include <complex>
#include <numbers>

namespace khamsin {

std::vector<Site> scatterSites(const Desert& desert, const Scatter& scatter,
                               const std::function<bool(const Disc&)>& suits, ToolRun& run) {
    constexpr int tries = 50;
    const MapGeometry map = desert.map();
    const Grid mask = opennessOf(desert);
    const auto [narrowest, widest] = std::minmax(scatter.minDiameter, scatter.maxDiameter);
    if (scatter.minDiameter > scatter.maxDiameter)
        run.notes << Core::tr("The least diameter is above the greatest, so the two were swapped.");
    const int count = scatter.at ? 1 : scatter.count;
    std::vector<Site> sites;
    for (int index = 0; index < count; ++index) {
        checkIn(run.progress, 0);
        const auto key = std::int64_t(hashOf({scatter.seed, index}));
        const double radius =
            narrowest * std::pow(widest / narrowest, std::pow(randomUnit({key}), scatter.distribution)) / 2;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const Point place{map.widthMetres() * randomUnit({key, attempt, 0}),
                              map.heightMetres() * randomUnit({key, attempt, 1})};
            const Disc disc(map, scatter.at.value_or(place), radius);
            if (scatter.at ||
                ((mask.empty() || valueAt(mask, map, place.east, place.south) > randomUnit({key, attempt, 2})) &&
                 suits(disc))) {
                sites.push_back({disc, key});
                break;
            }
        }
    }
    if (const int missing = count - int(sites.size()); missing > 0)
        run.notes
            << Core::tr("%1 of %2 could not be placed: no ground that suits them was found.").arg(missing).arg(count);
    if (scatter.at && sites.front().disc.region.empty())
        run.notes << Core::tr("That place is off the map.");
    else if (scatter.at && !mask.empty() && valueAt(mask, map, scatter.at->east, scatter.at->south) == 0)
        run.notes << Core::tr("The mask protects that place.");
    std::ranges::stable_sort(sites, std::greater<>(), [](const Site& site) { return site.disc.radius; });
    return sites;
}

std::array<Parameter, 5> scatterParameters() {
    using Kind = Parameter::Kind;
    return {{
        textParameter(Kind::Place, "at", Core::tr("Place one at"),
                      Core::tr("Makes a single one here. With none, they are scattered.")),
        Parameter{"count", Core::tr("Count"), "", Kind::Integer, 1, 10000, Core::tr("How many are scattered.")}.onlyFor(
            "at", {"none"}),
        {"min-diameter", Core::tr("Least diameter"), "m", Kind::Logarithmic, 0.1, 100000,
         Core::tr("The width of the smallest.")},
        {"max-diameter", Core::tr("Greatest diameter"), "m", Kind::Logarithmic, 0.1, 100000,
         Core::tr("The width of the largest. On a wrapping map, none is wider than the map.")},
        {"distribution", Core::tr("Distribution"), "", Kind::Logarithmic, 0.2, 8,
         Core::tr("Over 1, large ones are rare. Under 1, small ones are.")},
    }};
}

RingNoise::RingNoise(std::int64_t key, int fewest, int most, double falloff) : values_(std::size_t(12 * most)) {
    double power = 0;
    for (int turns = fewest; turns <= most; ++turns) {
        const double height = std::pow(turns, -falloff);
        std::complex<double> wave = std::polar(height, 2 * std::numbers::pi * randomUnit({key, turns}));
        const std::complex<double> advance = std::polar(1.0, 2 * std::numbers::pi * turns / double(values_.size()));
        for (float& value : values_) {
            value += float(wave.real());
            wave *= advance;
        }
        power += height * height;
    }
    for (float& value : values_)
        value *= float(0.7 / std::sqrt(power));
}

float RingNoise::operator()(Point offset) const {
    const auto count = int(values_.size());
    const float at =
        (std::atan2(float(offset.south), float(offset.east)) / (2 * std::numbers::pi_v<float>)+1) * float(count);
    return mix(values_[int(at) % count], values_[(int(at) + 1) % count], at - float(int(at)));
}

} // namespace khamsin
