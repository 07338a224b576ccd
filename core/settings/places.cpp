#include "core/settings/places.h"

#include "core/settings/number_text.h"
#include "core/support/error.h"
#include "core/support/text.h"

#include <QStringList>

namespace khamsin {

std::optional<Point> pointFrom(const QString& text, const QString& key) {
    if (isNone(text))
        return std::nullopt;
    const std::vector<double> numbers = numbersIn(text, ',');
    if (numbers.size() != 2)
        throw UsageError(
            Core::tr("%1 must be X,Y in metres east and south, such as 120,80.5, not \"%2\".").arg(key, text));
    return Point{numbers[0], numbers[1]};
}

Path pathFrom(const QString& text, const QString& key) {
    Path path;
    for (const QString& part : text.split(';')) {
        if (isNone(part))
            continue;
        std::vector<double> numbers = numbersIn(part, ',');
        if (numbers.size() == 2)
            numbers.push_back(1);
        if (numbers.size() != 3 || numbers[2] < 0 || numbers[2] > 1)
            throw UsageError(Core::tr("Each point of %1 must be X,Y in metres, or X,Y,PRESSURE with a pressure from 0 "
                                      "to 1, and end in a semicolon; \"%2\" is not.")
                                 .arg(key, part));
        path.push_back({{numbers[0], numbers[1]}, numbers[2]});
    }
    return path;
}

std::vector<Point> placesOf(const Path& path) {
    std::vector<Point> places;
    for (const PathPoint& point : path)
        places.push_back(point.at);
    return places;
}

QString textOf(std::optional<Point> point) {
    return point ? exactText(point->east) + ',' + exactText(point->south) : noneText;
}

QString textOf(const Path& path) {
    QStringList parts;
    for (const PathPoint& point : path)
        parts << textOf(point.at) + (point.pressure == 1 ? "" : ',' + exactText(point.pressure));
    return path.empty() ? noneText : parts.join(';');
}

double tidied(double metres, const MapGeometry& map) {
    return QString::number(metres, 'f', std::max(0, 1 - int(std::floor(std::log10(map.cell))))).toDouble() + 0.0;
}

Point tidied(Point place, const MapGeometry& map) {
    return {tidied(place.east, map), tidied(place.south, map)};
}

} // namespace khamsin
