#include "core/io/import/raster.h"

#include "core/grid/parallel.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace khamsin {

MappedFile::MappedFile(const QString& path) : file_(path) {
    openToRead(file_);
    const qint64 length = file_.size();
    if (length == 0)
        refuse(Core::tr("it is empty."));
    const uchar* start = file_.map(0, length);
    if (start == nullptr)
        refuse(file_.errorString());
    bytes_ = {reinterpret_cast<const char*>(start), std::size_t(length)};
}

void MappedFile::refuse(const QString& cause) const {
    throw readError(path(), cause);
}

void MappedFile::refuseAsCutShort() const {
    refuse(Core::tr("its header promises more than the file holds, so it is cut short or damaged."));
}

GridSize MappedFile::checkedSize(qint64 width, qint64 height) const {
    if (std::min(width, height) < Raster::minSamples || std::max(width, height) > MapGeometry::maxSamples)
        refuse(Core::tr("it is %1x%2, and must be from %3 to %4 samples a side.")
                   .arg(width)
                   .arg(height)
                   .arg(Raster::minSamples)
                   .arg(MapGeometry::maxSamples));
    return {int(width), int(height)};
}

void flipRows(Grid& values) {
    forEachRow({values.width(), values.height() / 2},
               [&](int y) { std::ranges::swap_ranges(values.row(y), values.row(values.height() - 1 - y)); });
}

void flipColumns(Grid& values) {
    forEachRow(values.size(), [&](int y) { std::ranges::reverse(values.row(y)); });
}

} // namespace khamsin
