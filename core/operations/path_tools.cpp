#include "core/operations/path_tools.h"

#include "core/desert/earthwork_table.h"
#include "core/finish/course.h"
#include "core/support/text.h"
#include "core/support/unknown_name.h"

namespace khamsin {
namespace {

void placePath(const EarthworkType& type, Desert& desert, const ParameterValues& values, ToolRun& run) {
    checkIn(run.progress, 0);
    Earthworks& all = desert.earthworks;
    const QString name = type.table.with(values).name;
    const auto found = std::ranges::find(all, name, &Earthwork::name);
    const bool adds = found == all.end();
    if (!adds && found->kind != type.kind)
        throw UsageError(
            Core::tr("The path \"%1\" is of the kind %2. Change it with that tool, or choose another name.")
                .arg(name, typeOf(found->kind).key));
    const Earthwork before = adds ? type.usual : *found;
    Earthwork path = type.table.with(values, before);
    if (path.points.size() < (type.kind == EarthworkKind::Pad ? 1U : 2U))
        throw UsageError(Core::tr("The path needs more points, such as points=\"100,100;300,150\"."));
    if (path.points.size() > Earthwork::mostPoints || (adds && all.size() >= Earthwork::most))
        throw UsageError(
            Core::tr("A desert may have %1 paths, of %2 points each.").arg(Earthwork::most).arg(Earthwork::mostPoints));
    if (name.isEmpty())
        path.name = freshName(type.kind, all);
    layBeds(path, before, desert);
    (adds ? all.emplace_back() : *found) = path;
    for (const Course& course : coursesOf(desert)) {
        if (course.earthwork.name != path.name)
            continue;
        run.notes << path.name + ": " + readoutOf(course, QLocale::c());
        if (std::ranges::none_of(course.stations, [&](const Station& station) {
                return desert.map().contains(station.at.east, station.at.south);
            }))
            run.notes << Core::tr("Its line lies off the map.");
    }
}

void removePath(Desert& desert, const ParameterValues& values, ToolRun& run) {
    checkIn(run.progress, 0);
    const QString name = values["name"].toString().simplified();
    QStringList known;
    for (const Earthwork& path : desert.earthworks)
        known << path.name;
    if (known.isEmpty())
        throw UsageError(Core::tr("This desert has no paths."));
    if (std::erase_if(desert.earthworks, [&](const Earthwork& path) { return path.name == name; }) == 0)
        throw unknownName(Core::tr("path"), name, known);
}

} // namespace

std::vector<Tool> pathTools() {
    std::vector<Tool> tools;
    for (const EarthworkType& type : earthworkTypes())
        tools.push_back({.key = type.key,
                         .label = type.label,
                         .help = type.help,
                         .writes = {},
                         .subject = Tool::Subject::Paths,
                         .parameters = type.parameters(),
                         .run = std::bind_front(placePath, std::cref(type))});
    tools.push_back({.key = "remove-path",
                     .label = Core::tr("Remove path"),
                     .help = Core::tr("Removes a path, and so brings back the ground that was under it."),
                     .writes = {},
                     .subject = Tool::Subject::Paths,
                     .parameters = {textParameter(Parameter::Kind::Text, "name", Core::tr("Name"),
                                                  Core::tr("As \"khamsin info\" lists it."))},
                     .run = removePath});
    tools.back().parameters.front().defaultValue = "";
    return tools;
}

} // namespace khamsin
