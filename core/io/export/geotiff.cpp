#include "core/io/export/raster.h"

#include "core/support/error.h"

#include <QScopeGuard>
#include <QUuid>
#include <cpl_vsi.h>
#include <gdal.h>
#include <gdal_frmts.h>

#include <array>

namespace khamsin {

void writeGeoTiff(QIODevice& file, const OutputRaster& raster) {
    GDALRegister_GTiff();
    // Made in memory, since GDAL cannot write to a file that is to replace another.
    const QByteArray name = "/vsimem/" + QUuid::createUuid().toByteArray(QUuid::Id128) + ".tif";
    const QScopeGuard release([&] { VSIUnlink(name); });
    const auto [width, height] = raster.size();
    const std::array<const char*, 2> options{"INTERLEAVE=BAND", nullptr};
    std::unique_ptr<void, void (*)(void*)> image(GDALCreate(GDALGetDriverByName("GTiff"), name, width, height,
                                                            int(raster.channels.size()), GDT_Float32, options.data()),
                                                 [](void* opened) { GDALClose(opened); });
    if (!image)
        throw Error(CPLGetLastErrorMsg());
    // The centre of the north-west sample is the origin.
    const Point cell = raster.spacing;
    std::array<double, 6> placing{-cell.east / 2, cell.east, 0, cell.south / 2, 0, -cell.south};
    GDALSetGeoTransform(image.get(), placing.data());
    GDALSetProjection(image.get(), R"(LOCAL_CS["Khamsin map",UNIT["metre",1]])");
    int band = 0;
    for (const Grid& channel : raster.channels)
        if (GDALRasterIO(GDALGetRasterBand(image.get(), ++band), GF_Write, 0, 0, width, height,
                         const_cast<float*>(channel[0]), width, height, GDT_Float32, 0,
                         int(sizeof(float)) * channel.stride()) != CE_None)
            throw Error(CPLGetLastErrorMsg());
    CPLErrorReset();
    image.reset();
    if (CPLGetLastErrorType() >= CE_Failure)
        throw Error(CPLGetLastErrorMsg());
    vsi_l_offset length = 0;
    const GByte* bytes = VSIGetMemFileBuffer(name, &length, FALSE);
    file.write(reinterpret_cast<const char*>(bytes), qint64(length));
}

} // namespace khamsin
