#include "editor/viewport/analysis.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "core/grid/shadow.h"
#include "core/sand/model.h"
#include "core/simulation/air.h"
#include "core/support/easing.h"
#include "editor/viewport/meshes.h"

#include <QCoreApplication>
#include <QPainter>

namespace khamsin {
namespace {

struct Scales {
    Q_DECLARE_TR_FUNCTIONS(Scales)
};

/// The least of 1, 2 and 5 times a power of ten that reaches `value`.
float roundedUp(float value) {
    const double wanted = std::max(double(value), 0.01);
    const double decade = std::pow(10, std::floor(std::log10(wanted)));
    for (const int factor : {1, 2, 5})
        if (factor * decade >= wanted * (1 - 1e-6))
            return float(factor * decade);
    return float(10 * decade);
}

/// A round size that all but a few of the values stay within, so that one deep pit does not take all the colours.
float usualReach(const Grid& values) {
    const int stride = std::max(values.width() / 64, 1);
    std::vector<float> sizes;
    for (int y = 0; y < values.height(); y += stride)
        for (int x = 0; x < values.width(); x += stride)
            sizes.push_back(std::abs(values[y][x]));
    const auto high = sizes.begin() + std::ssize(sizes) * 97 / 100;
    std::ranges::nth_element(sizes, high);
    return roundedUp(std::max(*high, 0.5F));
}

QGradientStops evenly(const std::vector<QRgb>& colours) {
    QGradientStops stops;
    for (const QRgb colour : colours)
        stops.emplace_back(double(stops.size()) / double(colours.size() - 1), QColor(colour));
    return stops;
}

Grid shelterOf(const Snapshot& snapshot, const WindField& wind) {
    const Grid top = shadowEnvelope(snapshot.height, snapshot.map, downwind(wind.flat.from), model::shadowSlope);
    const auto perDepth = float(1 / (model::shadowDepth * snapshot.map.cell));
    return mapped([=](float over, float ground) { return 100 * std::min(perDepth * (over - ground), 1.0F); }, top,
                  snapshot.height);
}

Grid changeOfSand(const Desert& desert, GridSize size) {
    const Edges edges = desert.map().edges;
    Grid change = resample(desert.layer(Layer::Sand), size, edges);
    if (const Grid& start = desert.layer(Layer::StartingSand); !start.empty())
        setEach(change, std::minus<>(), change, resample(start, size, edges));
    return change;
}

Grid wetnessOf(const Snapshot& snapshot) {
    const auto water = float(snapshot.settings.water.level.value_or(-1e9));
    Grid wet = mapped([=](float ground) { return ground < water ? 100.0F : 0.0F; }, snapshot.height);
    for (const Layer layer : {Layer::Moisture, Layer::Springs})
        if (const Grid* values = snapshot.factor(layer))
            setEach(wet, [](float most, float share) { return std::max(most, 100 * share); }, wet, *values);
    return wet;
}

ColourScale contourScale(const Snapshot& snapshot, const AnalysisSettings& settings) {
    const ValueRange heights = snapshot.heights;
    const float step = roundedUp(std::max(heights.max - heights.min, 1.0F) / 25);
    const float low = 2 * step * std::floor(heights.min / step / 2);
    const float high = std::max(2 * step * std::ceil(heights.max / step / 2), low + 2 * step);
    const double interval = settings.interval.value_or(step);
    return {Scales::tr("Height, with contours every %L1 m").arg(interval),
            "m",
            {low, high},
            evenly({0x6fa57c, 0xc3d28e, 0xf2e3a4, 0xd9a876, 0xf5efe9}),
            interval};
}

} // namespace

std::shared_ptr<const Grid> measure(Analysis analysis, const Snapshot& snapshot, const Desert& desert) {
    const WindField& wind = windNow(desert, *snapshot.winds);
    const auto speed = [flat = float(wind.flat.speed)](float east, float south) {
        return flat * std::sqrt(east * east + south * south);
    };
    switch (analysis) {
    case Analysis::SandDepth:
        return std::make_shared<Grid>(snapshot.sand);
    case Analysis::WindSpeed:
        return std::make_shared<Grid>(mapped(speed, wind.relative.east, wind.relative.south));
    case Analysis::Shelter:
        return std::make_shared<Grid>(shelterOf(snapshot, wind));
    case Analysis::Erosion:
        return std::make_shared<Grid>(changeOfSand(desert, snapshot.height.size()));
    case Analysis::Moisture:
        return std::make_shared<Grid>(wetnessOf(snapshot));
    default:
        return nullptr;
    }
}

QImage ColourScale::ramp() const {
    QImage image(256, 1, QImage::Format_RGBA8888);
    image.fill(Qt::black);
    QLinearGradient gradient(0, 0, image.width(), 0);
    gradient.setStops(stops);
    QPainter(&image).fillRect(image.rect(), gradient);
    return image;
}

bool ColourScale::operator==(const ColourScale& other) const {
    return title == other.title && range.min == other.range.min && range.max == other.range.max;
}

std::optional<ColourScale> scaleOf(const Snapshot& snapshot, const AnalysisSettings& settings) {
    const auto reach = float(settings.range.value_or(snapshot.measured ? usualReach(*snapshot.measured) : 0));
    switch (snapshot.analysis) {
    case Analysis::Slope:
        return {
            {Scales::tr("Slope"), "°", {0, 60}, evenly({0xf1f4e6, 0x8fd0a0, 0xf3d55b, 0xee7f2d, 0xb5233c, 0x46205e})}};
    case Analysis::SandDepth:
        return {
            {Scales::tr("Sand depth"), "m", {0, reach}, evenly({0x34306b, 0x2f7f9e, 0x4cba8c, 0xc9df5a, 0xfff6b0})}};
    case Analysis::WindSpeed: {
        std::vector<QRgb> colours;
        for (int speed = 0; speed <= int(fastestColouredWind); ++speed)
            colours.push_back(windColour(float(speed)).rgb());
        return {{Scales::tr("Wind speed"), "m/s", {0, fastestColouredWind}, evenly(colours)}};
    }
    case Analysis::Shelter:
        return {{Scales::tr("Shelter from the wind"), "%", {0, 100}, evenly({0xf6eed8, 0x8fb8c9, 0x45459c})}};
    case Analysis::Erosion:
        return {{Scales::tr("Sand lost and gained since it was laid"),
                 "m",
                 {-reach, reach},
                 evenly({0xa51d2d, 0xee8f6a, 0xf4f2ee, 0x72aed6, 0x1d4e9e})}};
    case Analysis::Moisture:
        return {{Scales::tr("Moisture"), "%", {0, 100}, evenly({0xf0e6cf, 0x8fd0b4, 0x2f95b8, 0x193f8f})}};
    case Analysis::Contours:
        return contourScale(snapshot, settings);
    default:
        return std::nullopt;
    }
}

} // namespace khamsin
