#include "core/io/export/formats.h"

#include "core/support/error.h"
#include "core/support/text.h"

#include <QFileInfo>

namespace khamsin {

const std::vector<ExportFormat>& exportFormats() {
    static const std::vector<ExportFormat> formats{
        {"png", Core::tr("16-bit PNG"), true, writePng},
        {"r16", Core::tr("16-bit raw (.r16)"), true, writeR16},
        {"raw", Core::tr("16-bit raw (.raw)"), true, writeR16},
        {"r32", Core::tr("32-bit float raw"), false, writeR32},
        {"exr", Core::tr("Float OpenEXR"), false, writeExr},
        {"tif", Core::tr("Float GeoTIFF"), false, writeGeoTiff},
        {"glb", Core::tr("Binary glTF mesh"), false, nullptr, writeGlb},
        {"gltf", Core::tr("Text glTF mesh"), false, nullptr, writeGltf},
        {"obj", Core::tr("OBJ mesh"), false, nullptr, writeObj},
    };
    return formats;
}

const ExportFormat& formatOf(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    QStringList known;
    for (const ExportFormat& format : exportFormats()) {
        if (format.key == (suffix == "tiff" ? "tif" : suffix))
            return format;
        known << '.' + format.key;
    }
    throw UsageError(Core::tr("Cannot export %1: the name must end in one of %2. A folder needs an engine.")
                         .arg(path, known.join(", ")));
}

} // namespace khamsin
