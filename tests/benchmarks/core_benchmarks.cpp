#include "core/grid/parallel.h"
#include "core/io/import/import_layer.h"
#include "core/operations/presets.h"
#include "core/simulation/mature.h"
#include "core/simulation/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace khamsin::test {
namespace {

Desert buttes(const benchmark::State& state, const ParameterValues& settings = {}) {
    const auto side = int(state.range(0));
    return makeDesert(findPreset("buttes"), {.size = GridSize{side, side}, .seed = 5, .settings = settings});
}

/// With everything on: rock, gusts, open edges and the size limit.
void step(benchmark::State& state) {
    Desert desert = buttes(state);
    withThreads(int(state.range(1)), [&] {
        constexpr int stepsInACycle = 16;
        Simulation simulation(desert);
        simulation.run(stepsInACycle);
        while (state.KeepRunningBatch(stepsInACycle))
            simulation.run(stepsInACycle);
    });
    state.counters["cell-steps"] = {double(state.range(0) * state.range(0)),
                                    benchmark::Counter::kIsIterationInvariantRate};
}
BENCHMARK(step)
    ->ArgNames({"side", "threads"})
    ->ArgsProduct({{512, 1024, 2049, 4097}, {1, 2}})
    ->UseRealTime()
    ->MinTime(2);

/// A rose, water, moisture, plants, sources, long hops, suspension, abrasion and riders, as a multiple of the time of a
/// plain step in the same run.
void stepWithAllOn(benchmark::State& state) {
    std::array deserts{buttes(state), buttes(state, {{"wind.regime", "rose"},
                                                     {"water.level", 2},
                                                     {"water.shore-sand", 1},
                                                     {"plants.rain", 0.1},
                                                     {"sand.suspension", 0.2},
                                                     {"sand.launch", 0.7},
                                                     {"sand.abrasion", 1},
                                                     {"dunes.riders", 0.2}})};
    std::array<Simulation, 2> simulations{Simulation(deserts[0]), Simulation(deserts[1])};
    std::array<double, 2> seconds{};
    for (bool warm = false; state.KeepRunning(); warm = true) {
        for (std::size_t i = 0; i < 2; ++i) {
            QElapsedTimer stopwatch;
            stopwatch.start();
            simulations.at(i).run(254);
            seconds.at(i) += warm ? double(stopwatch.nsecsElapsed()) : 0;
        }
    }
    state.counters["times-plain"] = seconds[1] / seconds[0];
}
BENCHMARK(stepWithAllOn)->ArgName("side")->Arg(512)->Arg(1024)->Arg(2048)->UseRealTime()->Iterations(5);

void windField(benchmark::State& state) {
    const Desert desert = buttes(state, {{"water.level", 2}});
    while (state.KeepRunning())
        benchmark::DoNotOptimize(steerWinds(desert));
}
BENCHMARK(windField)->ArgName("side")->Arg(512)->Arg(2048)->UseRealTime();

/// Every preset that has sand, made and grown.
void growPresets(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const Preset& preset : presets()) {
            QElapsedTimer stopwatch;
            stopwatch.start();
            Desert desert = makeDesert(preset, {.size = GridSize{1024, 1024}});
            if (desert.volume(Layer::Sand) > 0 && growDunes(desert))
                state.counters[preset.key.toStdString()] = double(stopwatch.elapsed()) / 1000;
        }
    }
}
BENCHMARK(growPresets)->UseRealTime()->Iterations(1);

struct ReferenceRun {
    double seconds;
    double relief;
};

/// `program SAND.r32 OUT.r32 STEPS` blows a square wrapping sheet from the west, and prints {"seconds": ...}.
ReferenceRun runReference(const QString& program, const Grid& sheet, int steps) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("in.r32"), rawBytes(sheet));
    QProcess process;
    process.start(program, {folder.filePath("in.r32"), folder.filePath("out.r32"), QString::number(steps)});
    process.waitForFinished(-1);
    const Grid result = readHeightmap(folder.filePath("out.r32"), infoOf(Layer::Bedrock), sheet.size());
    return {QJsonDocument::fromJson(process.readAllStandardOutput())["seconds"].toDouble(), reliefOf(result)};
}

/// From a sheet to 4.4 m of relief; or, if KHAMSIN_REFERENCE names another simulator, to what that reaches in 1,000
/// steps.
void sheetToRelief(benchmark::State& state) {
    const auto side = int(state.range(0));
    const Desert sheet = sandSheet({side, side}, 1, 6, wrapping({{"dunes.size", 100000}}));
    const QString program = qEnvironmentVariable("KHAMSIN_REFERENCE");
    const ReferenceRun reference =
        program.isEmpty() ? ReferenceRun{0, 4.4} : runReference(program, sheet.layer(Layer::Sand), 1000);
    while (state.KeepRunning()) {
        Desert desert = sheet;
        Simulation simulation(desert);
        double seconds = 0;
        while (reliefOf(desert.height()) < reference.relief) {
            QElapsedTimer stopwatch;
            stopwatch.start();
            simulation.run(48);
            seconds += double(stopwatch.nsecsElapsed()) * 1e-9;
        }
        state.SetIterationTime(seconds);
        state.counters["steps"] = double(desert.clock.step);
        state.counters["cell-steps/s"] = double(desert.clock.step) * side * side / seconds;
        if (!program.isEmpty())
            state.counters["times-reference"] = reference.seconds / seconds;
    }
}
BENCHMARK(sheetToRelief)->ArgName("side")->Arg(1024)->UseManualTime()->Iterations(1);

void grow(benchmark::State& state) {
    Desert desert = buttes(state, {{"dunes.size", double(state.range(1))}});
    while (state.KeepRunning())
        growDunes(desert);
}
BENCHMARK(grow)->ArgNames({"side", "size"})->ArgsProduct({{1024, 4097}, {50, 200}})->UseRealTime()->Iterations(1);

} // namespace
} // namespace khamsin::test
