#include "core/desert/settings_table.h"
#include "core/finish/finisher.h"
#include "core/grid/resample.h"
#include "core/operations/presets.h"
#include "core/support/random.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

Grid noiseOn(const Desert& desert, const ParameterValues& values) {
    return rockAfter(desert, {"noise", values});
}

/// What is wrong with the desert after an edit with odd values, if anything. A map, a region, a path or an object that
/// cannot be had is refused.
QString harmFrom(Desert desert, const Tool& tool, ParameterValues values) {
    for (const Parameter& parameter : tool.parameters)
        if (parameter.kind == Parameter::Kind::Points && !values.contains(parameter.key))
            values[parameter.key] = "2,3;12,30";
    if (tool.key == "blow" || tool.subject >= Tool::Subject::Objects)
        applyEdit(desert, {"sand", {{"depth", std::min(2 * desert.map().cell, 1000.0)}}});
    try {
        // A draft does not enlarge the map.
        applyEdit(desert, {tool.key, values}, {.draft = tool.reshapes});
    } catch (const UsageError& error) {
        if (!tool.reshapes && tool.key != "blow" && tool.key != "remove-path" && tool.subject < Tool::Subject::Objects)
            return messageOf(error);
    }
    desert = finishedCopy(desert).value_or(desert);
    for (const LayerInfo& info : storedLayers()) {
        const Grid layer = desert.filled(info.layer);
        if (!std::isfinite(sumOf(layer)) || rangeOf(layer).min < info.limits.min ||
            rangeOf(layer).max > info.limits.max)
            return QDebug::toString(values) + " takes " + info.key + " out of its limits with " + tool.key;
    }
    return {};
}

/// Any of a parameter's values, with small ones as likely as large.
QVariant randomValue(const Parameter& parameter, const MapGeometry& map, std::int64_t key) {
    const auto place = [&](int which) {
        return textOf(Point{1.0 * randomSigned({key, which, 0}), 1.0 * randomSigned({key, which, 1})} *
                      (2 * map.longestSide()));
    };
    const double share = randomUnit({key});
    switch (parameter.kind) {
    case Parameter::Kind::Choice:
        return parameter.choices[std::size_t(share * double(parameter.choices.size()))].key;
    case Parameter::Kind::Place:
        return share < 0.3 ? "none" : place(0);
    case Parameter::Kind::Points:
        return QString(place(0) + ';' + place(1));
    case Parameter::Kind::File:
    case Parameter::Kind::Text:
        return QString();
    case Parameter::Kind::Integer:
    case Parameter::Kind::Seed:
        // Large counts only take longer.
        return std::round(std::lerp(parameter.min, std::min(parameter.max, 100.0), share));
    default:
        return std::clamp(std::sinh(std::lerp(std::asinh(parameter.min), std::asinh(parameter.max), 1.2 * share - 0.1)),
                          parameter.min, parameter.max);
    }
}

/// The mean size of the step from one column to another.
double stepBetween(const Grid& grid, int first, int second) {
    return sumOf(gridOf({1, grid.height()}, [&](int, int y) { return std::abs(grid[y][first] - grid[y][second]); })) /
           grid.height();
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noiseIsSeededTilesAndDoesNotDependOnTheCell_data() {
        QTest::addColumn<QString>("type");
        for (const char* type : {"perlin", "billow", "ridged", "voronoi", "turbulence"})
            QTest::newRow(type) << type;
    }

    void noiseIsSeededTilesAndDoesNotDependOnTheCell() {
        QFETCH(QString, type);
        ParameterValues values{{"type", type}, {"size", 80}, {"height", 10}, {"octaves", 4}};
        const Desert flat({401, 301}, 1);
        const Grid rock = noiseOn(flat, values);
        VERIFY_BETWEEN(reliefOf(rock), 10, 28);
        QVERIFY(noiseOn(flat, values) == rock);
        const Grid coarse = noiseOn(Desert({201, 151}, 2), values);
        VERIFY_BETWEEN(meanDifference(coarse, resample(rock, coarse.size(), Edges::Open)), 0, 0.2);

        Desert wrapped = flat;
        wrapped.setSettings(wrapping());
        const Grid tile = noiseOn(wrapped, values);
        VERIFY_BETWEEN(stepBetween(tile, 0, 400), 0,
                       1.5 * std::max(stepBetween(tile, 0, 1), stepBetween(tile, 399, 400)));

        values["seed"] = 2;
        VERIFY_BETWEEN(meanDifference(noiseOn(flat, values), rock), 2, 20);
    }

    void noiseBlendsAsItsModeSays() {
        Desert slope({64, 48}, 1);
        slope.replace(Layer::Bedrock, gridOf({64, 48}, [](int x, int) { return x - 30; }));
        const auto blended = [&](const char* mode) {
            return noiseOn(slope, {{"mode", mode}, {"size", 4}, {"base", 3}});
        };
        const Grid& rock = slope.layer(Layer::Bedrock);
        const Grid noise = blended("replace");
        VERIFY_NEAR(sumOf(noise) / 64 / 48, 3, 1.5);
        QVERIFY(blended("add") == gridOf({64, 48}, [&](int x, int y) { return rock[y][x] + noise[y][x]; }));
        QVERIFY(blended("min") == gridOf({64, 48}, [&](int x, int y) { return std::min(rock[y][x], noise[y][x]); }));
        QVERIFY(blended("max") == gridOf({64, 48}, [&](int x, int y) { return std::max(rock[y][x], noise[y][x]); }));
    }

    void sandHasTheDepthAndCoverAskedFor() {
        for (const char* method : {"noise", "deposition"}) {
            for (const double cover : {0.0, 0.3, 1.0}) {
                Desert desert({300, 200}, 2);
                applyEdit(desert, {"sand", {{"method", method}, {"cover", cover}, {"depth", 1.5}}});
                const Grid& sand = desert.layer(Layer::Sand);
                VERIFY_NEAR(sumOf(gridOf(sand.size(), [&](int x, int y) { return sand[y][x] > 0; })) / 60000, cover,
                            0.02);
                VERIFY_NEAR(sumOf(sand) / 60000, 1.5 * cover, 0.02);
            }
        }
    }

    void sandIsNeverLaidSteeperThanRepose() {
        for (int trial = 0; trial < 12; ++trial) {
            const double repose = 25 + 10 * (trial % 3);
            Desert desert({150, 90}, 0.5);
            desert.setSettings(settingsWith({{"sand.repose", repose}, {"map.edges", trial < 6 ? "open" : "wrap"}}));
            applyEdit(desert, {"noise", {{"size", 20}, {"height", 2 * trial}}});
            applyEdit(
                desert,
                {"sand",
                 {{"method", trial % 2 == 0 ? "noise" : "deposition"}, {"depth", 30}, {"cover", 0.7}, {"size", 12}}});
            VERIFY_BETWEEN(steepestSand(desert), repose - 1, repose + 0.1);
            QVERIFY(rangeOf(desert.layer(Layer::Sand)).min >= 0);
        }
    }

    void toolsSurviveTheEndsOfEveryRange() {
        for (const Tool& tool : tools()) {
            for (const Parameter& parameter : tool.parameters) {
                for (const double value :
                     parameter.isNumber() ? std::vector{parameter.min, parameter.max} : std::vector<double>()) {
                    const Desert desert = hills({{16, 33}, 1, Edges::Wrap});
                    QCOMPARE(harmFrom(desert, tool, {{parameter.key, value}}), "");
                }
            }
        }
    }

    void toolsSurviveRandomValuesOnOddMaps() {
        for (int trial = 0; trial < 1200; ++trial) {
            const auto pick = [&](int which, int count) { return int(hashOf({trial, which}) % count); };
            const MapGeometry map{{16 + pick(0, 3) * pick(1, 40), 16 + pick(2, 3) * pick(3, 40)},
                                  std::array{0.01, 0.7, 1.0, 30.0, 10000.0}[pick(4, 5)],
                                  Edges(pick(5, 2))};
            const Desert desert = pick(6, 4) == 0 ? flatRock(map) : rockOf(map, [&](Point place) {
                return std::min(9 * map.cell, 9000.0) * std::sin((place.east + 2 * place.south) / map.cell / 7);
            });
            const Tool& tool = tools()[trial % tools().size()];
            ParameterValues values;
            for (int index = 0; const Parameter& parameter : tool.parameters)
                values[parameter.key] = randomValue(parameter, map, std::int64_t(hashOf({trial, 7, index++})));
            if (values.value("action") != "stamp")
                QCOMPARE(harmFrom(desert, tool, values), "");
        }
    }

    void badValuesAreNamedAndChangeNothing() {
        Desert desert = sandSheet({32, 32}, 1, 2, {});
        const Desert before = desert;
        const auto errorFor = [&](const Edit& edit) { return errorFrom([&] { applyEdit(desert, edit); }); };
        VERIFY_CONTAINS(errorFor({"nosie", {}}), "Did you mean \"noise\"");
        VERIFY_CONTAINS(errorFor({"sand", {{"deph", 1}}}), "Did you mean \"depth\"");
        VERIFY_CONTAINS(errorFor({"sand", {{"cover", 2}}}), "cover must be from 0 to 1");
        VERIFY_CONTAINS(errorFor({"sand", {{"depth", "1,5"}}}), "depth must be a number");
        VERIFY_CONTAINS(errorFor({"sand", {{"depth", "nan"}}}), "depth must be a number");
        VERIFY_CONTAINS(errorFor({"noise", {{"octaves", 2.5}}}), "whole number");
        VERIFY_CONTAINS(errorFor({"noise", {{"type", "wavy"}}}), "perlin, billow");
        VERIFY_CONTAINS(errorFrom([] { settingsWith({{"repose", 30}}); }), "Did you mean \"sand.repose\"");
        QVERIFY(desert == before);
    }

    void presetsTakeASizeASeedAndRock() {
        Desert blank = makeDesert(findPreset("blank"), {.size = GridSize{20, 30}, .cell = 3});
        QVERIFY(blank == Desert({20, 30}, 3));
        for (const Preset& preset : presets()) {
            const auto made = [&](int seed) {
                return makeDesert(preset, {.size = GridSize{64, 64}, .seed = seed}).height();
            };
            QCOMPARE(made(1) == made(Parameter::maxSeed), preset.key == "blank");
        }
        const Grid rock({40, 20}, 77);
        const Desert own = makeDesert(presets().front(), {.bedrock = rock});
        QVERIFY(own.layer(Layer::Bedrock) == rock && totalSand(own) > 0);
    }

    void marsIsTheSameSceneAtAnyScale() {
        const Preset& mars = findPreset("mars");
        Desert byHand = makeDesert(findPreset("blank"));
        for (const Edit& edit : mars.edits)
            QCOMPARE(applyEdit(byHand, edit), QStringList());
        const Grid usual = makeDesert(mars, {.seed = 0}).height();
        QVERIFY(usual == byHand.height());
        QCOMPARE(totalSand(byHand), 0);

        const Desert vast = makeDesert(mars, {.size = GridSize{1023, 1023}, .cell = 10, .seed = 0});
        const Grid shrunk = resample(rockAfter(vast, {"rescale", {{"vertical", 0.05}}}), usual.size(), Edges::Open);
        VERIFY_BETWEEN(meanDifference(shrunk, usual) / reliefOf(usual), 0, 0.02);
    }

    void theRockyDesertIsPartlyBareUnderThinSand() {
        for (const int seed : {1, 2, 3}) {
            const Desert desert =
                makeDesert(findPreset("rocky"), {.size = GridSize{400, 300}, .cell = 0.5 * (1 + seed), .seed = seed});
            const Grid& sand = desert.layer(Layer::Sand);
            VERIFY_BETWEEN(meanOf(sand), 0.2, 0.8);
            VERIFY_BETWEEN(countOf(sand.size(), [&](int x, int y) { return sand[y][x] == 0; }) / 120000.0, 0.1, 0.6);
        }
    }

    void resamplingKeepsAPlaneAndTheEndsOfAnOpenMap() {
        const Grid plane = gridOf({33, 17}, [](int x, int y) { return 2 * x - y; });
        const Grid larger = resample(plane, {129, 33}, Edges::Open);
        VERIFY_BETWEEN(meanDifference(larger, gridOf({129, 33}, [](int x, int y) { return (x - y) / 2.0; })), 0, 1e-5);
        const Grid checks = gridOf({60, 60}, [](int x, int y) { return (x + y) % 2; });
        VERIFY_BETWEEN(meanDifference(resample(checks, {15, 15}, Edges::Wrap), Grid({15, 15}, 0.5F)), 0, 1e-6);
    }
};

QTEST_GUILESS_MAIN(ToolsTest)
#include "tools_test.moc"
