// The layers that are worked out for export, and the ground at other sizes.
#include "core/grid/resample.h"
#include "core/grid/slope.h"
#include "core/simulation/mature.h"
#include "core/surface/materials.h"
#include "core/surface/readable_layers.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

Desert onGround(const RockAndSand& ground, const Desert& original, int factor) {
    Desert desert(ground.rock.size(), original.map().cell / factor);
    desert.setSettings(original.settings());
    desert.replace(Layer::Bedrock, ground.rock);
    desert.replace(Layer::Sand, ground.sand);
    return desert;
}

/// The mean, over the rows, of the greatest turn of slope between neighbouring cells.
double brinkSharpness(const Grid& height, double cell) {
    return meanOf(gridOf({1, height.height()}, [&](int, int y) {
        float sharpest = 0;
        for (int x = 1; x + 1 < height.width(); ++x)
            sharpest = std::max(sharpest, 2 * height[y][x] - height[y][x - 1] - height[y][x + 1]);
        return sharpest / cell;
    }));
}

} // namespace

class ExportLayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void enlargedDunesAreSharpAtReposeAndTheSame() {
        for (const Settings& settings : {wrapping({{"wind.from", 250}}), settingsWith({{"wind.from", 285}})}) {
            Desert desert = sandSheet({200, 150}, 1, 6, settings);
            applyEdit(desert, {"mesas", {{"at", "60,50"}, {"min-diameter", 30}, {"max-diameter", 30}, {"height", 6}}});
            growDunes(desert);
            const Edges edges = settings.map.edges;
            const Desert large = onGround(
                resizeGround(desert, edges == Edges::Wrap ? GridSize{800, 600} : GridSize{797, 597}), desert, 4);
            const Grid back = resample(large.height(), desert.map().size, edges);
            const double smooth = brinkSharpness(resampleSmoothly(desert.height(), large.map().size, edges), 0.25);
            qInfo("off by %.3f%%; brinks %.2f times as sharp as cubic; steepest %.2f",
                  100 * meanDifference(back, desert.height()) / reliefOf(desert.height()),
                  brinkSharpness(large.height(), 0.25) / smooth, steepestSand(large));
            VERIFY_BETWEEN(meanDifference(back, desert.height()) / reliefOf(desert.height()), 0, 0.002);
            VERIFY_BETWEEN(steepestSand(large), 30, 33.2);
            QVERIFY(brinkSharpness(large.height(), 0.25) > 1.4 * smooth);
            QVERIFY(rangeOf(large.layer(Layer::Sand)).min >= 0);
        }
    }

    void aSlantingSlipFaceGetsNoSteps() {
        Desert desert({96, 96}, 1);
        const auto ridge = [](double x, double y) {
            const double across = (x - 48) * std::cos(0.35) + (y - 48) * std::sin(0.35);
            return 1 + std::max(0.0, std::min(6 + 0.18 * across, 6 - 0.6 * across));
        };
        desert.laySand(gridOf({96, 96}, ridge));
        const auto roughness = [](const Grid& large) {
            double worst = 0;
            for (int quarters = -12; quarters < 56; ++quarters) {
                const double across = quarters / 4.0;
                const ValueRange line = rangeOf(gridOf({160, 1}, [&](int i, int) {
                    return interpolate(large, 4 * (48 + across * std::cos(0.35)) - (i - 80) * std::sin(0.35),
                                       4 * (48 + across * std::sin(0.35)) + (i - 80) * std::cos(0.35), Edges::Open);
                }));
                worst = std::max<double>(worst, line.max - line.min);
            }
            return worst;
        };
        const double ours = roughness(resizeGround(desert, {381, 381}).sand);
        const double bilinear = roughness(resample(desert.layer(Layer::Sand), {381, 381}, Edges::Open));
        qInfo("%.3f m along the crest, and %.3f if bilinear", ours, bilinear);
        QVERIFY(ours < 0.6 * bilinear);
    }

    void aSlantingCliffGetsNoSteps() {
        const Desert desert = rockOf(
            {{96, 96}, 1}, [](Point at) { return 10 * std::clamp(at.east - 48 + 0.4 * (at.south - 48), 0.0, 1.0); });
        const auto raggedness = [](const Grid& large) {
            const ValueRange line = rangeOf(gridOf(
                {200, 1}, [&](int i, int) { return interpolate(large, 194 - 0.4 * (i - 100), 92 + i, Edges::Open); }));
            return line.max - line.min;
        };
        const double ours = raggedness(resizeGround(desert, {381, 381}).rock);
        const double cubic = raggedness(resampleSmoothly(desert.layer(Layer::Bedrock), {381, 381}, Edges::Open));
        qInfo("%.2f m along the cliff, and %.2f if cubic", ours, cubic);
        QVERIFY(ours < 0.3 * cubic);
    }

    void sandThatStandsPastReposeIsKept() {
        Desert desert({64, 64}, 1);
        desert.laySand(gridOf({64, 64}, [](int x, int y) { return std::max(0.0, 20 - std::hypot(x - 32, y - 32)); }));
        VERIFY_NEAR(rangeOf(resizeGround(desert, {253, 253}).sand).max, 20, 0.3);
    }

    void normalsAndSlopeAreThoseOfThePlane() {
        const Desert desert = rockOf({{32, 24}, 3}, [](Point at) { return 0.3 * at.east + 0.4 * at.south; });
        const double length = std::sqrt(1.25);
        const Channels up = layerOf(desert, "normals", Green::Up, GridSize{40, 16});
        VERIFY_NEAR(up[0][8][20], 0.5 - 0.15 / length, 1e-3);
        VERIFY_NEAR(up[1][8][20], 0.5 + 0.2 / length, 1e-3);
        VERIFY_NEAR(up[2][8][20], 0.5 + 0.5 / length, 1e-3);
        VERIFY_NEAR(layerOf(desert, "normals", Green::Down)[1][8][20], 0.5 - 0.2 / length, 1e-5);
        VERIFY_NEAR(meanOf(layerOf(desert, "slope")[0]), 26.565, 1e-3);
    }

    void weightsAddUpToOneAndNameTheGround() {
        Desert desert = rockOf({{120, 16}, 1}, [](Point at) { return 3 * std::clamp(at.east - 20, 0.0, 10.0); });
        const auto strip = [](int first, double value) {
            return gridOf({120, 16}, [=](int x, int) { return x >= first && x < first + 10 ? value : 0; });
        };
        desert.laySand(
            gridOf({120, 16}, [](int x, int) { return x < 40 ? 0 : std::clamp(0.62 * (80 - x), 1.0, 8.0); }));
        desert.replace(Layer::Moisture, strip(90, 0.5));
        desert.replace(Layer::Vegetation, strip(105, 1));
        const std::array where{55, 73, 10, 25, 95, 110};
        Survey survey(desert);
        for (std::size_t material = 0; material < where.size(); ++material)
            QCOMPARE(layerOf(desert, "weight-" + materials()[material].key)[0][8][where.at(material)], 1);
        // Sand's albedo of 0.8, 0.44 and 0.19, in sRGB.
        for (const auto& [channel, level] : {std::pair{0, 231}, {1, 177}, {2, 121}})
            VERIFY_NEAR(255 * colourOf(survey).whole()[channel][8][55], level, 1);

        const Desert oasis = grown("oasis", GridSize{200, 200});
        Survey mixed(oasis, {333, 333});
        const Channels weights = weighMaterials(mixed).whole();
        const Grid total = gridOf(mixed.size, [&](int x, int y) {
            double sum = 0;
            for (const Grid& weight : weights)
                sum += std::abs(weight[y][x]);
            return sum;
        });
        QVERIFY(largestDifference(total, Grid(mixed.size, 1)) < 1e-5);
    }

    void aValleyFloorSeesLessSky() {
        const Desert desert = rockOf({{300, 16}, 2}, [](Point at) { return std::min(std::abs(at.east - 300), 250.0); });
        const Grid light = layerOf(desert, "occlusion")[0];
        // Between slopes of 45°, the mean of 1 / (1 + cos²) is 1 / √2.
        VERIFY_NEAR(light[8][150], 0.707, 0.04);
        VERIFY_NEAR(light[8][5], 1, 1e-5);
    }

    void theFlowMapPointsDownwind() {
        Desert desert({32, 32}, 1);
        desert.setSettings(settingsWith({{"wind.from", 180}}));
        VERIFY_NEAR(meanOf(layerOf(desert, "flow")[0]), 0.5, 1e-5);
        VERIFY_NEAR(meanOf(layerOf(desert, "flow")[1]), 0.75, 1e-5);
        VERIFY_NEAR(meanOf(layerOf(desert, "flow", Green::Down)[1]), 0.25, 1e-5);
    }

    void bearingsAreNotAveragedAcrossNorth() {
        Desert desert = lopsidedDesert();
        desert.setSettings(settingsWith({{"wind.from", 0}}));
        const Grid bearings = layerOf(desert, "air", Green::Up, GridSize{333, 200})[0];
        QCOMPARE(countOf(bearings.size(), [&](int x, int y) { return std::abs(bearings[y][x] - 0.5) < 0.25; }), 0);
    }

    void ripplesTileAndLieSquareToTheWind() {
        const Channels normals = layerOf(Desert({16, 16}, 1), "ripples", Green::Up, GridSize{512, 512});
        const Grid level({512, 512}, 0.5);
        QVERIFY(meanDifference(normals[0], level) > 2.5 * meanDifference(normals[1], level));
        for (const Grid& across : {normals[0], transposed(normals[0])}) {
            const std::vector<double> kinks = kinksByColumn(across);
            QVERIFY(kinks.front() <= *std::max_element(kinks.begin() + 2, kinks.end() - 2));
        }
    }
};

QTEST_GUILESS_MAIN(ExportLayersTest)
#include "export_layers_test.moc"
