#include "core/grid/parallel.h"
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
#include <hwy/targets.h>

#include <list>

namespace khamsin::test {
namespace {

ParameterValues withAllOn(ParameterValues values = {}) {
    values.insert(ParameterValues{{"wind.regime", "rose"},
                                  {"water.level", 2},
                                  {"water.shore-sand", 1},
                                  {"plants.rain", 0.1},
                                  {"sand.suspension", 0.2},
                                  {"sand.launch", 0.7},
                                  {"sand.abrasion", 1},
                                  {"dunes.riders", 0.2}});
    return values;
}

Desert presetAt(const QString& key, int side, const ParameterValues& settings = {}) {
    return makeDesert(findPreset(key), {.size = GridSize{side, side}, .seed = 5, .settings = settings});
}

Desert sheetAt(int side, ParameterValues settings = {}) {
    settings["dunes.size"] = 100000;
    return sandSheet({side, side}, 1, 6, wrapping(settings));
}

double secondsFor(const std::function<void()>& work) {
    QElapsedTimer stopwatch;
    stopwatch.start();
    work();
    return double(stopwatch.nsecsElapsed()) * 1e-9;
}

/// One way of stepping one desert, and the time that it has taken.
struct Runner {
    Runner(std::string label, Desert start, int threadLimit = threadCount(), std::int64_t withoutTargets = 0)
        : name(std::move(label)), desert(std::move(start)), threads(threadLimit), disabled(withoutTargets) {}

    void run(int count) {
        hwy::DisableTargets(disabled);
        withThreads(threads, [&] { seconds += secondsFor([&] { simulation.run(count); }); });
        hwy::DisableTargets(0);
        steps += count;
    }

    double millionsASecond() const { return 1e-6 * desert.map().size.samples() * steps / seconds; }

    std::string name;
    Desert desert;
    int threads;
    std::int64_t disabled;
    Simulation simulation{desert};
    double seconds = 0;
    int steps = 0;
};

constexpr std::int64_t widerThanAvx2 = HWY_AVX2 - 1;

/// Million cell-steps a second. The runners take turns, so that their ratios hold on a busy machine.
void step(benchmark::State& state) {
    const auto side = int(state.range(0));
    std::list<Runner> runners;
    runners.emplace_back("sheet", sheetAt(side));
    runners.emplace_back("sheet-1-thread", sheetAt(side), 1);
    if ((hwy::SupportedTargets() & widerThanAvx2) != 0)
        runners.emplace_back("sheet-avx2", sheetAt(side), threadCount(), widerThanAvx2);
    runners.emplace_back("buttes", presetAt("buttes", side));
    runners.emplace_back("buttes-all-on", presetAt("buttes", side, withAllOn()));
    runners.emplace_back("buttes-calm", presetAt("buttes", side, {{"wind.speed", 0}}));
    for (Runner& runner : runners)
        runner.simulation.run(16);
    const int stepsInATurn = 32;
    const int turns = std::max(4, (1 << 25) / side / side);
    while (state.KeepRunning())
        for (int turn = 0; turn < turns; ++turn)
            for (Runner& runner : runners)
                runner.run(stepsInATurn);
    for (const Runner& runner : runners)
        state.counters[runner.name] = runner.millionsASecond();
}
BENCHMARK(step)->ArgName("side")->RangeMultiplier(2)->Range(512, 4096)->UseRealTime()->Iterations(1);

void windField(benchmark::State& state) {
    const Desert desert = presetAt("buttes", int(state.range(0)), {{"water.level", 2}});
    while (state.KeepRunning())
        benchmark::DoNotOptimize(steerWinds(desert));
}
BENCHMARK(windField)->ArgName("side")->Arg(512)->Arg(2048)->UseRealTime();

/// Every preset that has sand, made and grown.
void growPresets(benchmark::State& state) {
    while (state.KeepRunning()) {
        for (const Preset& preset : presets()) {
            bool grew = false;
            const double seconds = secondsFor([&] {
                Desert desert = makeDesert(preset, {.size = GridSize{1024, 1024}});
                grew = desert.volume(Layer::Sand) > 0 && growDunes(desert);
            });
            if (grew)
                state.counters[preset.key.toStdString()] = seconds;
        }
    }
}
BENCHMARK(growPresets)->UseRealTime()->Iterations(1);

struct ReferenceRun {
    static constexpr int steps = 1000;

    double seconds = 0;
    double relief = 4.4;
};

/// `program SAND.r32 OUT.r32 STEPS` blows a square wrapping sheet from the west, and prints {"seconds": ...}.
ReferenceRun runReference(const QString& program, const Grid& sheet) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("in.r32"), rawBytes(sheet));
    QProcess process;
    process.start(program,
                  {folder.filePath("in.r32"), folder.filePath("out.r32"), QString::number(ReferenceRun::steps)});
    process.waitForFinished(-1);
    const Grid result = readHeightmap(folder.filePath("out.r32"), infoOf(Layer::Bedrock), sheet.size());
    return {QJsonDocument::fromJson(process.readAllStandardOutput())["seconds"].toDouble(), reliefOf(result)};
}

/// Seconds from a sheet to 4.4 m of relief; or, if KHAMSIN_REFERENCE names another simulator, to what that reaches.
void sheetToRelief(benchmark::State& state) {
    const auto side = int(state.range(0));
    std::list<Runner> runners;
    runners.emplace_back("plain", sheetAt(side));
    if ((hwy::SupportedTargets() & widerThanAvx2) != 0)
        runners.emplace_back("avx2", sheetAt(side), threadCount(), widerThanAvx2);
    runners.emplace_back("all-on", sheetAt(side, withAllOn()));
    ReferenceRun reference;
    if (const QString program = qEnvironmentVariable("KHAMSIN_REFERENCE"); !program.isEmpty()) {
        reference = runReference(program, runners.front().desert.layer(Layer::Sand));
        state.counters["reference"] = reference.seconds;
    }
    while (state.KeepRunning()) {
        for (Runner& runner : runners) {
            // Measuring takes as long as many steps, so it is done often only near the end.
            double share = 0;
            while (share < 1) {
                runner.run(share < 0.7 ? 96 : share < 0.9 ? 32 : 16);
                share = reliefOf(runner.desert.height()) / reference.relief;
            }
            state.counters[runner.name] = runner.seconds;
            state.counters[runner.name + "-steps"] = runner.steps;
        }
    }
}
BENCHMARK(sheetToRelief)->ArgName("side")->RangeMultiplier(2)->Range(1024, 4096)->UseRealTime()->Iterations(1);

void grow(benchmark::State& state) {
    Desert desert = presetAt("erg", int(state.range(0)), {{"dunes.size", double(state.range(1))}});
    while (state.KeepRunning())
        growDunes(desert);
}
BENCHMARK(grow)->ArgNames({"side", "size"})->ArgsProduct({{1024, 4097}, {50, 200}})->UseRealTime()->Iterations(1);

} // namespace
} // namespace khamsin::test
