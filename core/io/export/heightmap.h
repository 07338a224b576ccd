#pragma once

#include "core/grid/grid.h"

#include <QString>

#include <optional>

class QFileDevice;

namespace khamsin {

struct HeightmapFormat {
    QString key; ///< The file's extension.
    QString label;
    bool integer; ///< It holds shares of a range, not the values themselves.
    void (*write)(QFileDevice& file, const Grid& values, ValueRange range);
};

const std::vector<HeightmapFormat>& heightmapFormats();

/// The format that the extension names. Throws UsageError.
const HeightmapFormat& formatOf(const QString& path);

/// Writes the file atomically. For an integer format, returns the values that 0 and 65535 stand for. Throws Error.
std::optional<ValueRange> exportHeightmap(const Grid& values, const QString& path);

/// What to tell the user about a file that has been exported from `map`: the numbers that an importer asks for.
QString describeExport(const MapGeometry& map, GridSize size, std::optional<ValueRange> range, const QString& unit);

} // namespace khamsin
