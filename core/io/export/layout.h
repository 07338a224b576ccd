#pragma once

#include "core/io/export/engine.h"
#include "core/io/export/formats.h"

namespace khamsin {

/// Where the target's samples will lie. Throws UsageError for one that cannot be exported.
Layout layOut(const MapGeometry& map, const ExportTarget& target);

/// That of the file, or of an engine's heights.
const ExportFormat& firstFormatOf(const ExportTarget& target);

/// What an integer file's lowest and highest levels stand for, given the extremes of its values. An engine's are
/// rounded outwards, so that they seldom change from one export to the next.
ValueRange levelsFor(ValueRange values, const ExportTarget& target);

/// What to tell the user about an export with these levels: its size, and the numbers that an importer asks for.
QStringList describeExport(const Layout& layout, const ExportTarget& target, ValueRange levels);

} // namespace khamsin
