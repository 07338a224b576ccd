#pragma once

#include "app/arguments.h"
#include "core/io/import/import_layer.h"

namespace khamsin {

/// Those that say how to read a file, which "new" and "import" share.
QList<QCommandLineOption> fileOptions();

/// From those, and from --size, --cell and --map. Throws UsageError.
ImportOptions importOptionsIn(const Arguments& arguments);

/// Throws UsageError if one of fileOptions() was given, and is not among the import options that `mattered` for `what`.
void refuseUnusedOptions(const Arguments& arguments, const QStringList& mattered, const QString& what);

} // namespace khamsin
