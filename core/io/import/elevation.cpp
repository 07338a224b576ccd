#include "core/io/import/elevation.h"

#include "core/grid/per_sample.h"
#include "core/io/import/colour.h"
#include "core/io/import/gdal_file.h"
#include "core/io/import/georeference.h"
#include "core/support/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace khamsin {
namespace {

int bitsOf(GDALRasterBandH band) {
    const char* stated = GDAL(GDALGetMetadataItem)(band, "NBITS", "IMAGE_STRUCTURE");
    return stated != nullptr ? QByteArray(stated).toInt()
                             : GDAL(GDALGetDataTypeSizeBits)(GDAL(GDALGetRasterDataType)(band));
}

std::optional<double> heightUnitOf(GDALRasterBandH band) {
    const QString unit = QString(GDAL(GDALGetRasterUnitType)(band)).toLower();
    if (unit.contains(QRegularExpression("\\bft|foot|feet")))
        return unit.contains("us") ? 1200.0 / 3937 : metresInFoot;
    static const QMap<QString, double> metric{{"m", 1},      {"metre", 1}, {"meter", 1}, {"metres", 1},
                                              {"meters", 1}, {"km", 1000}, {"cm", 0.01}, {"mm", 0.001}};
    return metric.contains(unit) ? std::optional(metric[unit]) : std::nullopt;
}

/// The first band, with NaN for the value that it declares void.
Raster readHeights(const GdalFile& gdal) {
    GDALRasterBandH band = gdal.band();
    Raster raster{.values = gdal.read(band),
                  .scale = GDAL(GDALGetRasterScale)(band, nullptr),
                  .offset = GDAL(GDALGetRasterOffset)(band, nullptr),
                  .heightUnit = heightUnitOf(band),
                  .options = {"height-unit"}};
    if (const std::optional<float> declared = gdal.voidValue())
        setEach(raster.values, [none = *declared](float value) { return value == none ? NAN : value; }, raster.values);
    return raster;
}

/// Before memory is taken for blocks that are not there.
void checkBlocks(const MappedFile& file, const GdalFile& gdal) {
    GDALRasterBandH band = gdal.band();
    int width = 0;
    int height = 0;
    GDAL(GDALGetBlockSize)(band, &width, &height);
    constexpr int mostBands = 16;
    constexpr int largestBlock = MapGeometry::maxSamples + 15; // Tiles are a multiple of 16.
    if (gdal.bandCount() > mostBands || std::max(width, height) > largestBlock)
        file.refuse(Core::tr("it has more than %1 bands, or tiles of more than %2 samples a side.")
                        .arg(mostBands)
                        .arg(largestBlock));
    if (GDAL(GDALDataTypeIsComplex)(GDAL(GDALGetRasterDataType)(band)) != 0 ||
        qstrcmp(GDAL(GDALGetMetadataItem)(band, "PIXELTYPE", "IMAGE_STRUCTURE"), "SIGNEDBYTE") == 0)
        file.refuse(Core::tr("it holds complex numbers or signed bytes, which are not supported."));
    const QByteArray compression = GDAL(GDALGetMetadataItem)(gdal.dataset(), "COMPRESSION", "IMAGE_STRUCTURE");
    const double bestRatio = compression.isEmpty() ? 1 : compression == "DEFLATE" ? 1032 : 1e9;
    const GridSize size = gdal.size();
    bool any = false;
    for (int y = 0; y * height < size.height; ++y) {
        for (int x = 0; x * width < size.width; ++x) {
            const auto item = [&](const char* name) {
                const QByteArray key = QString("BLOCK_%1_%2_%3").arg(name).arg(x).arg(y).toLatin1();
                return QByteArray(GDAL(GDALGetMetadataItem)(band, key, "TIFF")).toDouble();
            };
            const double length = item("SIZE");
            // A sparse file leaves out the blocks that are all void.
            if (length == 0 && gdal.voidValue())
                continue;
            const double promised = double(width) * std::min(height, size.height - y * height) * bitsOf(band) / 8;
            if (length * bestRatio < promised || item("OFFSET") + length > double(file.size()))
                file.refuseAsCutShort();
            any = true;
        }
    }
    if (!any)
        file.refuseAsCutShort();
}

std::optional<ValueRange> levelsOf(GDALRasterBandH band) {
    const GDALDataType type = GDAL(GDALGetRasterDataType)(band);
    if (GDAL(GDALDataTypeIsInteger)(type) == 0)
        return std::nullopt;
    const float count = std::ldexp(1.0F, bitsOf(band));
    return GDAL(GDALDataTypeIsSigned)(type) != 0 ? ValueRange{-count / 2, count / 2 - 1} : ValueRange{0, count - 1};
}

void decodeColours(Raster& raster, const MappedFile& file, const GdalFile& gdal, Coding coding) {
    const Grid red = gdal.read(gdal.band(1));
    const Grid green = gdal.read(gdal.band(2));
    const Grid blue = gdal.read(gdal.band(3));
    if (coding != Coding::Red)
        setEach(
            raster.values, [=](float r, float g, float b) { return decodeColour(coding, r, g, b, 1); }, red, green,
            blue);
    noteColours(raster, file, coding, red != green || red != blue);
}

void applyPalette(Raster& raster, GDALColorTableH palette) {
    std::vector<float> shades(GDAL(GDALGetColorEntryCount)(palette));
    for (int i = 0; i < std::ssize(shades); ++i)
        shades[i] = GDAL(GDALGetColorEntry)(palette, i)->c1;
    setEach(
        raster.values,
        [&](float index) { return index >= 0 && index < float(shades.size()) ? shades[int(index)] : NAN; },
        raster.values);
    raster.levels = ValueRange{0, 255};
}

/// The tag that says which corner comes first, which GDAL ignores: 1 is the top left.
int orientationOf(const MappedFile& file) {
    const auto number = [&](quint64 at, quint64 length) {
        if (at > file.bytes().size() || length > file.bytes().size() - at)
            file.refuseAsCutShort();
        quint64 value = 0;
        for (quint64 i = 0; i < length; ++i)
            value = value << 8 | uchar(file.bytes()[at + (file.bytes()[0] == 'M' ? i : length - 1 - i)]);
        return value;
    };
    constexpr int bigTiff = 43;
    constexpr int orientationTag = 274;
    const quint64 wide = number(2, 2) == bigTiff ? 8 : 4;
    const quint64 countBytes = wide == 8 ? 8 : 2;
    const quint64 directory = number(wide, wide);
    for (quint64 i = 0; i < number(directory, countBytes); ++i)
        if (const quint64 entry = directory + countBytes + i * (4 + 2 * wide); number(entry, 2) == orientationTag)
            return int(number(entry + 4 + wide, 2));
    return 1;
}

void turnUpright(Grid& values, const MappedFile& file) {
    const int orientation = orientationOf(file);
    if (orientation >= 5 && orientation <= 8)
        file.refuse(Core::tr("it is stored on its side. Save it upright first."));
    if (orientation == 2 || orientation == 3)
        flipColumns(values);
    if (orientation == 3 || orientation == 4)
        flipRows(values);
}

} // namespace

Raster readTiff(const MappedFile& file, const ReadOptions& options) {
    const GdalFile gdal(file, "GTiff", "file.tif", Core::tr("a TIFF"));
    checkBlocks(file, gdal);
    GDALRasterBandH band = gdal.band();
    const bool placed = gdal.transform().has_value();

    Raster raster = readHeights(gdal);
    if (raster.scale == 1 && raster.offset == 0)
        raster.levels = levelsOf(band);
    // In an elevation file a palette is only for show, and transparency marks the voids. In a picture, neither is so.
    if (GDALColorTableH palette = GDAL(GDALGetRasterColorTable)(band); !placed && palette != nullptr)
        applyPalette(raster, palette);
    raster.isPicture = !placed && raster.levels && raster.levels->min == 0;
    if (gdal.bandCount() >= 3)
        decodeColours(raster, file, gdal, options.coding);
    if (placed && (GDAL(GDALGetMaskFlags)(band) & GMF_PER_DATASET) != 0)
        setEach(
            raster.values, [](float value, float mask) { return mask == 0 ? NAN : value; }, raster.values,
            gdal.read(GDAL(GDALGetMaskBand)(band)));
    if (!placed)
        turnUpright(raster.values, file);
    georeference(raster, file, gdal, gdal.system(), options.cellUnit);
    return raster;
}

Raster readHgt(const MappedFile& file, const ReadOptions& options) {
    const QString place =
        QRegularExpression("[NS]\\d\\d[EW]\\d\\d\\d").match(QFileInfo(file.path()).fileName().toUpper()).captured();
    if (place.isEmpty())
        file.refuse(
            Core::tr("only its name can say where it lies, so that must hold its corner, as N36W113.hgt does."));
    const GdalFile gdal(
        file, "SRTMHGT", place + ".hgt",
        Core::tr("an SRTM tile: %1 bytes are not 1201x1201, 1801x3601 or 3601x3601 samples").arg(file.size()));
    Raster raster = readHeights(gdal);
    raster.options.clear();
    georeference(raster, file, gdal, gdal.system(), options.cellUnit);
    return raster;
}

} // namespace khamsin
