#include "core/settings/places.h"

#include "core/support/error.h"
#include "core/support/text.h"

#include <QLocale>
#include <QStringList>

namespace khamsin {
namespace {

constexpr const char* nowhere = "none";

bool isNowhere(const QString& text) {
    return text.trimmed().isEmpty() || text.trimmed() == nowhere;
}

/// Empty unless all are numbers in range.
std::vector<double> numbersIn(const QString& text) {
    std::vector<double> numbers;
    for (const QString& word : text.split(',')) {
        bool parsed = false;
        numbers.push_back(word.toDouble(&parsed));
        if (!parsed || !(std::abs(numbers.back()) <= farthestPlace))
            return {};
    }
    return numbers;
}

QString exactText(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

} // namespace

std::optional<Point> pointFrom(const QString& text, const QString& key) {
    if (isNowhere(text))
        return std::nullopt;
    const std::vector<double> numbers = numbersIn(text);
    if (numbers.size() != 2)
        throw UsageError(
            Core::tr("%1 must be X,Y in metres east and south, such as 120,80.5, not \"%2\".").arg(key, text));
    return Point{numbers[0], numbers[1]};
}

Path pathFrom(const QString& text, const QString& key) {
    Path path;
    for (const QString& part : text.split(';')) {
        if (isNowhere(part))
            continue;
        std::vector<double> numbers = numbersIn(part);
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

QString textOf(std::optional<Point> point) {
    return point ? exactText(point->east) + ',' + exactText(point->south) : nowhere;
}

QString textOf(const Path& path) {
    QStringList parts;
    for (const PathPoint& point : path)
        parts << textOf(point.at) + ',' + exactText(point.pressure);
    return path.empty() ? nowhere : parts.join(';');
}

double tidied(double metres, const MapGeometry& map) {
    return QString::number(metres, 'f', std::max(0, 1 - int(std::floor(std::log10(map.cell))))).toDouble() + 0.0;
}

Point tidied(Point place, const MapGeometry& map) {
    return {tidied(place.east, map), tidied(place.south, map)};
}

} // namespace khamsin
