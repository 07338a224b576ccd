// The rules that every tool which writes layers keeps.
#include "core/grid/parallel.h"
#include "core/grid/resample.h"
#include "core/simulation/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

using namespace khamsin;
using namespace khamsin::test;

Q_DECLARE_METATYPE(Edit)

namespace {

constexpr MapGeometry openMap{{161, 129}, 2, Edges::Open};
constexpr MapGeometry wrappingMap{{160, 128}, 2, Edges::Wrap};

/// Values with which a tool changes much of the map, edges included. Any other tool is tried at its defaults.
std::vector<ParameterValues> trialsOf(const Tool& tool) {
    const ParameterValues stroke{{"path", "-20,-10;340,270"}, {"size", 90}};
    const std::map<QString, std::vector<ParameterValues>> trials{
        {"brush",
         {stroke, with(stroke, {{"action", "smooth"}}), with(stroke, {{"action", "flatten"}}),
          with(stroke, {{"action", "noise"}}), with(stroke, {{"action", "lower"}, {"layer", "sand"}}),
          with(stroke, {{"layer", "hardness"}})}},
        {"sand", {{}, {{"method", "deposition"}, {"cover", 0.6}}, {{"method", "piles"}, {"cover", 0.9}}}},
        {"dune", {{{"crest", "20,-20;40,120;10,280"}, {"height", 12}}}},
        {"blow", {{{"run", "steps"}, {"steps", 60}, {"from", "0,40"}, {"to", "250,250"}}}},
        {"subdivision", {{{"centre", 30}}}},
        {"fault", {{}, {{"from", "-50,100"}, {"to", "200,-40"}, {"bend", 30}, {"separation", 8}}}},
        {"craters", {{{"count", 40}}}},
        {"mesas", {{{"count", 8}, {"max-diameter", 70}, {"height", 20}}}},
        {"strata", {{{"dip", 20}, {"towards", 130}}}},
        {"rain", {{{"drops", 15000}, {"size", 2}}, {{"drops", 5000}, {"size", 5}, {"threshold", 10}}}},
        {"gravity", {{{"threshold", 12}}}},
        {"contrast", {{{"contrast", 0.5}}}},
        {"threshold", {{{"floor", -3}, {"ceiling", 5}}}},
        {"mask", {{{"action", "slope"}, {"gentlest", 15}}}},
        {"resample", {{{"size", 200}}}},
        {"crop", {{{"from", "20,30"}}}},
        {"rescale", {{{"vertical", 2}}}},
    };
    return trials.contains(tool.key) ? trials.at(tool.key) : std::vector{ParameterValues()};
}

void addTrials(const std::function<bool(const Tool&, const ParameterValues&)>& wanted) {
    QTest::addColumn<Edit>("edit");
    for (const Tool& tool : tools())
        for (int number = 0; const ParameterValues& values : trialsOf(tool))
            if (++number; tool.subject == Tool::Subject::Layers && wanted(tool, values))
                QTest::addRow("%s %d", qPrintable(tool.key), number) << Edit{tool.key, values};
}

void addAllTrials() {
    addTrials([](const Tool&, const ParameterValues&) { return true; });
}

bool isRandom(const Tool& tool, const ParameterValues& values) {
    const auto seed = std::ranges::find(tool.parameters, "seed", &Parameter::key);
    return seed != tool.parameters.end() &&
           (seed->neededKey.isEmpty() || seed->neededValues.contains(values[seed->neededKey].toString()));
}

/// Hills with sand blowing over them.
Desert windyHills(const MapGeometry& map) {
    Desert desert = after(hills(map), {"sand", {{"depth", 2}, {"seed", 9}}});
    Simulation(desert).run(2);
    return desert;
}

/// The kinks at the edges, as a multiple of the worst anywhere else.
double seamOf(const Grid& grid) {
    const std::vector<double> kinks = kinksByColumn(grid);
    return std::max(kinks.front(), kinks.back()) / (*std::max_element(kinks.begin() + 1, kinks.end() - 1) + 1e-9);
}

} // namespace

class ToolRulesTest : public QObject {
    Q_OBJECT

    const Desert open_ = windyHills(openMap);
    const Desert wrapping_ = windyHills(wrappingMap);

private Q_SLOTS:
    void nothingChangesWhereItIsMaskedOrFrozen_data() {
        addTrials([](const Tool& tool, const ParameterValues&) { return !tool.reshapes && tool.key != "mask"; });
    }

    void nothingChangesWhereItIsMaskedOrFrozen() {
        QFETCH(Edit, edit);
        for (int trial = 0; trial < 4; ++trial) {
            Desert before = trial % 2 == 0 ? open_ : wrapping_;
            const GridSize size = before.map().size;
            // Stripes, each with one sheer side and one that fades.
            const Grid mask =
                gridOf(size, [](int x, int y) { return std::clamp(((x + 2 * y) % 50 - 20) / 10.0, 0.0, 1.0); });
            before.replace(trial < 2 ? Layer::Mask : Layer::Freeze,
                           trial < 2 ? mask : gridOf(size, [&](int x, int y) { return 1 - mask[y][x]; }));
            const Desert result = after(before, edit);
            int changed = 0;
            for (const Layer layer : allLayers()) {
                const Grid old = before.filled(layer);
                const Grid now = result.filled(layer);
                const auto differs = [&](int x, int y) {
                    return std::bit_cast<std::uint32_t>(old[y][x]) != std::bit_cast<std::uint32_t>(now[y][x]);
                };
                QCOMPARE(countOf(size, [&](int x, int y) { return mask[y][x] == 0 && differs(x, y); }), 0);
                changed += countOf(size, differs);
            }
            QVERIFY(changed > 500);
        }
    }

    void aHalfOpenMaskHalvesTheChange() {
        Desert half = open_;
        half.replace(Layer::Mask, Grid(openMap.size, 0.5F));
        for (const Edit& edit : {Edit{"noise", {}}, Edit{"fault", {}}, Edit{"brush", {{"path", "100,100"}}}}) {
            const Grid whole = changeFrom(open_, edit);
            const Grid halved = gridOf(openMap.size, [&](int x, int y) { return whole[y][x] / 2; });
            VERIFY_BETWEEN(largestDifference(changeFrom(half, edit), halved), 0, 1e-5);
        }
    }

    void aWrappingMapStillTiles_data() {
        addTrials([](const Tool& tool, const ParameterValues&) { return tool.key != "crop"; });
    }

    void aWrappingMapStillTiles() {
        QFETCH(Edit, edit);
        QVERIFY(seamOf(open_.layer(Layer::Bedrock)) > 5);
        const Desert result = after(wrapping_, edit);
        QCOMPARE(result.map().edges, Edges::Wrap);
        for (const Layer layer : findTool(edit.tool).writes) {
            VERIFY_BETWEEN(seamOf(result.filled(layer)), 0, 1.2);
            VERIFY_BETWEEN(seamOf(transposed(result.filled(layer))), 0, 1.2);
        }
    }

    void theSeedDecidesTheResult_data() { addTrials(isRandom); }

    void theSeedDecidesTheResult() {
        QFETCH(Edit, edit);
        const auto seeded = [&](int seed) { return after(open_, {edit.tool, with(edit.values, {{"seed", seed}})}); };
        const Desert first = seeded(5);
        QVERIFY(seeded(5) == first);
        const Layer layer = findTool(edit.tool).writes.front();
        QVERIFY(meanDifference(seeded(6).layer(layer), first.layer(layer)) > 0.005);
    }

    void theThreadCountChangesNoBit_data() { addAllTrials(); }

    void theThreadCountChangesNoBit() {
        QFETCH(Edit, edit);
        if (threadCount() < 2)
            QSKIP("There is only one core.");
        for (const Desert& before : {open_, wrapping_}) {
            Desert alone = before;
            withThreads(1, [&] { applyEdit(alone, edit); });
            QVERIFY(alone == after(before, edit));
        }
    }

    void onlyTheDeclaredLayersAreWritten_data() { addAllTrials(); }

    void onlyTheDeclaredLayersAreWritten() {
        QFETCH(Edit, edit);
        const Tool& tool = findTool(edit.tool);
        const Desert result = after(open_, edit);
        QVERIFY(!(result == open_));
        QVERIFY(result.settings() == open_.settings() && result.clock == open_.clock);
        QCOMPARE(result.map() != open_.map(), tool.reshapes && tool.key != "rescale");
        for (const Layer layer : allLayers())
            if (std::ranges::count(tool.writes, layer) == 0)
                QVERIFY(result.layer(layer) == open_.layer(layer) && result.revision(layer) == open_.revision(layer));
    }

    void cancellingChangesNothing_data() { addAllTrials(); }

    void cancellingChangesNothing() {
        QFETCH(Edit, edit);
        std::vector<double> reports;
        Desert desert = open_;
        applyEdit(desert, edit, {[&](double done) {
                      reports.push_back(done);
                      return true;
                  }});
        QVERIFY(!reports.empty() && reports.front() >= 0 && reports.back() <= 1);
        QVERIFY(std::ranges::is_sorted(reports));
        for (std::size_t allowed : {std::size_t(0), reports.size() / 2, reports.size() - 1}) {
            desert = open_;
            QVERIFY_THROWS_EXCEPTION(Cancelled, applyEdit(desert, edit, {[&](double) { return allowed-- > 0; }}));
            QVERIFY(desert == open_);
        }
    }

    void aDraftOnACoarseCopyLooksLikeTheResult_data() {
        QTest::addColumn<Edit>("edit");
        for (const Tool& tool : tools()) {
            const bool idleByDefault =
                QStringList{"brush", "gravity", "contrast", "threshold", "dune"}.contains(tool.key);
            // Where each dune falls is chance.
            if (!tool.reshapes && tool.subject == Tool::Subject::Layers && tool.key != "blow")
                QTest::newRow(qPrintable(tool.key))
                    << Edit{tool.key, idleByDefault ? trialsOf(tool).front() : ParameterValues()};
        }
    }

    void aDraftOnACoarseCopyLooksLikeTheResult() {
        QFETCH(Edit, edit);
        static const Desert fine = hills({{769, 577}, 1}, 3);
        static const Desert coarse = after(fine, {"resample", {{"size", 385}}});
        const Layer layer = edit.tool == "brush" ? Layer::Bedrock : findTool(edit.tool).writes.front();
        Desert draft = coarse;
        applyEdit(draft, edit, {.draft = true, .coarseness = 2});
        const Grid result = resample(changeFrom(fine, edit, layer), coarse.map().size, Edges::Open);
        const Grid before = coarse.filled(layer);
        const Grid preview =
            gridOf(result.size(), [&](int x, int y) { return draft.layer(layer)[y][x] - before[y][x]; });
        // Where each gully falls is chance, so the two are compared a little out of focus.
        const auto softened = [](const Grid& change) { return blurred(change, 1, Edges::Open); };
        VERIFY_BETWEEN(meanDifference(softened(preview), softened(result)) /
                           meanDifference(softened(result), Grid(result.size())),
                       0, 0.35);
    }
};

QTEST_GUILESS_MAIN(ToolRulesTest)
#include "tool_rules_test.moc"
