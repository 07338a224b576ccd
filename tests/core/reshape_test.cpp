#include "core/simulation/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

/// With some layers in use, and some not.
Desert sampleDesert(const MapGeometry& map) {
    Desert desert = hills(map);
    for (const Edit& edit :
         {Edit{"strata", {{"ledges", 0}}}, Edit{"sand", {{"cover", 0.5}, {"depth", 2}}}, Edit{"mask", {}}})
        applyEdit(desert, edit);
    Simulation(desert).run(3);
    return desert;
}

constexpr MapGeometry oblong{{129, 65}, 2};

} // namespace

class ReshapeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void resamplingKeepsTheGroundAndTheSand() {
        for (const Edges edges : {Edges::Open, Edges::Wrap}) {
            const int extra = edges == Edges::Open ? 1 : 0;
            const Desert before = sampleDesert({{128 + extra, 64 + extra}, 2, edges});
            for (const int cells : {64, 200, 512}) {
                Desert desert = after(before, {"resample", {{"size", cells + extra}}});
                const MapGeometry map = desert.map();
                QVERIFY((map == MapGeometry{{cells + extra, cells / 2 + extra}, 256.0 / cells, edges}));
                VERIFY_NEAR(meanOf(desert.layer(Layer::Sand)) / meanOf(before.layer(Layer::Sand)), 1,
                            0.002 + 0.02 * extra);
                for (const LayerInfo& info : storedLayers()) {
                    const Grid& values = desert.layer(info.layer);
                    QCOMPARE(values.size(), before.layer(info.layer).empty() ? GridSize() : map.size);
                    QVERIFY(values.empty() ||
                            (rangeOf(values).min >= info.limits.min && rangeOf(values).max <= info.limits.max));
                }
                const Grid expected = gridOf(map.size, [&](int x, int y) {
                    return valueAt(before.layer(Layer::Bedrock), before.map(), x * map.cell, y * map.cell);
                });
                VERIFY_BETWEEN(meanDifference(desert.layer(Layer::Bedrock), expected), 0, 0.15);
                Simulation(desert).run(3);
                QVERIFY(std::isfinite(sumOf(desert.height())));
            }
        }
    }

    void enlargingAddsNoCreasesOrRimsToAPlane() {
        const auto plane = [](Point place) { return place.east - 2 * place.south; };
        const Desert larger = after(rockOf(oblong, plane), {"resample", {{"size", 513}}});
        VERIFY_BETWEEN(
            largestDifference(larger.layer(Layer::Bedrock), rockOf(larger.map(), plane).layer(Layer::Bedrock)), 0, 0.5);
    }

    void croppingKeepsEveryLayerToTheBit() {
        const Desert before = sampleDesert({oblong.size, 2, Edges::Wrap});
        const Edit crop{"crop", {{"from", "100,20"}, {"to", "30.4,900"}}};
        const Desert desert = after(before, crop);
        QVERIFY((desert.map() == MapGeometry{{36, 55}, 2, Edges::Open}));
        for (const Layer layer : allLayers()) {
            const Grid whole = before.filled(layer);
            QVERIFY(desert.filled(layer) == gridOf({36, 55}, [&](int x, int y) { return whole[y + 10][x + 15]; }));
        }
        VERIFY_CONTAINS(notesFrom(before, crop), "no longer tiles");
        QVERIFY(after(before, {"crop", {}}) == before);
    }

    void rescalingMultipliesLengthsAndNotFactors() {
        const Desert before = sampleDesert(oblong);
        const Desert desert = after(before, {"rescale", {{"horizontal", 3}, {"vertical", 0.5}}});
        QVERIFY((desert.map() == MapGeometry{oblong.size, 6}));
        for (const Layer layer : {Layer::Bedrock, Layer::Sand, Layer::StartingSand, Layer::MovingSand})
            QVERIFY(desert.layer(layer) ==
                    gridOf(oblong.size, [&](int x, int y) { return before.layer(layer)[y][x] / 2; }));
        for (const Layer layer : {Layer::Hardness, Layer::Mask, Layer::DuneScale})
            QVERIFY(desert.layer(layer) == before.layer(layer));
    }

    void aMapOutsideTheLimitsIsRefused() {
        const Desert before = flatRock({oblong.size, 200}, -5000);
        Desert desert = before;
        const auto errorFor = [&](const Edit& edit) { return errorFrom([&] { applyEdit(desert, edit); }); };
        VERIFY_CONTAINS(errorFor({"resample", {{"size", 17}}}), "not 17x9");
        VERIFY_CONTAINS(errorFor({"crop", {{"to", "400,9000"}}}), "3x46");
        VERIFY_CONTAINS(errorFor({"crop", {{"from", "-900,0"}, {"to", "-500,9000"}}}), "at least 16");
        VERIFY_CONTAINS(errorFor({"rescale", {{"horizontal", 100}}}), "cell");
        VERIFY_CONTAINS(errorFor({"rescale", {{"vertical", 100}}}), "bedrock");
        QVERIFY(desert == before);
    }
};

QTEST_GUILESS_MAIN(ReshapeTest)
#include "reshape_test.moc"
