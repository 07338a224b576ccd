#pragma once

#include "core/io/export/ground_mesh.h"
#include "core/io/export/raster.h"

namespace khamsin {

struct ExportFormat {
    QString key; ///< The file's extension.
    QString label;
    bool integer;                                         ///< It holds shares of a range, not the values themselves.
    void (*writeRaster)(QIODevice&, const OutputRaster&); ///< Null for a mesh.
    void (*writeMesh)(QIODevice&, const GroundMesh&) = nullptr;
};

const std::vector<ExportFormat>& exportFormats();

/// The format that the extension names. Throws UsageError.
[[gnu::no_dangling]] const ExportFormat& formatOf(const QString& path);

} // namespace khamsin
