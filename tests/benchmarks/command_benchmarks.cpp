// The program as a shell runs it: each time includes starting it, and opening and saving the project.
#include "core/io/project_file.h"
#include "tests/benchmarks/workload.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace khamsin::test {
namespace {

/// The most memory that it has held so far; 0 on a system that does not tell.
double peakBytesOf(const QProcess& process) {
    static const QRegularExpression peak(R"(VmHWM:\s*(\d+) kB)");
    const QString status = contentsOf(QString("/proc/%1/status").arg(process.processId()));
    return 1024 * peak.match(status).captured(1).toDouble();
}

/// A folder that holds the project "in.khamsin" and the heightmap "in.r32". Only the last one is kept.
QString inputsFor(int side) {
    static const QTemporaryDir folder;
    static int held = 0;
    if (std::exchange(held, side) != side) {
        saveProject(dunesOnMars(side), folder.filePath("in.khamsin"));
        writeFile(folder.filePath("in.r32"), rawBytes(dunesOnMars(side).height()));
    }
    return folder.path();
}

void runCommand(benchmark::State& state, const QString& line) {
    const auto side = int(state.range(0));
    const QString inputs = inputsFor(side);
    const QTemporaryDir outputs;
    QStringList arguments = line.split(' ');
    arguments.replaceInStrings(QRegularExpression("^in\\."), inputs + "/in.");
    double peak = 0;
    while (state.KeepRunning()) {
        QProcess process;
        process.setWorkingDirectory(outputs.path());
        process.start(QCoreApplication::applicationDirPath() + "/../../bin/khamsin", arguments);
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(10))
            peak = std::max(peak, peakBytesOf(process));
        if (process.error() == QProcess::FailedToStart || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() != 0) {
            state.SkipWithError(qPrintable(process.errorString() + ' ' + process.readAllStandardError()));
            return;
        }
    }
    state.counters["peak-bytes-a-sample"] = peak / side / side;
}

} // namespace

void addCommandBenchmarks(int side) {
    const auto add = [=](const QString& name, const QString& line) {
        addBenchmark("command/" + name, side, [=](benchmark::State& state) { runCommand(state, line); });
    };
    if (side == benchmarkSides.front())
        add("version", "--version");
    add("new", QString("new out.khamsin --force --preset lee --size %1").arg(side));
    add("info", "info in.khamsin");
    add("import", "import in.khamsin in.r32 --layer bedrock -o out.khamsin");
    add("snapshot", "snapshot in.khamsin take First -o out.khamsin");
    for (const Edit& edit : editsToTime()) {
        QString line = "apply in.khamsin " + edit.tool + " -o out.khamsin";
        for (const QString& key : edit.values.keys())
            line += " --set " + key + '=' + edit.values[key].toString();
        add("apply/" + edit.tool, line);
    }
    for (const QString suffix : {"png", "r16", "exr", "tif", "glb"})
        add("export/" + suffix, "export in.khamsin out." + suffix);
    for (const QString engine : {"unreal", "unity", "godot", "godot-hterrain", "blender", "povray"})
        add("export/" + engine, "export in.khamsin out --engine " + engine);
    add("render", "render in.khamsin out.png --size 1920x1080");
}

} // namespace khamsin::test
