#include "core/io/import/formats.h"

#include "core/io/import/asc.h"
#include "core/io/import/elevation.h"
#include "core/io/import/exr.h"
#include "core/io/import/picture.h"
#include "core/io/import/raw.h"
#include "core/io/import/voids.h"
#include "core/support/text.h"

#include <QFileInfo>

namespace khamsin {
namespace {

struct Format {
    QStringList suffixes;
    Raster (*read)(const MappedFile&, const ReadOptions&);
    QStringList options{};
};

const std::vector<Format>& formats() {
    static const std::vector<Format> table{{{"png", "jpg", "jpeg"}, readPicture},
                                           {{"tif", "tiff"}, readTiff},
                                           {{"exr"}, readExr},
                                           {{"r16", "raw", "r32"}, readRaw, {"width", "sample", "byte-order"}},
                                           {{"asc"}, readAsc},
                                           {{"hgt"}, readHgt}};
    return table;
}

const Format* formatNamed(const QString& path) {
    for (const Format& format : formats())
        if (format.suffixes.contains(QFileInfo(path).suffix().toLower()))
            return &format;
    return nullptr;
}

} // namespace

QStringList importSuffixes() {
    QStringList suffixes;
    for (const Format& format : formats())
        suffixes << format.suffixes;
    return suffixes;
}

QStringList optionsForName(const QString& path) {
    const Format* format = formatNamed(path);
    return format != nullptr ? format->options : QStringList();
}

Raster readRaster(const QString& path, const ReadOptions& options) {
    const MappedFile file(path);
    const Format* format = formatNamed(path);
    if (format == nullptr)
        file.refuse(Core::tr("the name must end in one of .%1.").arg(importSuffixes().join(", .")));
    Raster raster = format->read(file, options);
    raster.options << format->options;
    raster.voids = fillVoids(raster.values);
    if (raster.voids == raster.values.size().samples())
        file.refuse(Core::tr("every sample is a void."));
    return raster;
}

} // namespace khamsin
