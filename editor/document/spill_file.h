#pragma once

#include "core/desert/tracks.h"
#include "core/grid/grid.h"

#include <QTemporaryFile>

#include <optional>

namespace khamsin {

/// The bulk of a backup.
struct Bulk {
    std::vector<Grid*> grids;
    Tracks* tracks; ///< May be null.

    std::size_t bytes() const;
};

/// A bulk that is kept on disk. The file goes when the last of these in it does, or with the program.
struct SpilledBulk {
    std::shared_ptr<QTemporaryFile> file;
    qint64 offset = 0;
    std::vector<GridSize> sizes{};
    std::size_t trackCount = 0;

    /// Appends the bulk to `file`, and empties it; or, if that fails, leaves it and returns nothing.
    static std::optional<SpilledBulk> write(const std::shared_ptr<QTemporaryFile>& file, const Bulk& bulk);
    /// If it throws, the bulk is still empty.
    void readInto(const Bulk& bulk) const;
};

} // namespace khamsin
