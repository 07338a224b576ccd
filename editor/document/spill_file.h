#pragma once

#include "core/grid/grid.h"

#include <QTemporaryFile>

namespace khamsin {

/// Grids that are kept on disk. The file goes when the last of these in it does, or with the program.
struct SpilledGrids {
    std::shared_ptr<QTemporaryFile> file;
    qint64 offset = 0;
    std::vector<GridSize> sizes{};

    /// Appends the grids to `file`, and empties them; or, if that fails, leaves them and returns nothing.
    static std::optional<SpilledGrids> write(const std::shared_ptr<QTemporaryFile>& file,
                                             const std::vector<Grid*>& grids);
    /// Throws Error.
    void readInto(const std::vector<Grid*>& grids) const;
};

} // namespace khamsin
