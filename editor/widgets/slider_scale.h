#pragma once

#include "core/settings/parameter.h"

namespace khamsin {

/// Spreads a parameter's range over the notches of a slider, evenly or by ratios, with a round value at each.
class SliderScale {
public:
    static constexpr int mostDecimals = 4;

    /// The parameter must outlive it.
    explicit SliderScale(const Parameter& parameter) : parameter_(parameter) {}

    int notchOf(double value) const;
    double valueOf(int notch) const;
    /// How many notches make this share of the range; but one, where each notch is a whole unit.
    int notchesIn(double share) const;
    bool movesByRatios() const;
    /// The power of ten that values near this one are rounded to.
    double grain(double value) const;

private:
    bool isLargeCount() const;
    bool countsInUnits() const;
    bool isLogarithmic() const;
    /// A value on the scale along which the slider moves evenly.
    double warped(double value) const;

    const Parameter& parameter_;
};

} // namespace khamsin
