#pragma once

#include <QString>

#include <vector>

namespace khamsin {

// Lists of numbers, as users type them. The readers throw a UsageError that names `key`.

struct Wind {
    static constexpr double fastest = 40;

    double from = 270;
    double speed = 10;
    double share = 1; ///< Of the time, against the other winds' shares.

    bool operator==(const Wind&) const = default;
};
using Rose = std::vector<Wind>;
constexpr std::size_t mostWinds = 72;

/// Reads "FROM:SPEED:SHARE" one or more times, between commas.
Rose roseFrom(const QString& text, const QString& key = {});
QString textOf(const Rose& rose);
double totalShare(const Rose& rose);

struct CurvePoint {
    double latitude = 0;
    double value = 0;

    bool operator==(const CurvePoint&) const = default;
};
/// From the equator to a pole, in order.
using Curve = std::vector<CurvePoint>;

/// Reads "LATITUDE:VALUE" one or more times, between commas, with values from `min` to `max`.
Curve curveFrom(const QString& text, double min, double max, const QString& key = {});
QString textOf(const Curve& curve);
/// Straight between its points, and level beyond them.
double valueOn(const Curve& curve, double latitude);

} // namespace khamsin
