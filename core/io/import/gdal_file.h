#pragma once

#include "core/io/import/raster.h"

#include <gdal_priv.h>

namespace khamsin {

/// A file opened by one GDAL driver, which sees only its bytes, alone in a folder in memory. So no path means anything
/// to GDAL, and it finds no overviews, masks or other files beside this one.
class GdalFile {
public:
    /// `name` is what the driver is told that the file is called, and `kind` what the user is told that it is not.
    /// Throws Error.
    GdalFile(const MappedFile& file, const char* driver, const QString& name, const QString& kind);

    GDALDataset& dataset() const { return *dataset_; }
    GridSize size() const { return size_; }
    /// The value that the first band declares to be void.
    std::optional<float> voidValue() const;
    /// Throws Error.
    Grid read(GDALRasterBand& band) const;

private:
    struct InMemory {
        InMemory(const MappedFile& file, const QString& name);
        InMemory(const InMemory&) = delete;
        InMemory& operator=(const InMemory&) = delete;
        ~InMemory();

        QByteArray folder;
        QByteArray path;
    };

    QString lastError() const;

    const MappedFile& file_;
    CPLErrorHandlerPusher quiet_{CPLQuietErrorHandler};
    InMemory memory_;
    GDALDatasetUniquePtr dataset_;
    GridSize size_;
};

/// Whether the text of a coordinate system has any of the parts that can name a file, which PROJ would open.
bool mayNameFiles(const QByteArray& system);

} // namespace khamsin
