#pragma once

#include "core/io/import/raster.h"
#include "core/support/gdal_library.h"

#include <gdal.h>

#include <array>

namespace khamsin {

/// A file opened by one GDAL driver, which sees only its bytes, alone in a folder in memory. So no path means anything
/// to GDAL, and it finds no overviews, masks or other files beside this one.
class GdalFile {
public:
    /// `name` is what the driver is told that the file is called, and `kind` what the user is told that it is not.
    /// Throws Error.
    GdalFile(const MappedFile& file, const char* driver, const QString& name, const QString& kind);

    GDALDatasetH dataset() const { return dataset_.get(); }
    int bandCount() const;
    /// Counted from 1.
    GDALRasterBandH band(int number = 1) const;
    /// Null if it has none.
    OGRSpatialReferenceH system() const { return system_; }
    /// GDAL's six numbers that say where it lies, if it does.
    std::optional<std::array<double, 6>> transform() const;
    GridSize size() const { return size_; }
    /// The value that the first band declares to be void.
    std::optional<float> voidValue() const;
    /// Throws Error.
    Grid read(GDALRasterBandH band) const;

private:
    /// While it lasts, GDAL sees the file and prints no errors.
    struct Mount {
        Mount(const MappedFile& file, const QString& name);
        Mount(const Mount&) = delete;
        Mount& operator=(const Mount&) = delete;
        ~Mount();

        QByteArray folder;
        QByteArray path;
    };

    QString lastError() const;

    const MappedFile& file_;
    Mount mount_;
    std::unique_ptr<void, void (*)(GDALDatasetH)> dataset_{nullptr, [](GDALDatasetH open) { GDAL(GDALClose)(open); }};
    OGRSpatialReferenceH system_ = nullptr;
    GridSize size_;
};

/// Whether the text of a coordinate system has any of the parts that can name a file, which PROJ would open.
bool mayNameFiles(const QByteArray& system);

} // namespace khamsin
