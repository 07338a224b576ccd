#include "core/io/project_file.h"
#include "core/operations/tools.h"
#include "core/simulation/mature.h"
#include "core/simulation/simulation.h"
#include "tests/benchmarks/window_timing.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace khamsin::test {
namespace {

/// The window at its usual size, on sand among buttes; grown into dunes unless that takes long.
std::unique_ptr<WindowDriver> windowOn(int side) {
    const QTemporaryDir folder;
    Desert desert = makeDesert(findPreset("buttes"), {.size = GridSize{side, side}, .seed = 5});
    if (side < 4000)
        growDunes(desert);
    saveProject(desert, folder.filePath("a.khamsin"));
    auto user = std::make_unique<WindowDriver>(folder.filePath("a.khamsin"));
    user->window.resize(usualWindowSize);
    return user;
}

/// From an act, at any moment of a frame, until `shows` is true of what is on the screen.
void timeToScreen(benchmark::State& state, Viewport& view, int pause, const std::function<void()>& act,
                  const std::function<bool(const Snapshot&)>& shows) {
    double worst = 0;
    for (int turn = 0; state.KeepRunning(); ++turn) {
        // The time runs from when the act was due, so it includes the wait for a frame that is being drawn.
        const int delay = pause + turn * 37 % 100;
        bool acted = false;
        QElapsedTimer stopwatch;
        stopwatch.start();
        QTimer::singleShot(delay, Qt::PreciseTimer, [&] {
            act();
            acted = true;
        });
        awaitFrame(view, [&](const Snapshot& shown) { return acted && shows(shown); });
        const auto milliseconds = double(stopwatch.elapsed() - delay);
        state.SetIterationTime(milliseconds / 1000);
        worst = std::max(worst, milliseconds);
    }
    state.counters["worst-ms"] = worst;
}

/// A playing desert, with a tool in hand.
std::unique_ptr<WindowDriver> windowWith(const benchmark::State& state, const QString& tool) {
    std::unique_ptr<WindowDriver> user = windowOn(int(state.range(0)));
    user->trigger("play");
    user->pick(tool);
    idleFor(3000);
    return user;
}

float heightAt(const Snapshot& snapshot, Point place) {
    return valueAt(snapshot.height, snapshot.map, place.east, place.south);
}

void atTwoSizes(benchmark::internal::Benchmark* runs) {
    runs->ArgName("side")->Arg(512)->Arg(4096)->UseManualTime()->Iterations(30);
}

void firstTerrain(benchmark::State& state) {
    std::optional<MainWindow> window;
    while (state.KeepRunning()) {
        window.emplace().show();
        awaitFrame(window->viewport(), [](const Snapshot&) { return true; });
    }
}
BENCHMARK(firstTerrain)->UseRealTime()->Iterations(1);

/// From moving the wind dial, at any moment of a frame, until the new wind is on the screen.
void sliderToScreen(benchmark::State& state) {
    const std::unique_ptr<WindowDriver> user = windowOn(int(state.range(0)));
    Viewport& view = user->window.viewport();
    user->type("playback.speed", "10000");
    user->trigger("play");
    idleFor(3000);
    const QSignalSpy frames(&view, &Viewport::painted);
    const std::int64_t stepsBefore = user->window.document().worker().stepsTaken();
    idleFor(3000);
    state.counters["frames/s"] = double(frames.size()) / 3;
    state.counters["steps/s"] = double(user->window.document().worker().stepsTaken() - stepsBefore) / 3;

    int bearing = 200;
    timeToScreen(
        state, view, 150, [&] { user->control<QAbstractSlider>("wind.from")->setValue(++bearing); },
        [&](const Snapshot& shown) { return shown.settings.wind.from == bearing; });
}
BENCHMARK(sliderToScreen)->ArgName("side")->Arg(512)->Arg(1024)->Arg(2049)->UseManualTime()->Iterations(40);

/// One end of a fault is dragged to and fro, across a place that so rises and falls.
void faultToScreen(benchmark::State& state) {
    const std::unique_ptr<WindowDriver> user = windowWith(state, "fault");
    Viewport& view = user->window.viewport();
    const double side = user->shown().map.longestSide();
    const Point probe = Point{0.3, 0.8} * side;
    user->type("throw", "60");
    user->click("resetTool");
    user->settle();
    const float low = heightAt(user->shown(), probe);
    bool raised = false;
    QTest::mousePress(&view, Qt::LeftButton, {}, user->pixelOf(Point{0.125, 0.875} * side));
    timeToScreen(
        state, view, 20,
        [&] {
            raised = !raised;
            QTest::mouseMove(&view, user->pixelOf((raised ? Point{0.6, 0.9} : Point{0.1, 0.6}) * side));
        },
        [&](const Snapshot& shown) { return (heightAt(shown, probe) > low + 30) == raised; });
    QTest::mouseRelease(&view, Qt::LeftButton);
}
BENCHMARK(faultToScreen)->Apply(atTwoSizes);

/// A tool's slider is moved to and fro, until a snapshot that was made after the move is on the screen.
void previewToScreen(benchmark::State& state, const char* tool, const char* key) {
    const std::unique_ptr<WindowDriver> user = windowWith(state, tool);
    user->trigger("play"); // Paused, every new snapshot is a preview.
    user->settle();
    auto* slider = user->control<QAbstractSlider>(key);
    std::uint64_t before = 0;
    int by = -8;
    timeToScreen(
        state, user->window.viewport(), 20,
        [&] {
            before = user->window.document().snapshot()->series;
            slider->setValue(slider->value() + (by = -by));
        },
        [&](const Snapshot& shown) { return shown.series > before; });
}
BENCHMARK_CAPTURE(previewToScreen, noise, "noise", "height")->Apply(atTwoSizes);
BENCHMARK_CAPTURE(previewToScreen, craters, "craters", "depth")->Apply(atTwoSizes);
BENCHMARK_CAPTURE(previewToScreen, mesas, "mesas", "height")->Apply(atTwoSizes);
BENCHMARK_CAPTURE(previewToScreen, rain, "rain", "strength")->Apply(atTwoSizes);
BENCHMARK_CAPTURE(previewToScreen, gravity, "gravity", "threshold")->Apply(atTwoSizes);

/// A click of a brush 200 samples across.
void dabToScreen(benchmark::State& state) {
    const std::unique_ptr<WindowDriver> user = windowWith(state, "bedrock-raise");
    user->trigger("mapView");
    user->type("size", "200");
    user->type("strength", "1");
    const Point place = user->shown().map.extent() * 0.5;
    float before = 0;
    timeToScreen(
        state, user->window.viewport(), 20,
        [&] {
            before = heightAt(*user->window.document().snapshot(), place);
            user->dragOver({place});
        },
        [&](const Snapshot& shown) { return heightAt(shown, place) > before + 4; });
}
BENCHMARK(dabToScreen)->Apply(atTwoSizes);

/// From Apply until the whole result is on the screen.
void applyToScreen(benchmark::State& state, const char* tool, const char* key, const char* value) {
    const std::unique_ptr<WindowDriver> user = windowWith(state, tool);
    user->type(key, value);
    while (state.KeepRunning()) {
        state.PauseTiming();
        user->click("resetTool");
        user->settle();
        state.ResumeTiming();
        user->click("applyTool");
        std::optional<std::uint64_t> result;
        awaitFrame(user->window.viewport(), [&](const Snapshot& shown) {
            if (!result && !user->session().isWorking())
                result = user->window.document().snapshot()->series;
            return result && shown.series >= *result && shown.height.width() > 500;
        });
    }
}

void thriceAtTwoSizes(benchmark::internal::Benchmark* runs) {
    runs->ArgName("side")->Arg(512)->Arg(4096)->UseRealTime()->Iterations(3);
}
BENCHMARK_CAPTURE(applyToScreen, noise, "noise", "seed", "2")->Apply(thriceAtTwoSizes);
BENCHMARK_CAPTURE(applyToScreen, fault, "fault", "seed", "2")->Apply(thriceAtTwoSizes);
BENCHMARK_CAPTURE(applyToScreen, craters, "craters", "count", "100")->Apply(thriceAtTwoSizes);
BENCHMARK_CAPTURE(applyToScreen, rain, "rain", "drops", "300000")->Apply(thriceAtTwoSizes);

/// Frames a second, over three seconds, that show another camera or snapshot.
double countFrames(Viewport& view) {
    int frames = 0;
    std::pair<Camera, SnapshotPointer> last;
    const QObject counter;
    QObject::connect(&view, &Viewport::painted, &counter, [&] {
        const std::pair now(view.camera(), view.shownSnapshot());
        frames += std::exchange(last, now) != now ? 1 : 0;
    });
    QElapsedTimer stopwatch;
    stopwatch.start();
    idleFor(3000);
    return frames * 1000.0 / double(stopwatch.elapsed());
}

/// With the ground filling the view, from low over it.
std::unique_ptr<WindowDriver> windowCloseTo(int side) {
    std::unique_ptr<WindowDriver> user = windowOn(side);
    Viewport& view = user->window.viewport();
    view.setCamera(Camera::framing(user->shown(), {.pitch = 25, .zoom = 5}, view.size()));
    idleFor(2000);
    return user;
}

/// Paused; `resolution` is the share of the view's width that is drawn.
void orbit(benchmark::State& state) {
    const std::unique_ptr<WindowDriver> user = windowCloseTo(int(state.range(0)));
    Viewport& view = user->window.viewport();
    QPoint mouse = view.rect().center();
    QTest::mousePress(&view, Qt::LeftButton, {}, mouse);
    QTimer hand;
    QObject::connect(&hand, &QTimer::timeout, [&] { QTest::mouseMove(&view, mouse += {3, 0}); });
    hand.start(8);
    idleFor(1500);
    while (state.KeepRunning())
        state.counters["frames/s"] = countFrames(view);
    state.counters["resolution"] = view.quality().resolution;
    QTest::mouseRelease(&view, Qt::LeftButton);
}
BENCHMARK(orbit)->ArgName("side")->Arg(512)->Arg(4097)->Arg(8193)->UseRealTime()->Iterations(1);

/// Frames at full quality, with the camera still and the sand playing.
void atRest(benchmark::State& state) {
    const std::unique_ptr<WindowDriver> user = windowCloseTo(int(state.range(0)));
    user->trigger("play");
    idleFor(3000);
    const std::int64_t stepsBefore = user->window.document().worker().stepsTaken();
    while (state.KeepRunning())
        state.counters["frames/s"] = countFrames(user->window.viewport());
    state.counters["steps/s"] = double(user->window.document().worker().stepsTaken() - stepsBefore) / 3;
    state.counters["fine"] = user->window.viewport().quality().fine ? 1 : 0;
}
BENCHMARK(atRest)->ArgName("side")->Arg(512)->Arg(1024)->Arg(4097)->UseRealTime()->Iterations(1);

/// Steps a second, over whole calls of `run`.
double rateOf(const std::function<std::int64_t()>& run) {
    QElapsedTimer stopwatch;
    stopwatch.start();
    const std::int64_t steps = run();
    return 1e9 * double(steps) / double(stopwatch.nsecsElapsed());
}

/// The steps a second of the window, at full speed with the camera still, as a `share` of those of the command line.
/// The two take turns, so that both meet the same machine.
void keepsPace(benchmark::State& state) {
    constexpr int turnMilliseconds = 3000;
    const std::unique_ptr<WindowDriver> user = windowOn(int(state.range(0)));
    Viewport& view = user->window.viewport();
    const Worker& worker = user->window.document().worker();
    if (state.range(1) > 1)
        view.setCamera(Camera::framing(user->shown(), {.pitch = 25, .zoom = double(state.range(1))}, view.size()));
    user->type("playback.speed", "10000");
    Desert copy = user->desert();
    Simulation alone(copy);
    alone.step();
    const auto turn = std::int64_t(std::ceil(rateOf([&] { return alone.run(16) ? 16 : 0; }) * turnMilliseconds / 2000));
    std::map<std::string, double> sums;
    while (state.KeepRunning()) {
        sums["alone"] += rateOf([&] { return alone.run(turn) ? turn : 0; });
        user->trigger("play");
        idleFor(turnMilliseconds / 2);
        const QSignalSpy frames(&view, &Viewport::painted);
        sums["in-window"] += rateOf([&, before = worker.stepsTaken()] {
            sums["grounds/s"] += countFrames(view);
            return worker.stepsTaken() - before;
        });
        sums["frames/s"] += 1000.0 * double(frames.size()) / turnMilliseconds;
        state.counters["fine"] = view.quality().fine ? 1 : 0;
        user->trigger("play");
        user->settle();
    }
    for (const auto& [name, sum] : sums)
        state.counters[name] = {sum, benchmark::Counter::kAvgIterations};
    state.counters["share"] = sums["in-window"] / sums["alone"];
}
BENCHMARK(keepsPace)
    ->ArgNames({"side", "zoom"})
    ->ArgsProduct({{512, 1024, 2049, 4097}, {1, 5}})
    ->UseRealTime()
    ->Iterations(3);

/// At eye level among objects, with the dunes paused: frames a second, and the processor's time for each.
void onFoot(benchmark::State& state) {
    const QTemporaryDir folder;
    Desert desert = makeDesert(findPreset("erg"), {.size = GridSize{512, 512}, .seed = 5});
    growDunes(desert);
    for (const char* shape : {"boulder", "column", "barrel", "wall"})
        applyEdit(desert, {"scatter", {{"shape", shape}, {"count", int(state.range(0) / 4)}}});
    saveProject(desert, folder.filePath("a.khamsin"));
    WindowDriver user(folder.filePath("a.khamsin"));
    user.window.resize(usualWindowSize);
    Viewport& view = user.window.viewport();
    user.trigger("walk");
    idleFor(4000);
    const auto measure = [&](const std::string& name) {
        const QSignalSpy frames(&view, &Viewport::painted);
        const std::clock_t start = std::clock();
        idleFor(3000);
        state.counters[name] = double(frames.size()) / 3;
        state.counters[name + "-cpu-ms"] =
            1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC / double(frames.size());
    };
    while (state.KeepRunning()) {
        measure("standing");
        QTest::keyPress(&view, Qt::Key_W);
        idleFor(2000);
        measure("walking");
    }
    state.counters["resolution"] = view.quality().resolution;
}
BENCHMARK(onFoot)->ArgName("objects")->Arg(4)->Arg(2000)->UseRealTime()->Iterations(1);

/// The CPU column is what the whole process uses in three seconds, paused, with still streamlines.
void paused(benchmark::State& state) {
    const std::unique_ptr<WindowDriver> user = windowOn(1024);
    user->showTab("View");
    user->control<QComboBox>("streamlines.mode")->setCurrentText("Still");
    idleFor(3000);
    while (state.KeepRunning())
        idleFor(3000);
}
BENCHMARK(paused)->MeasureProcessCPUTime()->UseRealTime()->Iterations(1);

} // namespace
} // namespace khamsin::test
