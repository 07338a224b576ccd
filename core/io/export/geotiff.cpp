#include "core/io/export/raster.h"

#include "core/support/error.h"
#include "core/support/gdal_library.h"
#include "core/support/memory.h"

#include <QScopeGuard>
#include <QUuid>
#include <cpl_vsi.h>
#include <gdal.h>

#include <array>

namespace khamsin {

void writeGeoTiff(QIODevice& file, const OutputRaster& raster) {
    prepareGdal();
    requireMemory(sizeof(float) * raster.source.channels * raster.source.size.samples());
    // Made in memory, since GDAL cannot write to a file that is to replace another.
    const QByteArray name = "/vsimem/" + QUuid::createUuid().toByteArray(QUuid::Id128) + ".tif";
    const QScopeGuard release([&] { GDAL(VSIUnlink)(name); });
    const int width = raster.source.size.width;
    const int channels = raster.source.channels;
    const std::array<const char*, 2> options{"INTERLEAVE=BAND", nullptr};
    std::unique_ptr<void, void (*)(void*)> image(GDAL(GDALCreate)(GDAL(GDALGetDriverByName)("GTiff"), name, width,
                                                                  raster.source.size.height, channels, GDT_Float32,
                                                                  options.data()),
                                                 [](void* opened) { GDAL(GDALClose)(opened); });
    if (!image)
        throw Error(GDAL(CPLGetLastErrorMsg)());
    // The centre of the north-west sample is the origin.
    const Point cell = raster.spacing;
    std::array<double, 6> placing{-cell.east / 2, cell.east, 0, cell.south / 2, 0, -cell.south};
    GDAL(GDALSetGeoTransform)(image.get(), placing.data());
    GDAL(GDALSetProjection)(image.get(), R"(LOCAL_CS["Khamsin map",UNIT["metre",1]])");
    GDAL(CPLErrorReset)();
    int top = 0;
    raster.writeBandsOf<float>([&](const std::vector<float>& band) {
        const int rows = int(band.size()) / width / channels;
        const int step = int(sizeof(float)) * channels;
        if (GDAL(GDALDatasetRasterIO)(image.get(), GF_Write, 0, top, width, rows, const_cast<float*>(band.data()),
                                      width, rows, GDT_Float32, channels, nullptr, step, step * width,
                                      sizeof(float)) != CE_None)
            throw Error(GDAL(CPLGetLastErrorMsg)());
        top += rows;
        // Or GDAL would keep a second copy of it all.
        for (int channel = 1; channel <= channels; ++channel)
            GDAL(GDALFlushRasterCache)(GDAL(GDALGetRasterBand)(image.get(), channel));
    });
    image.reset();
    if (GDAL(CPLGetLastErrorType)() >= CE_Failure)
        throw Error(GDAL(CPLGetLastErrorMsg)());
    vsi_l_offset length = 0;
    const GByte* bytes = GDAL(VSIGetMemFileBuffer)(name, &length, FALSE);
    file.write(reinterpret_cast<const char*>(bytes), qint64(length));
}

} // namespace khamsin
