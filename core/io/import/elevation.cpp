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

std::optional<double> voidValueOf(GDALRasterBand& band) {
    int declared = 0;
    const double value = band.GetNoDataValue(&declared);
    return declared != 0 ? std::optional(value) : std::nullopt;
}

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
    if (const std::optional<double> declared = voidValueOf(band))
        setEach(
            raster.values, [none = float(*declared)](float value) { return value == none ? NAN : value; },
            raster.values);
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
    if (GDALDataTypeIsComplex(band.GetRasterDataType()) != 0)
        file.refuse(Core::tr("it holds complex numbers, which are not heights."));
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
            if (length == 0 && voidValueOf(band))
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

/// GDAL reads any word as 0, and does not mind numbers left over, which shear the ground.
void checkNumbers(const MappedFile& file, GridSize size) {
    std::string_view text = file.bytes();
    const auto isHeader = [](const QByteArray& word) {
        return !word.isEmpty() && std::isalpha(uchar(word[0])) != 0 && !word.startsWith("nan") && word != "null";
    };
    while (isHeader(QByteArray(text.data(), std::min<qsizetype>(std::ssize(text), 40)).trimmed().left(4).toLower()))
        text.remove_prefix(std::min(text.find_first_of("\r\n", text.find_first_not_of(" \t\r\n")), text.size()));

    std::array<bool, 256> belongs{};
    for (const char letter : std::string_view("0123456789+-.,eE \t\r\n\x1anNaAiIfFul"))
        belongs[uchar(letter)] = true;
    constexpr int parts = 16;
    std::atomic<qint64> count = 0;
    parallelFor(parts, [&](int part) {
        const std::size_t first = text.size() * part / parts;
        const std::size_t end = text.size() * (part + 1) / parts;
        qint64 starts = 0;
        for (std::size_t i = first; i < end; ++i) {
            if (!belongs[uchar(text[i])])
                file.refuse(Core::tr("byte %1 is not part of a number.").arg(file.size() - qint64(text.size() - i)));
            starts += int(text[i] > ' ') & int(i == 0 || text[i - 1] <= ' ');
        }
        count += starts;
    });
    if (count != size.samples())
        file.refuse(Core::tr("its header promises %1x%2 numbers, and it holds %3.")
                        .arg(size.width)
                        .arg(size.height)
                        .arg(count.load()));
}

/// The format has nowhere else to say that it is in feet. The user's file does not choose this one's name.
OGRSpatialReference systemBeside(const MappedFile& grid, QStringList& notes) {
    OGRSpatialReference system;
    const QString stem = grid.path().chopped(3);
    for (const QString& path : {stem + "prj", stem + "PRJ"}) {
        QFile file(path);
        if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
            continue;
        constexpr int longest = 16384;
        const QByteArray text = file.read(longest);
        CPLStringList lines(CSLTokenizeString2(text.constData(), "\r\n", 0));
        const bool understood = system.importFromESRI(lines.List()) == OGRERR_NONE;
        if (!understood)
            system.Clear();
        notes << (understood ? Core::tr("Its coordinate system is from %1.")
                             : Core::tr("%1 is not understood, and is ignored."))
                     .arg(QFileInfo(path).fileName());
        break;
    }
    return system;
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
    georeference(raster, file, dataset, dataset.GetSpatialRef(), options.cellUnit);
    return raster;
}

Raster readAsc(const MappedFile& file, const ReadOptions& options) {
    const GdalFile gdal(file, "AAIGrid", "file.asc", Core::tr("an ESRI ASCII grid"));
    checkNumbers(file, gdal.size());
    Raster raster = readHeights(gdal);
    const OGRSpatialReference system = systemBeside(file, raster.notes);
    georeference(raster, file, gdal.dataset(), &system, options.cellUnit);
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
