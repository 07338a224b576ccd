#include "core/support/gdal_library.h"

#include "core/support/error.h"
#include "core/support/text.h"

#include <QLibrary>
#include <gdal_frmts.h>
#include <ogr_srs_api.h>

#include <mutex>

namespace khamsin {

QFunctionPointer gdalFunction(const char* name) {
    // Qt keeps a library loaded after the object has gone.
    QLibrary library("gdal", KHAMSIN_GDAL_ABI);
    if (const QFunctionPointer function = library.resolve(name))
        return function;
    throw Error(Core::tr("Files of this kind need GDAL, which cannot be loaded. (%1)").arg(library.errorString()));
}

void prepareGdal() {
    static std::once_flag once;
    std::call_once(once, [] {
        GDAL(OSRSetPROJEnableNetwork)(FALSE);
        GDAL(GDALRegister_GTiff)();
        GDAL(GDALRegister_AAIGrid)();
        GDAL(GDALRegister_SRTMHGT)();
    });
}

} // namespace khamsin
