#include "core/io/export/export.h"

#include "core/finish/finisher.h"
#include "core/io/export/engine_folder.h"
#include "core/io/export/formats.h"
#include "core/support/files.h"
#include "core/surface/readable_layers.h"

namespace khamsin {
namespace {

ValueRange writeFile(const Desert& desert, const ExportTarget& target, const Layout& layout, const Progress& progress) {
    const ExportFormat& format = formatOf(target.path);
    const bool baked = target.tracks == TrackExport::Bake;
    ValueRange levels;
    // The work is done once the file is open, so that a wrong path costs no time.
    writeAtomically(target.path, [&](QIODevice& file) {
        if (format.writeMesh != nullptr) {
            format.writeMesh(file, meshOf(desert, layout.tile, target.triangles, baked, within(progress, 0, 1.25)));
        } else {
            const double surveying = layout.tile == desert.map().size ? 0.1 : 1; // Against writing.
            Survey survey(desert, layout.tile, target.green, baked, within(progress, 0, 1 + 1 / surveying));
            const ReadableLayer& layer = findReadableLayer(target.layer);
            const RowSource source = layer.read(survey);
            levels = levelsFor(layer.range ? *layer.range : source.range(), target);
            format.writeRaster(file, {source, levels, layout.spacing, 16, within(progress, surveying, 1 + surveying)});
        }
        checkIn(progress, 1);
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
                              ? writeFile(ground, target, layout, progress)
                              : writeEngineFolder(ground, coursesOf(desert), target, layout, view, progress));
}

} // namespace khamsin
