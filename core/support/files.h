#pragma once

#include "core/support/error.h"

#include <QFile>

#include <bit>
#include <functional>

namespace khamsin {

static_assert(std::endian::native == std::endian::little, "Grids are read and written as they lie in memory");

Error readError(const QString& path, const QString& cause);
Error writeError(const QString& path, const QString& cause);

/// Opens an ordinary file, which `file` names. Throws Error.
void openToRead(QFile& file);

/// Replaces the file with what `write` writes, or throws Error and leaves it as it was. The error names it as
/// `shownAs`, if that is given.
void writeAtomically(const QString& path, const std::function<void(QFileDevice&)>& write, const QString& shownAs = {});

} // namespace khamsin
