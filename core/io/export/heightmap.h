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
    void (*write)(QFileDevice& file, const Channels& values, ValueRange range);
};

const std::vector<HeightmapFormat>& heightmapFormats();

/// The format that the extension names. Throws UsageError.
const HeightmapFormat& formatOf(const QString& path);

/// Writes one channel, or four that run from 0 to 1, atomically. For an integer format, returns the values that 0 and
/// 65535 stand for. Throws Error.
std::optional<ValueRange> exportHeightmap(const Channels& values, const QString& path);

/// What to tell the user about a file that has been exported from `map`: the numbers that an importer asks for.
QString describeExport(const MapGeometry& map, GridSize size, std::optional<ValueRange> range, const QString& unit);

} // namespace khamsin
