#include "tests/benchmarks/window_tour.h"

#include "core/io/export/export.h"
#include "core/io/export/formats.h"
#include "core/io/project_file.h"
#include "core/support/unknown_name.h"
#include "editor/flows/import_dialog.h"
#include "editor/panels/palette_entries.h"
#include "tests/benchmarks/window_hold_meter.h"
#include "tests/benchmarks/window_timing.h"
#include "tests/benchmarks/workload.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>
#include <QWindow>
#include <benchmark/benchmark.h>

namespace khamsin::test {
namespace {

/// Unlike QTest::qWaitFor(), it never sleeps outside the event loop. The hold meter's timer wakes it.
void runUntil(const std::function<bool()>& condition) {
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

template <class Dialog>
Dialog* awaitDialog() {
    const auto open = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
    runUntil([&] { return open() != nullptr && open()->windowHandle()->isExposed(); });
    return open();
}

} // namespace

/// The window, paused on the Oasis preset with cells of 1 m. Each act leaves the desert as it found it.
class WindowTour::Visit {
public:
    explicit Visit(int samples) : side(samples) {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        saveProject(makeDesert(findPreset("oasis"), {.size = GridSize{side, side}, .cell = 1, .seed = 11}), project_);
        writeFile(folder_.filePath("stamp.r32"), rawBytes(gridOf({257, 257}, std::plus<>())));
        user_.emplace(project_);
        user_->window.resize(usualWindowSize);
    }

    /// The time is that of the part which `act` gives to time(); the holds are those of all of it.
    void measure(benchmark::State& state, const std::function<void(Visit&)>& act) {
        constexpr int restingMilliseconds = 1000;
        idleFor(restingMilliseconds);
        while (state.KeepRunning()) {
            meter_.emplace();
            act(*this);
            awaitScreen();
            meter_->beat();
            state.SetIterationTime(seconds_);
            state.counters["held-ms"] = meter_->longestWithoutDrawing.count();
            state.counters["with-drawing-ms"] = meter_->longest.count();
            meter_.reset();
        }
    }

    void start() {
        user_.reset();
        QElapsedTimer stopwatch;
        stopwatch.start();
        std::optional<MainWindow> window(project_);
        window->show();
        // Until the window is on the screen, nobody can be kept waiting in it.
        runUntil([&] { return window->windowHandle()->isExposed(); });
        meter_.emplace();
        awaitFrame(window->viewport(), [](const Snapshot&) { return true; });
        seconds_ = double(stopwatch.elapsed()) / 1000;
        aside([&] {
            window.reset();
            user_.emplace(project_);
            user_->window.resize(usualWindowSize);
        });
    }

    void open() {
        ask("open");
        time([&] { user_->chooseFile(project_); });
    }

    void save() {
        ask("saveAs");
        QFile::remove(folder_.filePath("copy.khamsin"));
        time([&] { user_->chooseFile(folder_.filePath("copy.khamsin")); });
    }

    void useTool(const Tool& tool) {
        const double third = side / 3.0;
        const std::map<QString, ParameterValues> unlikeDefaults{
            {"blow", {{"from", textOf(Point{50, 50})}, {"to", textOf(Point{450, 450})}}},
            {"resample", {{"size", side / 2 + 1}}},
            {"rescale", {{"vertical", 2}}}};
        const int history = document().history().index();
        pick(tool.key, unlikeDefaults.contains(tool.key) ? unlikeDefaults.at(tool.key) : ParameterValues());
        if (tool.key == "object") {
            time([&] { user_->clickOn({third, third}); });
        } else if (std::ranges::count(tool.parameters, Parameter::Kind::Points, &Parameter::kind) > 0) {
            for (const Point place : {Point{third, third}, {2 * third, third}, {2 * third, 2 * third}})
                time([&] { user_->clickOn(place); });
        } else {
            time([&] { user_->click("applyTool"); });
        }
        goBackTo(history);
    }

    /// A stroke a tenth of the map long, and 200 samples wide.
    void paint(const QString& brush) {
        const int history = document().history().index();
        pick(brush, {{"size", 200}, {"file", folder_.filePath("stamp.r32")}});
        time([&] { user_->dragOver({Point{0.3, 0.3} * side, Point{0.4, 0.3} * side}); });
        goBackTo(history);
    }

    /// Of noise over all the rock.
    void undoOrRedo(bool redo) {
        const int history = document().history().index();
        pick("noise");
        time([&] { user_->click("applyTool"); });
        time([&] { user_->click("acceptTool"); });
        time([&] { user_->trigger("undo"); });
        if (redo)
            time([&] { user_->trigger("redo"); });
        goBackTo(history);
    }

    /// From choosing the file, with its preview accepted as soon as that is there.
    void importFrom(const QString& suffix) {
        const QString file = folder_.filePath("import." + suffix);
        const int history = document().history().index();
        aside([&] { exportDesert(user_->desert(), {file}); });
        ask("import");
        time([&] {
            user_->chooseFile(file);
            auto* dialog = awaitDialog<ImportDialog>();
            runUntil([&] { return !dialog->isReading(); });
            dialog->accept();
        });
        goBackTo(history);
        aside([&] { QFile::remove(file); });
    }

    /// `key` is "format" or "engine".
    void exportAs(const QString& key, const QString& value) {
        const QTemporaryDir target;
        user_->trigger("export");
        auto* dialog = awaitDialog<QDialog>();
        dialog->findChild<ParameterEditor*>("engine")->edit("none");
        dialog->findChild<ParameterEditor*>(key)->edit(value);
        idleFor(50);
        dialog->accept();
        awaitDialog<QFileDialog>();
        time([&] {
            user_->chooseFile(key == "engine" ? target.path() : target.filePath("export." + value));
            awaitDialog<QMessageBox>()->accept();
        });
        aside([&] { QDir(target.path()).removeRecursively(); });
    }

    /// At the size that the dialog suggests.
    void savePicture() {
        const QTemporaryDir target;
        user_->trigger("savePicture");
        awaitDialog<QDialog>()->accept();
        awaitDialog<QFileDialog>();
        time([&] {
            user_->chooseFile(target.filePath("picture.png"));
            runUntil([] { return QApplication::activeModalWidget() == nullptr; });
        });
    }

    /// A command of the menus.
    void command(const char* name) {
        const int history = document().history().index();
        time([&] { user_->trigger(name); });
        goBackTo(history);
    }

    void showDialog(const char* name) {
        document().save(project_);
        awaitScreen();
        time([&] {
            user_->trigger(name);
            awaitDialog<QDialog>();
        });
        awaitDialog<QDialog>()->reject();
    }

    /// Down to eye level among 20,000 footprints or so, and a turn there.
    void standAmongTracks() {
        const int history = document().history().index();
        const Point place = Point{0.2, 0.2} * side;
        user_->session().apply({"tracks",
                                {{"kind", "feet"},
                                 {"count", 50},
                                 {"spread", 20},
                                 {"points", textOf(Path{{place - Point{80, 0}}, {place + Point{200, 0}}})}}});
        awaitScreen();
        Viewport& view = user_->window.viewport();
        for (const double bearing : {90, 180, 270})
            time([&] {
                view.setCamera(Camera::framing(
                    user_->shown(), {.bearing = bearing, .pitch = 10, .at = place, .lens = 50}, view.size()));
                awaitFrame(view, [&](const Snapshot&) { return view.quality().fine; });
            });
        view.frameAll();
        goBackTo(history);
    }

    const int side;

private:
    Document& document() { return user_->window.document(); }

    /// The benchmark's own work, which is no hold.
    void aside(const std::function<void()>& work) {
        meter_->beat();
        const auto holds = std::pair(meter_->longest, meter_->longestWithoutDrawing);
        work();
        meter_.emplace();
        std::tie(meter_->longest, meter_->longestWithoutDrawing) = holds;
    }

    void pick(const QString& key, const ParameterValues& values = {}) {
        user_->trigger(qPrintable("pick-" + key));
        auto* panel = user_->window.findChild<ToolPanel*>();
        panel->pick({panel->inHand().tool, values});
        idleFor(50);
    }

    /// Opens the command's file dialog.
    void ask(const char* command) {
        user_->trigger(command);
        if (auto* question = qobject_cast<QMessageBox*>(awaitDialog<QDialog>()))
            question->button(QMessageBox::Discard)->click();
        awaitDialog<QFileDialog>();
    }

    void goBackTo(int history) {
        user_->trigger("pick-navigate");
        awaitScreen();
        document().goTo(history);
    }

    void awaitScreen() {
        runUntil([&] { return document().activity().isEmpty() && !user_->session().isWorking(); });
        // The worker publishes after a batch of commands, so only the second of these surely follows that.
        for (int round = 0; round < 2; ++round) {
            bool reached = false;
            document().worker().postUnseen(
                [&](Desert&) { QMetaObject::invokeMethod(&document(), [&] { reached = true; }); });
            runUntil([&] { return reached; });
        }
        runUntil([&] { return user_->window.viewport().shownSnapshot() == document().snapshot(); });
        QCoreApplication::processEvents();
    }

    void time(const std::function<void()>& act) {
        QElapsedTimer stopwatch;
        stopwatch.start();
        act();
        awaitScreen();
        seconds_ = double(stopwatch.nsecsElapsed()) / 1e9;
    }

    QTemporaryDir folder_;
    QString project_ = folder_.filePath("oasis.khamsin");
    std::optional<WindowDriver> user_;
    std::optional<HoldMeter> meter_;
    double seconds_ = 0;
};

namespace {

using Visit = WindowTour::Visit;

std::vector<std::pair<QString, std::function<void(Visit&)>>> allActs() {
    std::vector<std::pair<QString, std::function<void(Visit&)>>> acts{
        {"start", &Visit::start},
        {"open", &Visit::open},
        {"save", &Visit::save},
        {"undo", [](Visit& visit) { visit.undoOrRedo(false); }},
        {"redo", [](Visit& visit) { visit.undoOrRedo(true); }},
        {"picture", &Visit::savePicture},
        {"among-tracks", &Visit::standAmongTracks}};
    for (const char* name : {"new", "open", "export", "shortcuts"})
        acts.emplace_back(QString("dialog/") + name, [name](Visit& visit) { visit.showDialog(name); });
    for (const char* name : {"step", "resetSand", "analysis-erosion", "analysis-none"})
        acts.emplace_back(QString("command/") + name, [name](Visit& visit) { visit.command(name); });
    for (const PaletteGroup& group : paletteGroups()) {
        for (const PaletteEntry& entry : group.entries) {
            if (entry.choice.tool == "brush")
                acts.emplace_back("brush/" + entry.key, [key = entry.key](Visit& visit) { visit.paint(key); });
            else if (!group.label.isEmpty())
                acts.emplace_back("tool/" + entry.key,
                                  [key = entry.key](Visit& visit) { visit.useTool(findTool(key)); });
        }
    }
    for (const char* suffix : {"png", "r16", "r32", "exr", "tif"})
        acts.emplace_back(QString("import/") + suffix, [suffix](Visit& visit) { visit.importFrom(suffix); });
    for (const ExportFormat& format : exportFormats())
        acts.emplace_back("export/" + format.key, [&format](Visit& visit) { visit.exportAs("format", format.key); });
    for (const Choice& engine : findByKey(exportTable().parameters(), "engine", {}).choices)
        if (engine.key != "none")
            acts.emplace_back("export/" + engine.key,
                              [&engine](Visit& visit) { visit.exportAs("engine", engine.key); });
    return acts;
}

} // namespace

WindowTour::WindowTour() {
    for (const int side : benchmarkSides) {
        for (const auto& named : allActs()) {
            const auto run = [this, side, act = named.second](benchmark::State& state) {
                if (!visit_ || visit_->side != side) {
                    visit_.reset();
                    visit_ = std::make_unique<Visit>(side);
                }
                visit_->measure(state, act);
            };
            benchmark::RegisterBenchmark(qPrintable(QString("window/%1/%2").arg(side).arg(named.first)), run)
                ->UseManualTime()
                ->Iterations(1);
        }
    }
}

WindowTour::~WindowTour() = default;

} // namespace khamsin::test
