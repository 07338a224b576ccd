#include "core/io/export/export.h"

#include "core/finish/finisher.h"
#include "core/io/export/engine_folder.h"
#include "core/io/export/formats.h"
#include "core/support/files.h"
#include "core/surface/readable_layers.h"

namespace khamsin {
namespace {

ValueRange writeFile(const Desert& desert, const ExportTarget& target, const Layout& layout) {
    const ExportFormat& format = formatOf(target.path);
    ValueRange levels;
    // The work is done once the file is open, so that a wrong path costs no time.
    writeAtomically(target.path, [&](QIODevice& file) {
        if (format.writeMesh != nullptr) {
            format.writeMesh(file, meshOf(desert, layout.tile, target.triangles, target.tracks == TrackExport::Bake));
            return;
        }
        Survey survey(desert, layout.tile, target.green, target.tracks == TrackExport::Bake);
        Channels channels = findReadableLayer(target.layer).read(survey);
        levels = levelsFor(rangeOf(channels.front()), target);
        format.writeRaster(file, {std::move(channels), levels, layout.spacing});
    });
    return levels;
}

} // namespace

QStringList exportDesert(const Desert& desert, const ExportTarget& target, const Viewpoint& view,
                         const Progress& progress) {
    const Layout layout = layOut(desert.map(), target);
    const std::optional<Desert> finished = finishedCopy(desert);
    const Desert& ground = finished ? *finished : desert;
    return describeExport(layout, target,
                          target.engine == EngineKind::None
                              ? writeFile(ground, target, layout)
                              : writeEngineFolder(ground, coursesOf(desert), target, layout, view, progress));
}

} // namespace khamsin
