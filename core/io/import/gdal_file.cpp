#include "core/io/import/gdal_file.h"

#include "core/support/text.h"

#include <QByteArrayMatcher>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUuid>
#include <cpl_conv.h>
#include <ogr_srs_api.h>

namespace khamsin {
namespace {

/// It holds on this thread, for as long as what is returned.
auto withOption(const char* key, const char* value) {
    GDAL(CPLSetThreadLocalConfigOption)(key, value);
    return qScopeGuard([key] { GDAL(CPLSetThreadLocalConfigOption)(key, nullptr); });
}

/// A GeoTIFF may spell out its coordinate system, after these words.
void checkSpeltOutSystems(const MappedFile& file) {
    const QByteArrayView bytes(file.bytes());
    const QByteArrayMatcher introduction("ESRI PE String");
    for (qsizetype at = introduction.indexIn(bytes); at >= 0; at = introduction.indexIn(bytes, at)) {
        const QByteArray text(bytes.data() + at, qsizetype(qstrnlen(bytes.data() + at, bytes.size() - at)));
        if (mayNameFiles(text))
            file.refuse(Core::tr("its coordinate system may refer to other files, which an import never opens. Give it "
                                 "one with an EPSG code, as gdalwarp can."));
        at += text.size();
    }
}

} // namespace

bool mayNameFiles(const QByteArray& system) {
    // The last is a method that is written as PROJ's own text, after a plain or a curled quotation mark.
    const QRegularExpression parts(R"(EXTENSION|REMARK|PARAMETERFILE|GEOIDMODEL|CRS\s*[[(]|["\x9c]\s*PROJ(?![A-Z]))",
                                   QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(system).remove('\r').remove('\n').contains(parts);
}

GdalFile::Mount::Mount(const MappedFile& file, const QString& name)
    : folder("/vsimem/" + QUuid::createUuid().toByteArray(QUuid::Id128)), path(folder + '/' + name.toUtf8()) {
    prepareGdal();
    GDAL(CPLPushErrorHandler)(GDAL(CPLQuietErrorHandler));
    // It is only ever opened to read.
    auto* bytes = reinterpret_cast<GByte*>(const_cast<char*>(file.bytes().data()));
    GDAL(VSIFCloseL)(GDAL(VSIFileFromMemBuffer)(path.constData(), bytes, file.size(), FALSE));
}

GdalFile::Mount::~Mount() {
    GDAL(VSIUnlink)(path.constData());
    GDAL(VSIRmdir)(folder.constData());
    GDAL(CPLPopErrorHandler)();
}

GdalFile::GdalFile(const MappedFile& file, const char* driver, const QString& name, const QString& kind)
    : file_(file), mount_(file, name) {
    GDAL(CPLErrorReset)();
    // Or else the whole of a text grid is searched for a decimal point.
    const auto floats = withOption("AAIGRID_DATATYPE", "Float32");
    const auto heights = withOption("GTIFF_REPORT_COMPD_CS", "YES");
    const std::array<const char*, 2> drivers{driver, nullptr};
    dataset_.reset(
        GDAL(GDALOpenEx)(mount_.path.constData(), GDAL_OF_RASTER | GDAL_OF_INTERNAL, drivers.data(), nullptr, nullptr));
    if (!dataset_ || bandCount() == 0)
        file.refuse(lastError().isEmpty() ? Core::tr("it is not %1.").arg(kind)
                                          : Core::tr("it is damaged, or is not %1 (%2).").arg(kind, lastError()));
    size_ = file.checkedSize(GDAL(GDALGetRasterXSize)(dataset()), GDAL(GDALGetRasterYSize)(dataset()));
    checkSpeltOutSystems(file);
    // It is worked out when it is first asked for, which has to be under the options above.
    system_ = GDAL(GDALGetSpatialRef)(dataset());
}

int GdalFile::bandCount() const {
    return GDAL(GDALGetRasterCount)(dataset());
}

GDALRasterBandH GdalFile::band(int number) const {
    return GDAL(GDALGetRasterBand)(dataset(), number);
}

std::optional<std::array<double, 6>> GdalFile::transform() const {
    std::array<double, 6> numbers{};
    return GDAL(GDALGetGeoTransform)(dataset(), numbers.data()) == CE_None ? std::optional(numbers) : std::nullopt;
}

std::optional<float> GdalFile::voidValue() const {
    int declared = 0;
    const auto value = float(GDAL(GDALGetRasterNoDataValue)(band(), &declared));
    return declared != 0 ? std::optional(value) : std::nullopt;
}

Grid GdalFile::read(GDALRasterBandH band) const {
    const auto firstRows = [&](int rows) {
        Grid values({size_.width, rows});
        if (GDAL(GDALRasterIO)(band, GF_Read, 0, 0, size_.width, rows, values[0], size_.width, rows, GDT_Float32,
                               sizeof(float), int(sizeof(float)) * values.stride()) != CE_None)
            file_.refuse(Core::tr("it is damaged (%1).").arg(lastError()));
        return values;
    };
    // Blocks that unpack to less than the header says fail here, before the memory is taken.
    firstRows(1);
    return firstRows(size_.height);
}

QString GdalFile::lastError() const {
    return QString::fromUtf8(GDAL(CPLGetLastErrorMsg)()).replace(mount_.path, QFileInfo(file_.path()).fileName());
}

} // namespace khamsin
