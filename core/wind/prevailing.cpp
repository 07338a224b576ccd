#include "core/wind/prevailing.h"

namespace khamsin {

Rose prevailingWinds(const WindSettings& wind) {
    if (wind.regime != WindRegime::ByRose)
        return {wind.regime == WindRegime::Steady ? Wind{wind.from, wind.speed} : windAtLatitude(wind, wind.latitude)};
    Rose rose = wind.rose;
    std::erase_if(rose, [](const Wind& each) { return each.share == 0; });
    const double total = totalShare(rose);
    for (Wind& each : rose)
        each.share /= total;
    return rose;
}

Wind windAtLatitude(const WindSettings& wind, double latitude) {
    const double northern = valueOn(wind.bearingCurve, std::abs(latitude));
    return {latitude >= 0 ? northern : std::fmod(540 - northern, 360),
            wind.speed * valueOn(wind.speedCurve, std::abs(latitude))};
}

double latitudeSpan(const Settings& settings) {
    return settings.wind.regime == WindRegime::ByLatitude && settings.map.edges == Edges::Open
               ? settings.wind.latitudeSpan
               : 0;
}

Rose strongestWinds(const Settings& settings) {
    const WindSettings& wind = settings.wind;
    Rose winds = prevailingWinds(wind);
    const double reach = latitudeSpan(settings) / 2;
    if (reach == 0)
        return winds;
    const auto consider = [&](double latitude) {
        const double onMap = std::clamp(latitude, wind.latitude - reach, wind.latitude + reach);
        winds[0].speed = std::max(winds[0].speed, windAtLatitude(wind, onMap).speed);
    };
    for (const CurvePoint& point : wind.speedCurve)
        for (const double latitude : {point.latitude, -point.latitude})
            consider(latitude);
    return winds;
}

} // namespace khamsin
