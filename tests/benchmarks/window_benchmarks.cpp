#include "core/io/project_file.h"
#include "core/simulation/mature.h"
#include "tests/editor/window_driver.h"

#include <QComboBox>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace khamsin::test {
namespace {

/// Runs the event loop, with no polling, until a frame that meets the condition is on the screen.
void awaitFrame(Viewport& view, const std::function<bool(const Snapshot&)>& condition) {
    QEventLoop loop;
    QObject::connect(&view, &Viewport::painted, &loop, [&] {
        if (view.shownSnapshot() && condition(*view.shownSnapshot()))
            loop.quit();
    });
    loop.exec();
}

void idleFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The window at its usual size, on grown dunes among buttes.
std::unique_ptr<WindowDriver> windowOn(int side) {
    const QTemporaryDir folder;
    Desert desert = makeDesert(findPreset("buttes"), {.size = GridSize{side, side}, .seed = 5});
    growDunes(desert);
    saveProject(desert, folder.filePath("a.khamsin"));
    auto user = std::make_unique<WindowDriver>(folder.filePath("a.khamsin"));
    user->window.resize(1400, 900);
    return user;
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

    double worst = 0;
    for (int bearing = 200; state.KeepRunning(); ++bearing) {
        // The time runs from when the move was due, so it includes the wait for a frame that is being drawn.
        const int delay = 150 + bearing * 37 % 100;
        QElapsedTimer stopwatch;
        stopwatch.start();
        QTimer::singleShot(delay, Qt::PreciseTimer,
                           [&] { user->control<QAbstractSlider>("wind.from")->setValue(bearing); });
        awaitFrame(view, [&](const Snapshot& shown) { return shown.settings.wind.from == bearing; });
        const auto milliseconds = double(stopwatch.elapsed() - delay);
        state.SetIterationTime(milliseconds / 1000);
        worst = std::max(worst, milliseconds);
    }
    state.counters["worst-ms"] = worst;
}
BENCHMARK(sliderToScreen)->ArgName("side")->Arg(512)->Arg(1024)->Arg(2049)->UseManualTime()->Iterations(40);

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
