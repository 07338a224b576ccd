#include "core/sand/dusting.h"

#include "core/grid/per_sample.h"

namespace khamsin {
namespace {

double shareFor(double depth, double cell) {
    constexpr double mostInTheAir = 1.0 / 3;
    constexpr double leastShare = 0.01;
    return std::clamp(mostInTheAir * depth / fullLoad(cell), leastShare, 1.0);
}

} // namespace

double meanDepth(const Desert& desert) {
    return (sumOf(desert.layer(Layer::Sand)) + sumOf(desert.layer(Layer::MovingSand))) / desert.map().size.samples();
}

Dusting::Dusting(const Desert& desert) {
    const Grid& laid = desert.layer(Layer::StartingSand);
    const double total = sumOf(laid);
    // The depth of the sheet that the mean grain lies in, so that a few deep piles are not taken for a dusting.
    laid_ = total > 0 ? shareFor(sumOf(mapped(std::multiplies<>(), laid, laid)) / total, desert.map().cell) : 1;
}

float Dusting::loadShare(const Desert& desert) const {
    return wasLaid() ? float(std::max(laid_, shareFor(meanDepth(desert), desert.map().cell))) : 1;
}

} // namespace khamsin
