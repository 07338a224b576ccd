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

int bitsOf(GDALRasterBand& band) {
    const char* stated = band.GetMetadataItem("NBITS", "IMAGE_STRUCTURE");
    return stated != nullptr ? QByteArray(stated).toInt() : GDALGetDataTypeSizeBits(band.GetRasterDataType());
}

std::optional<double> heightUnitOf(GDALRasterBand& band) {
    const QString unit = QString(band.GetUnitType()).toLower();
    if (unit.contains(QRegularExpression("\\bft|foot|feet")))
        return unit.contains("us") ? 1200.0 / 3937 : metresInFoot;
    static const QMap<QString, double> metric{{"m", 1},      {"metre", 1}, {"meter", 1}, {"metres", 1},
                                              {"meters", 1}, {"km", 1000}, {"cm", 0.01}, {"mm", 0.001}};
    return metric.contains(unit) ? std::optional(metric[unit]) : std::nullopt;
}

/// The first band, with NaN for the value that it declares void.
Raster readHeights(const GdalFile& gdal) {
    GDALRasterBand& band = *gdal.dataset().GetRasterBand(1);
    Raster raster{.values = gdal.read(band),
                  .scale = band.GetScale(),
                  .offset = band.GetOffset(),
                  .heightUnit = heightUnitOf(band),
                  .options = {"height-unit"}};
    if (const std::optional<float> declared = gdal.voidValue())
        setEach(
            raster.values, [none = *declared](float value) { return value == none ? NAN : value; }, raster.values);
    return raster;
}

/// Before memory is taken for blocks that are not there.
void checkBlocks(const MappedFile& file, const GdalFile& gdal) {
    GDALRasterBand& band = *gdal.dataset().GetRasterBand(1);
    int width = 0;
    int height = 0;
    band.GetBlockSize(&width, &height);
    constexpr int mostBands = 16;
    constexpr int largestBlock = MapGeometry::maxSamples + 15; // Tiles are a multiple of 16.
    if (gdal.dataset().GetRasterCount() > mostBands || std::max(width, height) > largestBlock)
        file.refuse(Core::tr("it has more than %1 bands, or tiles of more than %2 samples a side.")
                        .arg(mostBands)
                        .arg(largestBlock));
    if (GDALDataTypeIsComplex(band.GetRasterDataType()) != 0 ||
        qstrcmp(band.GetMetadataItem("PIXELTYPE", "IMAGE_STRUCTURE"), "SIGNEDBYTE") == 0)
        file.refuse(Core::tr("it holds complex numbers or signed bytes, which are not supported."));
    const QByteArray compression = gdal.dataset().GetMetadataItem("COMPRESSION", "IMAGE_STRUCTURE");
    const double bestRatio = compression.isEmpty() ? 1 : compression == "DEFLATE" ? 1032 : 1e9;
    const GridSize size = gdal.size();
    bool any = false;
    for (int y = 0; y * height < size.height; ++y) {
        for (int x = 0; x * width < size.width; ++x) {
            const auto item = [&](const char* name) {
                return QByteArray(band.GetMetadataItem(CPLSPrintf("BLOCK_%s_%d_%d", name, x, y), "TIFF")).toDouble();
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

std::optional<ValueRange> levelsOf(GDALRasterBand& band) {
    const GDALDataType type = band.GetRasterDataType();
    if (GDALDataTypeIsInteger(type) == 0)
        return std::nullopt;
    const float count = std::ldexp(1.0F, bitsOf(band));
    return GDALDataTypeIsSigned(type) != 0 ? ValueRange{-count / 2, count / 2 - 1} : ValueRange{0, count - 1};
}

void decodeColours(Raster& raster, const MappedFile& file, const GdalFile& gdal, Coding coding) {
    const Grid red = gdal.read(*gdal.dataset().GetRasterBand(1));
    const Grid green = gdal.read(*gdal.dataset().GetRasterBand(2));
    const Grid blue = gdal.read(*gdal.dataset().GetRasterBand(3));
    if (coding != Coding::Red)
        setEach(
            raster.values, [=](float r, float g, float b) { return decodeColour(coding, r, g, b, 1); }, red, green,
            blue);
    noteColours(raster, file, coding, red != green || red != blue);
}

void applyPalette(Raster& raster, const GDALColorTable& palette) {
    std::vector<float> shades(palette.GetColorEntryCount());
    for (int i = 0; i < std::ssize(shades); ++i)
        shades[i] = palette.GetColorEntry(i)->c1;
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
    GDALDataset& dataset = gdal.dataset();
    GDALRasterBand& band = *dataset.GetRasterBand(1);
    std::array<double, 6> transform{};
    const bool placed = dataset.GetGeoTransform(transform.data()) == CE_None;

    Raster raster = readHeights(gdal);
    if (raster.scale == 1 && raster.offset == 0)
        raster.levels = levelsOf(band);
    // In an elevation file a palette is only for show, and transparency marks the voids. In a picture, neither is so.
    if (!placed && band.GetColorTable() != nullptr)
        applyPalette(raster, *band.GetColorTable());
    raster.isPicture = !placed && raster.levels && raster.levels->min == 0;
    if (dataset.GetRasterCount() >= 3)
        decodeColours(raster, file, gdal, options.coding);
    if (placed && (band.GetMaskFlags() & GMF_PER_DATASET) != 0)
        setEach(
            raster.values, [](float value, float mask) { return mask == 0 ? NAN : value; }, raster.values,
            gdal.read(*band.GetMaskBand()));
    if (!placed)
        turnUpright(raster.values, file);
    georeference(raster, file, dataset, dataset.GetSpatialRef(), options.cellUnit);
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
    georeference(raster, file, gdal.dataset(), gdal.dataset().GetSpatialRef(), options.cellUnit);
    return raster;
}

} // namespace khamsin
