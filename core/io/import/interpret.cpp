#include "core/io/import/interpret.h"

#include "core/grid/per_sample.h"
#include "core/io/import/fit.h"
#include "core/io/import/terraces.h"
#include "core/support/files.h"
#include "core/support/text.h"

#include <QLocale>

namespace khamsin {
namespace {

QString quantity(double value, const LayerInfo& layer, int digits = 7) {
    return QString("%1 %2").arg(QLocale().toString(value, 'g', digits), layer.unit).trimmed();
}

bool isWithin(ValueRange range, ValueRange limits) {
    return range.min >= limits.min && range.max <= limits.max;
}

bool isEightBit(const Raster& raster) {
    return raster.levels && raster.levels->max == 255;
}

bool hasRange(const ImportOptions& options) {
    return options.lowest || options.highest;
}

/// What the ends of a range stand for, if the file can take one. Floats that are nearly all from 0 to 1 can.
std::optional<ValueRange> endsOf(const Raster& raster, const ImportOptions& options) {
    if (raster.levels)
        return raster.levels->min == 0 || hasRange(options) ? raster.levels : std::nullopt;
    const bool plain = raster.scale == 1 && raster.offset == 0;
    return plain && isWithin(rangeOf(raster.values), {-0.1F, 1.1F}) ? std::optional(ValueRange{0, 1}) : std::nullopt;
}

/// Whether the values are scaled to a range, and not taken as they stand.
bool isScaled(const Raster& raster, const LayerInfo& layer, const ImportOptions& options) {
    return raster.isPicture || hasRange(options) || (!layer.inMetres() && isEightBit(raster));
}

double scaled(double value, ValueRange ends, ValueRange range) {
    return range.min + (value - ends.min) / (double(ends.max) - ends.min) * (double(range.max) - range.min);
}

/// The range of a file that is given none, and the note that says so.
std::pair<ValueRange, QString> defaultRange(const Raster& raster, ValueRange ends, const LayerInfo& layer) {
    if (raster.statedRange) {
        const ValueRange stored = rangeOf(raster.values);
        const auto end = [&](float value) { return float(scaled(value, ends, *raster.statedRange)); };
        if (isWithin({end(stored.min), end(stored.max)}, layer.limits))
            return {*raster.statedRange, Core::tr("Black is %1 and white is %2, as it records.")};
    }
    const ValueRange usual =
        !layer.inMetres() ? layer.limits : ValueRange{0, layer.layer == Layer::Bedrock ? 100.0F : 10};
    return {usual, Core::tr("It has no range for this layer, so black is taken as %1 and white as %2. Give a range to "
                            "change that.")};
}

ValueRange chooseRange(const Raster& raster, ValueRange ends, const LayerInfo& layer, const ImportOptions& options,
                       QStringList& notes) {
    const auto [usual, note] = defaultRange(raster, ends, layer);
    if (!hasRange(options)) {
        notes << note.arg(quantity(usual.min, layer), quantity(usual.max, layer));
        return usual;
    }
    const ValueRange base = raster.isPicture ? usual : ends;
    const ValueRange range{float(options.lowest.value_or(base.min)), float(options.highest.value_or(base.max))};
    if (range.min >= range.max)
        throw UsageError(Core::tr("A range must rise, and %L1 to %L2 does not.").arg(range.min).arg(range.max));
    return range;
}

double heightUnitOf(const Raster& raster, const ImportOptions& options) {
    using Unit = ImportOptions::HeightUnit;
    return options.heightUnit == Unit::Automatic ? raster.heightUnit.value_or(1)
           : options.heightUnit == Unit::Feet    ? metresInFoot
                                                 : 1;
}

/// Puts the values in the layer's unit.
void convert(Raster& raster, const QString& path, const LayerInfo& layer, const ImportOptions& options,
             Import& import) {
    const std::optional<ValueRange> ends = endsOf(raster, options);
    if (!ends && hasRange(options))
        throw UsageError(
            Core::tr("%1 holds heights, and a range is only for integer images or values from 0 to 1.").arg(path));
    double scale = raster.scale;
    double offset = raster.offset;
    if (ends && isScaled(raster, layer, options)) {
        const ValueRange range = chooseRange(raster, *ends, layer, options, import.notes);
        scale = (double(range.max) - range.min) / (double(ends->max) - ends->min);
        offset = range.min - scale * ends->min;
        import.range = range;
    } else if (layer.inMetres()) {
        const double unit = heightUnitOf(raster, options);
        scale *= unit;
        offset *= unit;
        if (unit != 1)
            import.notes << Core::tr("Its heights are in units of %L1 m.").arg(unit);
        if (ends && !raster.levels && !raster.heightUnit && !raster.spacing)
            import.notes << Core::tr("Its values are from 0 to 1, and are taken as metres. If they stand for more, "
                                     "give the range.");
        import.range = ends;
    } else {
        import.range = ends;
    }
    if (isEightBit(raster)) {
        const bool smooths = options.terraces == ImportOptions::Terraces::Smooth;
        if (smooths)
            raster.values = withoutTerraces(raster.values);
        import.notes << (smooths
                             ? Core::tr("It has 8 bits, and its steps of %1 have been smoothed away.")
                             : Core::tr("It has 8 bits, so it rises in steps of %1. These terraces can be smoothed."))
                            .arg(quantity(scale, layer, 3));
    }
    if (scale != 1 || offset != 0)
        setEach(raster.values, [=](float value) { return float(offset + scale * value); }, raster.values);
}

/// Rounding may take a value just past a limit, and is put right.
void checkLimits(Grid& values, const QString& path, const LayerInfo& layer) {
    const ValueRange limits = layer.limits;
    const ValueRange range = rangeOf(values);
    if (isWithin(range, limits))
        return;
    constexpr float rounding = 1e-5F;
    for (int y = 0; y < values.height(); ++y) {
        for (int x = 0; x < values.width(); ++x) {
            float& value = values[y][x];
            if (!(value >= limits.min - rounding && value <= limits.max + rounding))
                throw readError(path, Core::tr("column %1 of row %2 is %3, but %4 must be from %5 to %6.")
                                          .arg(x)
                                          .arg(y)
                                          .arg(value)
                                          .arg(layer.key)
                                          .arg(limits.min)
                                          .arg(quantity(limits.max, layer)));
            value = std::clamp(value, limits.min, limits.max);
        }
    }
}

/// To the finer of the two spacings, so that no detail is lost.
void squareCells(Import& import, Point spacing) {
    // Closer than this, resampling would blur the ground more than it would put right.
    constexpr double nearlySquare = 0.005;
    if (std::abs(spacing.east / spacing.south - 1) <= nearlySquare) {
        import.cell = spacing.east == spacing.south ? spacing.east : (spacing.east + spacing.south) / 2;
        return;
    }
    const Point extent{spacing.east * (import.values.width() - 1), spacing.south * (import.values.height() - 1)};
    const double cell = std::max(std::min(spacing.east, spacing.south),
                                 std::max(extent.east, extent.south) / (MapGeometry::maxSamples - 1));
    const auto samples = [&](double metres) { return std::max(int(std::lround(metres / cell)), 1) + 1; };
    const GridSize size{samples(extent.east), samples(extent.south)};
    import.notes << Core::tr("Its cells are %L1 m by %L2 m, so it has been resampled from %3x%4 to make them square.")
                        .arg(spacing.east, 0, 'g', 5)
                        .arg(spacing.south, 0, 'g', 5)
                        .arg(import.values.width())
                        .arg(import.values.height());
    import.values = fitted(import.values, import.layer, size, Edges::Open);
    import.cell = cell;
}

} // namespace

QStringList optionsFor(const Raster& raster, const LayerInfo& layer, const ImportOptions& options) {
    QStringList keys = raster.options;
    if (endsOf(raster, options))
        keys << "lowest"
             << "highest";
    if (isEightBit(raster))
        keys << "terraces";
    if (!raster.spacing)
        keys << "rows";
    if (!layer.inMetres() || isScaled(raster, layer, options))
        keys.removeAll("height-unit");
    return keys;
}

Import interpret(Raster raster, const QString& path, const LayerInfo& layer, const ImportOptions& options) {
    Import import{.layer = layer.layer, .notes = raster.notes, .options = optionsFor(raster, layer, options)};
    if (raster.voids > 0)
        import.notes.prepend(Core::tr("Voids filled from the ground around them: %1.").arg(raster.voids));
    convert(raster, path, layer, options, import);
    import.values = std::move(raster.values);
    checkLimits(import.values, path, layer);
    if (raster.spacing)
        squareCells(import, *raster.spacing);
    else if (options.rows == ImportOptions::Rows::SouthFirst)
        flipRows(import.values);
    return import;
}

} // namespace khamsin
