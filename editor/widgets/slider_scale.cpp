#include "editor/widgets/slider_scale.h"

#include <cmath>

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

constexpr int notches = 400;

} // namespace

bool SliderScale::isLargeCount() const {
    return parameter_.kind == Kind::Integer && parameter_.max > notches;
}

bool SliderScale::countsInUnits() const {
    return (parameter_.kind == Kind::Integer && !isLargeCount()) || parameter_.isCompass();
}

bool SliderScale::isLogarithmic() const {
    return parameter_.kind == Kind::Logarithmic || (isLargeCount() && parameter_.min > 0);
}

bool SliderScale::movesByRatios() const {
    return parameter_.kind == Kind::Logarithmic || parameter_.kind == Kind::Wide || isLargeCount();
}

double SliderScale::warped(double value) const {
    return isLogarithmic() ? std::log(value) : movesByRatios() ? std::asinh(value) : value;
}

double SliderScale::grain(double value) const {
    const double finest = isLargeCount() ? 10 : isLogarithmic() ? parameter_.min : 1;
    const double size =
        movesByRatios() ? std::max(std::abs(value), finest) / 10 : (parameter_.max - parameter_.min) / 40;
    return std::pow(10, std::floor(std::log10(size)));
}

int SliderScale::notchesIn(double share) const {
    return countsInUnits() ? 1 : qRound(notches * share);
}

int SliderScale::notchOf(double value) const {
    const double low = warped(parameter_.min);
    const double share =
        (warped(std::clamp(value, parameter_.min, parameter_.max)) - low) / (warped(parameter_.max) - low);
    return qRound(countsInUnits() ? value : notches * share);
}

double SliderScale::valueOf(int notch) const {
    if (countsInUnits())
        return notch;
    const double even = std::lerp(warped(parameter_.min), warped(parameter_.max), double(notch) / notches);
    const double value = isLogarithmic() ? std::exp(even) : movesByRatios() ? std::sinh(even) : even;
    const double rounded = std::round(value / grain(value)) * grain(value);
    return std::clamp(QString::number(rounded, 'f', mostDecimals).toDouble() + 0.0, parameter_.min, parameter_.max);
}

} // namespace khamsin
