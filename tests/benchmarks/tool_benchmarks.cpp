#include "core/finish/finisher.h"
#include "core/painting/brush.h"
#include "tests/benchmarks/workload.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

#include <QTemporaryDir>

namespace khamsin::test {
namespace {

void timeEdit(benchmark::State& state, const Desert& before, const Edit& edit, bool draft) {
    Desert desert = before;
    while (state.KeepRunning()) {
        applyEdit(desert, edit, {.draft = draft});
        state.PauseTiming();
        desert = before;
        state.ResumeTiming();
    }
}

void tool(benchmark::State& state, const Edit& edit) {
    timeEdit(state, dunesOnMars(int(state.range(0))), edit, false);
}

/// As the editor previews it.
void draft(benchmark::State& state, const Edit& edit) {
    timeEdit(state, after(dunesOnMars(int(state.range(0))), {"resample", {{"size", ToolRun::draftCells + 1}}}), edit,
             true);
}

/// One that is 200 samples across. Noise has its slowest grain, and a stamp is 1025 samples a side.
void dab(benchmark::State& state, const ParameterValues& values) {
    const auto side = int(state.range(0));
    const QTemporaryDir folder;
    const QString file = folder.filePath("stamp.r32");
    writeFile(file, rawBytes(hills({{1025, 1025}}).height()));
    Desert desert = dunesOnMars(side);
    Stroke stroke(brushTable().with(with(values, {{"size", 200}, {"grain", 24}, {"file", file}})));
    while (state.KeepRunning())
        stroke.extend(desert, {desert.map().extent() * 0.4}, [](Layer, const Region&) {});
}

/// A road and a canyon from edge to edge: dug from nothing, kept up with the sand, dug again after a crater has been
/// made somewhere, or with one point moved.
void paths(benchmark::State& state, const QString& what) {
    Desert desert = dunesOnMars(int(state.range(0)));
    const auto line = [&](double south, double bend) {
        Path points;
        for (int i = 0; i <= 12; ++i)
            points.push_back(
                {Point{i / 12.0, south + 0.03 * (i % 3) + (i == 6 ? bend : 0)} * desert.map().widthMetres()});
        return textOf(points);
    };
    applyEdit(desert, {"canyon", {{"points", line(0.2, 0)}}});
    applyEdit(desert, {"road", {{"name", "Road"}, {"points", line(0.6, 0)}}});
    Finisher ground(desert);
    for (int turn = 0; state.KeepRunning(); ++turn) {
        if (what == "dig") {
            benchmark::DoNotOptimize(Finisher(desert).sand());
        } else if (what == "follow") {
            ground.update(desert);
        } else if (what == "edit") {
            state.PauseTiming();
            applyEdit(desert, {"craters", {{"count", 1}, {"seed", turn}}});
            state.ResumeTiming();
            ground.update(desert);
        } else {
            applyEdit(desert, {"road", {{"name", "Road"}, {"points", line(0.6, 0.01 * (1 + turn % 5))}}});
            ground.update(desert, {0, 0, {1, 1}});
        }
    }
}

} // namespace

void addToolBenchmarks(int side) {
    const auto add = [=](const QString& name, const auto& run, const auto& input) {
        addBenchmark(name, side, [=](benchmark::State& state) { run(state, input); });
    };
    for (const Edit& edit : editsToTime()) {
        add("tool/" + edit.tool, tool, edit);
        add("draft/" + edit.tool, draft, edit);
    }
    for (const QString what : {"dig", "follow", "edit", "move"})
        add("paths/" + what, paths, what);
    for (const QString type : {"billow", "ridged", "voronoi", "turbulence"})
        add("tool/noise-" + type, tool, Edit{"noise", {{"type", type}}});
    add("tool/craters-large", tool, Edit{"craters", {{"count", 100}, {"min-diameter", 120}, {"max-diameter", 960}}});
    for (const char* layer : {"bedrock", "sand"})
        for (const char* action : {"raise", "lower", "smooth", "flatten", "noise", "stamp"})
            add(QString("dab/%1/%2").arg(layer, action), dab, ParameterValues{{"layer", layer}, {"action", action}});
}

} // namespace khamsin::test
