#include "core/io/import/raw.h"

#include "core/grid/parallel.h"
#include "core/support/text.h"

#include <QtEndian>

namespace khamsin {
namespace {

/// The few nearest to a square that have so many samples, as a sentence; or nothing.
QString sizesThatFit(qint64 samples) {
    QStringList sizes;
    const auto side = qint64(std::min<double>(std::sqrt(double(samples)), MapGeometry::maxSamples));
    for (qint64 height = side; height >= MapGeometry::minSamples && sizes.size() < 3; --height)
        if (samples % height == 0 && samples / height <= MapGeometry::maxSamples)
            sizes << QString("%1x%2").arg(samples / height).arg(height);
    return sizes.isEmpty() ? QString()
                           : ' ' + Core::tr("Give its size: %1 would fit, either way round.").arg(sizes.join(", "));
}

GridSize sizeOf(const MappedFile& file, const ReadOptions& options, int sampleBytes, QStringList& notes) {
    const qint64 samples = file.size() % sampleBytes == 0 ? file.size() / sampleBytes : 0;
    const auto refuse = [&](const QString& cause) {
        file.refuse(cause.arg(file.size()).arg(sampleBytes) + sizesThatFit(samples));
    };
    if (options.width) {
        const auto width = qint64(*options.width);
        const qint64 height = options.height ? *options.height : samples / width;
        if (samples == 0 || width * height != samples)
            refuse(options.height ? Core::tr("its %3 bytes are not %1x%2 samples of %4 bytes.").arg(width).arg(height)
                                  : Core::tr("its %2 bytes are not whole rows of %1 samples of %3 bytes.").arg(width));
        return file.checkedSize(width, height);
    }
    const qint64 side = std::llround(std::sqrt(double(samples)));
    const bool square = samples > 0 && side * side == samples;
    const std::optional<GridSize> likely = options.likelySize;
    if (likely && likely->samples() == samples) {
        if (square && side != likely->width)
            notes << Core::tr("It is taken to have the map's size, though it could also be %1x%1.").arg(side);
        return *likely;
    }
    if (!square)
        refuse(likely ? Core::tr("its %3 bytes are not a square of %4-byte samples, nor the map's %1x%2.")
                            .arg(likely->width)
                            .arg(likely->height)
                      : Core::tr("its %1 bytes are not a square of %2-byte samples."));
    notes << Core::tr("A raw file does not say its size, so it is taken to be square.");
    return file.checkedSize(side, side);
}

template <class Sample>
void decodeRow(const char* bytes, ByteOrder order, std::span<float> row) {
    for (std::size_t x = 0; x < row.size(); ++x, bytes += sizeof(Sample))
        row[x] = order == ByteOrder::Little ? qFromLittleEndian<Sample>(bytes) : qFromBigEndian<Sample>(bytes);
}

/// Ground is far smoother in the right byte order than in the wrong one.
template <class Sample>
bool looksSwapped(const char* bytes, ByteOrder order, int width) {
    const auto roughness = [&](ByteOrder tried) {
        std::vector<float> row(width);
        decodeRow<Sample>(bytes, tried, row);
        double sum = 0;
        for (int x = 1; x < width; ++x)
            sum += std::abs(row[x] - row[x - 1]);
        return sum / width;
    };
    constexpr double noise = 4000; // Of the 65536 levels, between neighbours.
    const double chosen = roughness(order);
    return chosen > noise && chosen > 4 * roughness(order == ByteOrder::Little ? ByteOrder::Big : ByteOrder::Little);
}

template <class Sample>
Raster readSamples(const MappedFile& file, const ReadOptions& options) {
    Raster raster{.isPicture = std::is_unsigned_v<Sample>};
    const GridSize size = sizeOf(file, options, sizeof(Sample), raster.notes);
    const auto rowAt = [&](int y) { return file.bytes().data() + sizeof(Sample) * size.width * y; };
    raster.values = Grid(size);
    forEachRow(size, [&](int y) { decodeRow<Sample>(rowAt(y), options.byteOrder, raster.values.row(y)); });
    if constexpr (std::is_integral_v<Sample>) {
        raster.levels = ValueRange{std::numeric_limits<Sample>::min(), std::numeric_limits<Sample>::max()};
        if (looksSwapped<Sample>(rowAt(size.height / 2), options.byteOrder, size.width))
            raster.notes << Core::tr("It looks like noise, and would not in the other byte order.");
    } else {
        raster.heightUnit = 1;
    }
    return raster;
}

} // namespace

Raster readRaw(const MappedFile& file, const ReadOptions& options) {
    const bool floats = file.path().endsWith(".r32", Qt::CaseInsensitive);
    switch (options.sample) {
    case SampleType::Unsigned8:
        return readSamples<quint8>(file, options);
    case SampleType::Unsigned16:
        return readSamples<quint16>(file, options);
    case SampleType::Signed16:
        return readSamples<qint16>(file, options);
    case SampleType::Float32:
        return readSamples<float>(file, options);
    default:
        return floats ? readSamples<float>(file, options) : readSamples<quint16>(file, options);
    }
}

} // namespace khamsin
