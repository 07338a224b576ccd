#include "core/settings/series.h"

#include "core/settings/number_text.h"
#include "core/support/error.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace khamsin {

Rose roseFrom(const QString& text, const QString& key) {
    Rose rose;
    for (const QString& part : text.split(',')) {
        const std::vector<double> numbers = numbersIn(part, ':');
        if (numbers.size() != 3 || std::ranges::min(numbers) < 0 || numbers[0] > 360 || numbers[1] > Wind::fastest)
            throw UsageError(Core::tr("Each wind in %1 must be FROM:SPEED:SHARE, such as 270:10:1, with a bearing from "
                                      "0 to 360 and a speed from 0 to %2 m/s; not \"%3\".")
                                 .arg(key, exactText(Wind::fastest), part));
        rose.push_back({numbers[0], numbers[1], numbers[2]});
    }
    if (rose.size() > mostWinds)
        throw UsageError(Core::tr("%1 may have up to %2 winds, not %3.").arg(key).arg(mostWinds).arg(rose.size()));
    if (totalShare(rose) == 0)
        throw UsageError(Core::tr("At least one wind in %1 needs a share above 0.").arg(key));
    return rose;
}

QString textOf(const Rose& rose) {
    QStringList parts;
    for (const Wind& wind : rose)
        parts << exactText(wind.from) + ':' + exactText(wind.speed) + ':' + exactText(wind.share);
    return parts.join(',');
}

double totalShare(const Rose& rose) {
    double total = 0;
    for (const Wind& wind : rose)
        total += wind.share;
    return total;
}

Curve curveFrom(const QString& text, double min, double max, const QString& key) {
    Curve curve;
    for (const QString& part : text.split(',')) {
        const std::vector<double> numbers = numbersIn(part, ':');
        if (numbers.size() != 2 || numbers[0] < 0 || numbers[0] > 90 || numbers[1] < min || numbers[1] > max)
            throw UsageError(Core::tr("Each point of %1 must be LATITUDE:VALUE, with a latitude from 0 to 90 and a "
                                      "value from %2 to %3; not \"%4\".")
                                 .arg(key, exactText(min), exactText(max), part));
        curve.push_back({numbers[0], numbers[1]});
    }
    std::ranges::stable_sort(curve, {}, &CurvePoint::latitude);
    return curve;
}

QString textOf(const Curve& curve) {
    QStringList parts;
    for (const CurvePoint& point : curve)
        parts << exactText(point.latitude) + ':' + exactText(point.value);
    return parts.join(',');
}

double valueOn(const Curve& curve, double latitude) {
    const auto after = std::ranges::upper_bound(curve, latitude, {}, &CurvePoint::latitude);
    if (after == curve.begin() || after == curve.end())
        return after == curve.end() ? curve.back().value : after->value;
    const CurvePoint& before = *(after - 1);
    return std::lerp(before.value, after->value, (latitude - before.latitude) / (after->latitude - before.latitude));
}

} // namespace khamsin
