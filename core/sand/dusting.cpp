#include "core/sand/dusting.h"

#include "core/grid/per_sample.h"

namespace khamsin {
namespace {

constexpr double mostInTheAir = 0.3;
constexpr double leastShare = 1e-4;

double shareFor(double depth, double cell) {
    return std::clamp(mostInTheAir * depth / fullLoad(cell), leastShare, 1.0);
}

} // namespace

double meanDepth(const Desert& desert) {
    return (sumOf(desert.layer(Layer::Sand)) + sumOf(desert.layer(Layer::MovingSand))) / desert.map().size.samples();
}

bool isSupplied(const Desert& desert) {
    return desert.map().edges == Edges::Open && desert.settings().sand.supply > 0;
}

std::optional<float> carriedLoadShare(const Desert& desert) {
    const auto found = desert.carried().find(loadShareName);
    if (found == desert.carried().end() || found->second.empty())
        return std::nullopt;
    return std::clamp(found->second[0][0], float(leastShare), 1.0F);
}

Dusting::Dusting(const Desert& desert)
    : wraps_(desert.map().edges == Edges::Wrap), laidVolume_(desert.volume(Layer::StartingSand)) {
    const Grid& laid = desert.layer(Layer::StartingSand);
    // The depth of the sheet that the mean grain lies in, so that a few deep piles are not taken for a dusting.
    if (laidVolume_ > 0)
        laidShare_ = shareFor(sumOf(mapped(std::multiplies<>(), laid, laid)) / sumOf(laid), desert.map().cell);
}

float Dusting::loadShare(const Desert& desert, std::optional<float> last) const {
    const double depth = meanDepth(desert);
    double share = std::max(laidShare_, shareFor(depth, desert.map().cell));
    // Once as much has blown in as was laid, there is no dusting left to keep.
    if (laidShare_ < 1 && isSupplied(desert))
        share = std::max(share, std::min(desert.clock.sandIn / laidVolume_, 1.0));
    // Sand cannot leave a wrapping map, so what is blown off a small pile would circle over bare rock for ever.
    const double aloft = sumOf(desert.layer(Layer::MovingSand)) / desert.map().size.samples();
    // Even a healthy barchan sheds a good part of itself that way, and is not to be slowed.
    const double allowed = laidShare_ < 1 ? mostInTheAir : 2.0 / 3;
    if (wraps_ && last && aloft > 0)
        share = std::min(share, *last * std::clamp(allowed * depth / aloft, 0.3, 1.25));
    return float(std::max(share, leastShare));
}

} // namespace khamsin
