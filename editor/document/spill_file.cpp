#include "editor/document/spill_file.h"

#include "core/support/error.h"

#include <QCoreApplication>

namespace khamsin {

std::optional<SpilledGrids> SpilledGrids::write(const std::shared_ptr<QTemporaryFile>& file,
                                                const std::vector<Grid*>& grids) {
    SpilledGrids spilled{file, file->size()};
    bool written = file->seek(spilled.offset);
    for (const Grid* grid : grids) {
        spilled.sizes.push_back(grid->size());
        const auto bytes = qint64(grid->bytes());
        written = written && (grid->empty() || file->write(reinterpret_cast<const char*>((*grid)[0]), bytes) == bytes);
    }
    if (!written || !file->flush()) {
        file->resize(spilled.offset);
        return std::nullopt;
    }
    for (Grid* grid : grids)
        *grid = {};
    return spilled;
}

void SpilledGrids::readInto(const std::vector<Grid*>& grids) const {
    qint64 position = offset;
    for (std::size_t i = 0; i < grids.size(); ++i) {
        if (sizes[i].samples() == 0)
            continue;
        Grid& grid = *grids[i] = Grid(sizes[i]);
        const auto bytes = qint64(grid.bytes());
        if (!file->seek(position) || file->read(reinterpret_cast<char*>(grid[0]), bytes) != bytes)
            throw Error(QCoreApplication::translate("Undo", "Cannot read an undo step back from the disk: %1")
                            .arg(file->errorString()));
        position += bytes;
    }
}

} // namespace khamsin
