#include "core/io/import/gdal_file.h"

#include "core/support/text.h"

#include <QFileInfo>
#include <QUuid>
#include <gdal_frmts.h>
#include <ogr_srs_api.h>

#include <mutex>

namespace khamsin {
namespace {

void prepareGdal() {
    static std::once_flag once;
    std::call_once(once, [] {
        OSRSetPROJEnableNetwork(FALSE);
        GDALRegister_GTiff();
        GDALRegister_AAIGrid();
        GDALRegister_SRTMHGT();
    });
}

} // namespace

GdalFile::InMemory::InMemory(const MappedFile& file, const QString& name)
    : folder("/vsimem/" + QUuid::createUuid().toByteArray(QUuid::Id128)), path(folder + '/' + name.toUtf8()) {
    // It is only ever opened to read.
    auto* bytes = reinterpret_cast<GByte*>(const_cast<char*>(file.bytes().data()));
    VSIFCloseL(VSIFileFromMemBuffer(path.constData(), bytes, file.size(), FALSE));
}

GdalFile::InMemory::~InMemory() {
    VSIUnlink(path.constData());
    VSIRmdir(folder.constData());
}

GdalFile::GdalFile(const MappedFile& file, const char* driver, const QString& name, const QString& kind)
    : file_(file), memory_(file, name) {
    prepareGdal();
    CPLErrorReset();
    // Or else a text grid is searched for a decimal point, and has only integers if there is none.
    const CPLConfigOptionSetter floats("AAIGRID_DATATYPE", "Float32", false);
    const CPLConfigOptionSetter heights("GTIFF_REPORT_COMPD_CS", "YES", false);
    const std::array<const char*, 2> drivers{driver, nullptr};
    dataset_.reset(GDALDataset::Open(memory_.path.constData(), GDAL_OF_RASTER | GDAL_OF_INTERNAL, drivers.data()));
    if (!dataset_ || dataset_->GetRasterCount() == 0)
        file.refuse(lastError().isEmpty() ? Core::tr("it is not %1.").arg(kind)
                                          : Core::tr("it is damaged, or is not %1 (%2).").arg(kind, lastError()));
    size_ = file.checkedSize(dataset_->GetRasterXSize(), dataset_->GetRasterYSize());
    // It is worked out when it is first asked for, which has to be under the options above.
    dataset_->GetSpatialRef();
}

Grid GdalFile::read(GDALRasterBand& band) const {
    Grid values(size_);
    if (band.RasterIO(GF_Read, 0, 0, size_.width, size_.height, values[0], size_.width, size_.height, GDT_Float32,
                      sizeof(float), GSpacing(sizeof(float)) * values.stride(), nullptr) != CE_None)
        file_.refuse(Core::tr("it is damaged (%1).").arg(lastError()));
    return values;
}

QString GdalFile::lastError() const {
    return QString::fromUtf8(CPLGetLastErrorMsg()).replace(memory_.path, QFileInfo(file_.path()).fileName());
}

} // namespace khamsin
