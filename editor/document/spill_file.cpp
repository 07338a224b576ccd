#include "editor/document/spill_file.h"

#include "core/support/error.h"

#include <QCoreApplication>

namespace khamsin {

std::size_t Bulk::bytes() const {
    std::size_t sum = tracks != nullptr ? tracks->bytes() : 0;
    for (const Grid* grid : grids)
        sum += grid->bytes();
    return sum;
}

std::optional<SpilledBulk> SpilledBulk::write(const std::shared_ptr<QTemporaryFile>& file, const Bulk& bulk) {
    SpilledBulk spilled{file, file->size()};
    bool written = file->seek(spilled.offset);
    const auto append = [&](const void* data, std::size_t bytes) {
        written =
            written && (bytes == 0 || file->write(static_cast<const char*>(data), qint64(bytes)) == qint64(bytes));
    };
    try {
        for (const Grid* grid : bulk.grids) {
            spilled.sizes.push_back(grid->size());
            append((*grid)[0], grid->bytes());
        }
        const std::vector<Track> tracks = bulk.tracks != nullptr ? bulk.tracks->all() : std::vector<Track>();
        spilled.trackCount = tracks.size();
        append(tracks.data(), std::span(tracks).size_bytes());
    } catch (const std::bad_alloc&) {
        written = false;
    }
    if (!written || !file->flush()) {
        file->resize(spilled.offset);
        return std::nullopt;
    }
    for (Grid* grid : bulk.grids)
        *grid = {};
    if (bulk.tracks != nullptr)
        *bulk.tracks = Tracks();
    return spilled;
}

void SpilledBulk::readInto(const Bulk& bulk) const {
    qint64 position = offset;
    const auto read = [&](void* data, std::size_t bytes) {
        if (bytes > 0 &&
            !(file->seek(position) && file->read(static_cast<char*>(data), qint64(bytes)) == qint64(bytes)))
            throw Error(QCoreApplication::translate("Undo", "Cannot read an undo step back from the disk: %1")
                            .arg(file->errorString()));
        position += qint64(bytes);
    };
    std::vector<Grid> grids;
    for (const GridSize size : sizes) {
        Grid& grid = grids.emplace_back(size);
        read(grid[0], grid.bytes());
    }
    std::vector<Track> list(trackCount);
    read(list.data(), std::span(list).size_bytes());
    Tracks tracks;
    for (const Track& track : list)
        tracks.add(track);

    for (std::size_t i = 0; i < grids.size(); ++i)
        *bulk.grids[i] = std::move(grids[i]);
    if (bulk.tracks != nullptr)
        *bulk.tracks = std::move(tracks);
}

} // namespace khamsin
