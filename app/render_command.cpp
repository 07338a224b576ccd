#include "app/render_command.h"

#include "app/console.h"
#include "core/desert/settings_table.h"
#include "core/io/project_file.h"
#include "core/support/unknown_name.h"
#include "editor/viewport/reference_image.h"
#include "editor/viewport/saved_view.h"
#include "editor/viewport/still_picture.h"

#include <QFileInfo>

namespace khamsin {
namespace {

constexpr GridSize usualSize{1600, 900};

SavedView savedViewOf(const Desert& desert) {
    QStringList problems;
    SavedView saved(desert.view, &problems);
    for (const QString& problem : problems)
        printProblem(problem);
    return saved;
}

/// The saved view with `values` set. Any camera key replaces the saved camera as a whole.
Shot shotOf(const SavedView& saved, const ParameterValues& values, GridSize size) {
    const ParameterValues framing = partFor(framingTable(), values);
    Shot shot{changed(saved.settings, partFor(viewSettingsTable(), values)),
              framingTable().with(framing),
              {size.width, size.height}};
    if (framing.isEmpty() && saved.camera)
        shot.camera = *saved.camera;
    return shot;
}

void checkCamera(const Arguments& arguments, const ParameterValues& values) {
    const ParameterValues framing = partFor(framingTable(), values);
    if (arguments.has("bookmark") && !framing.isEmpty())
        throw UsageError(
            Cli::tr("A bookmark places the camera, so --bookmark cannot go with %1.").arg(framing.firstKey()));
    const bool stands = framingTable().with(framing).at.has_value();
    if (stands && framing.contains("camera.zoom"))
        throw UsageError(Cli::tr("camera.zoom cannot go with camera.at. Use camera.lens."));
    if (!stands && framing.contains("camera.height"))
        throw UsageError(Cli::tr("camera.height is used only with camera.at."));
    if (!stands && framingTable().with(framing).pitch < 0)
        throw UsageError(Cli::tr("A camera that looks upwards needs camera.at."));
}

std::optional<TimeLapse> timeLapseIn(const Arguments& arguments) {
    const auto frames = arguments.number("frames", Parameter::Kind::Integer, 1, TimeLapse::mostFrames);
    const auto steps = arguments.number("steps", Parameter::Kind::Integer, 1, TimeLapse::mostSteps);
    if (steps && !frames)
        throw UsageError(Cli::tr("--steps is used only with --frames."));
    return frames ? std::optional(TimeLapse{int(*frames), int(steps.value_or(TimeLapse().steps))}) : std::nullopt;
}

void runRender(const Arguments& arguments) {
    const QString path = arguments.positional(1);
    if (QFileInfo(path).suffix().toLower() != "png")
        throw UsageError(Cli::tr("Cannot render %1: the name must end in .png.").arg(path));
    const GridSize size = arguments.size(smallestPictureSide, largestPictureSide).value_or(usualSize);
    const std::optional<TimeLapse> lapse = timeLapseIn(arguments);
    std::vector<Parameter> parameters = pictureParameters();
    std::ranges::copy(settingsTable().parameters(), std::back_inserter(parameters));
    const ParameterValues values = checkedValues(parameters, arguments.assignments());
    checkCamera(arguments, values);

    Desert desert = loadProject(arguments.positional(0));
    desert.setSettings(settingsTable().with(partFor(settingsTable(), values), desert.settings()));
    const SavedView saved = savedViewOf(desert);
    Shot shot = shotOf(saved, values, size);
    if (arguments.has("bookmark") && saved.bookmarks.empty())
        throw UsageError(
            Cli::tr("%1 has no bookmarks. Add them in the editor's View tab.").arg(arguments.positional(0)));
    if (arguments.has("bookmark"))
        shot.camera = findByKey(saved.bookmarks, arguments.text("bookmark"), Cli::tr("bookmark")).camera;
    try {
        shot.reference = readReference(shot.view.reference.file);
    } catch (const Error& error) {
        if (values.contains("reference.file"))
            throw;
        printProblem(Cli::tr("The reference image is left out. %1").arg(messageOf(error)));
    }

    Scene scene;
    Photographer photographer(shot, std::bind_front(drawTile, std::ref(scene)));
    ProgressLine line(Cli::tr("Drawing"));
    if (lapse)
        photographer.writeTimeLapse(std::move(desert), *lapse, path, line.progress());
    else
        photographer.write(desert, path, line.progress());
}

} // namespace

Viewpoint viewpointFor(const Desert& desert, const ParameterValues& values) {
    constexpr int roughSide = 513;
    const Shot shot = shotOf(savedViewOf(desert), values, usualSize);
    const auto winds = std::make_shared<WindFields>(steerWinds(desert));
    return shot.cameraOver(*SnapshotMaker(roughSide).take(desert, winds, shot.view.sun)).viewpoint(shot.view.sun);
}

Command renderCommand() {
    return {"render",
            {"PROJECT", "FILE.png"},
            Cli::tr("Draw the desert as the editor shows it, starting from the project's saved view."),
            {{"size", Cli::tr("In pixels, up to 32768 a side; 1600x900 by default."), "WxH"},
             {"set", Cli::tr("Change a setting, or one of \"khamsin list view\", for this picture."), "KEY=VALUE"},
             {"bookmark", Cli::tr("Look from one of the project's bookmarks."), "NAME"},
             {"frames", Cli::tr("Draw a time-lapse of this many frames, from FILE-0001.png on."), "N"},
             {"steps", Cli::tr("The steps of the simulation from one frame to the next; 20 by default."), "N"}},
            runRender,
            true};
}

} // namespace khamsin
