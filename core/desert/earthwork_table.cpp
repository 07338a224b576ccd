#include "core/desert/earthwork_table.h"

#include "core/support/text.h"
#include "core/support/unknown_name.h"

#include <QJsonArray>

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

ParameterTable<Earthwork> tableFor(const Earthwork& usual) {
    const bool pad = usual.kind == EarthworkKind::Pad;
    ParameterTable<Earthwork> table;
    table.add(&Earthwork::name,
              textParameter(
                  Kind::Text, "name", Core::tr("Name"),
                  Core::tr("With the name of a path that is already there, only the keys that are given change it.")));
    table.add(&Earthwork::points,
              textParameter(Kind::Points, "points", Core::tr("Points"),
                            pad ? Core::tr("The corners of the pad. One point makes a round pad, and two a strip.")
                                : Core::tr("The line runs smoothly through these.")));
    table.add(&Earthwork::width, {"width", Core::tr("Width"), "m", Kind::Logarithmic, 0.1, 10000,
                                  pad                ? Core::tr("The pad reaches half of this beyond its points.")
                                  : usual.isCarved() ? Core::tr("Of the floor.")
                                                     : Core::tr("Of the roadway, without its shoulders.")});
    if (usual.kind == EarthworkKind::Road) {
        table.add(&Earthwork::shoulders, {"shoulders", Core::tr("Shoulders"), "m", Kind::Wide, 0, 1000,
                                          Core::tr("The level strip on each side, which is kept clear too.")});
        table.add(&Earthwork::grade,
                  {"grade", Core::tr("Greatest grade"), "%", Kind::Linear, 0, 50,
                   Core::tr("Where the ground is steeper, the road is cut into it and built out from it.")});
    }
    if (pad)
        table.add(&Earthwork::level, {"level", Core::tr("Level"), "m", Kind::Wide, -100000, 100000,
                                      Core::tr("The pad's height; with none, the mean of the ground under it.")});
    if (usual.isCarved())
        table.add(&Earthwork::depth,
                  {"depth", Core::tr("Depth"), "m", Kind::Logarithmic, 0.1, 5000,
                   Core::tr("Below the low ground along the line. An end that lies on the map climbs out.")});
    else
        table.add(&Earthwork::raise, {"raise", Core::tr("Embankment"), "m", Kind::Wide, -1000, 1000,
                                      Core::tr("How far it lies above the ground between the dunes.")});
    table.add(&Earthwork::banks, {"banks", usual.kind == EarthworkKind::Canyon ? Core::tr("Walls") : Core::tr("Banks"),
                                  "°", Kind::Linear, 5, 85, Core::tr("The slope of the sides.")});
    if (usual.isCarved())
        table.add(&Earthwork::roughness, {"roughness", Core::tr("Roughness"), "", Kind::Linear, 0, 1,
                                          Core::tr("Breaks the sides into spurs, bays and ledges.")});
    return table;
}

EarthworkType makeType(const QString& key, const QString& label, const QString& help, const Earthwork& usual) {
    return {usual.kind, key, label, help, usual, tableFor(usual)};
}

} // namespace

std::vector<Parameter> EarthworkType::parameters() const {
    std::vector<Parameter> all = table.parameters();
    const ParameterValues defaults = table.valuesOf(usual);
    for (Parameter& parameter : all)
        parameter.defaultValue = defaults[parameter.key];
    return all;
}

const std::vector<EarthworkType>& earthworkTypes() {
    static const std::vector<EarthworkType> types{
        makeType("road", Core::tr("Road"), Core::tr("Cuts and fills a road, which stays clear of sand."), {}),
        makeType("canyon", Core::tr("Canyon"), Core::tr("Carves a canyon with a level floor."),
                 {.kind = EarthworkKind::Canyon, .width = 40, .banks = 58, .roughness = 0.6}),
        makeType("river", Core::tr("Dry river"), Core::tr("Carves a shallow, dry river bed."),
                 {.kind = EarthworkKind::River, .width = 20, .depth = 2.5, .banks = 20, .roughness = 0.6}),
        makeType("pad", Core::tr("Pad"), Core::tr("Levels ground to build on, which stays clear of sand."),
                 {.kind = EarthworkKind::Pad, .width = 30}),
    };
    return types;
}

QString freshName(EarthworkKind kind, const Earthworks& taken) {
    for (int number = 1;; ++number)
        if (QString name = typeOf(kind).label + ' ' + QString::number(number);
            std::ranges::count(taken, name, &Earthwork::name) == 0)
            return name;
}

QJsonObject jsonOf(const Earthwork& earthwork) {
    const EarthworkType& type = typeOf(earthwork.kind);
    QJsonObject json = QJsonObject::fromVariantMap(type.table.valuesOf(earthwork));
    json["kind"] = type.key;
    QJsonArray beds;
    std::ranges::copy(earthwork.beds, std::back_inserter(beds));
    json["beds"] = beds;
    return json;
}

Earthwork earthworkFrom(const QJsonObject& json) {
    ParameterValues values = json.toVariantMap();
    const EarthworkType& type = findByKey(earthworkTypes(), values.take("kind").toString(), Core::tr("kind of path"));
    const QVariantList beds = values.take("beds").toList();
    Earthwork earthwork = type.table.with(values, type.usual);
    const Parameter bed{"beds", {}, "m", Kind::Linear, 0, 100000};
    for (const QVariant& depth : beds)
        earthwork.beds.push_back(bed.checked(depth).toDouble());
    if (earthwork.points.empty() || earthwork.points.size() > Earthwork::mostPoints ||
        earthwork.beds.size() != earthwork.points.size())
        throw UsageError(Core::tr("The points of the path \"%1\" are missing or wrong.").arg(earthwork.name));
    return earthwork;
}

} // namespace khamsin
