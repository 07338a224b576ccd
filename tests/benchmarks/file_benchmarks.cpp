#include "core/io/export/export.h"
#include "core/io/project_file.h"
#include "tests/benchmarks/workload.h"

#include <QTemporaryDir>

namespace khamsin::test {
namespace {

void save(benchmark::State& state) {
    const Desert& desert = dunesOnMars(int(state.range(0)));
    const QTemporaryDir folder;
    while (state.KeepRunning())
        saveProject(desert, folder.filePath("a.khamsin"));
}

void open(benchmark::State& state) {
    const QTemporaryDir folder;
    saveProject(dunesOnMars(int(state.range(0))), folder.filePath("a.khamsin"));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(loadProject(folder.filePath("a.khamsin")));
}

void addExport(const QString& name, int side, const ParameterValues& values) {
    addBenchmark("export/" + name, side, [=](benchmark::State& state) {
        const Desert& desert = dunesOnMars(side);
        const QTemporaryDir folder;
        ExportTarget target = exportTable().with(values);
        target.path = folder.filePath(target.path);
        while (state.KeepRunning())
            exportDesert(desert, target);
    });
}

} // namespace

void addFileBenchmarks(int side) {
    addBenchmark("save", side, save);
    addBenchmark("open", side, open);
    for (const QString suffix : {"png", "r16", "r32", "exr", "tif", "glb", "obj"})
        addExport(suffix, side, {{"path", "a." + suffix}});
    for (const QString engine : {"unreal", "unity", "godot", "godot-hterrain", "blender", "povray"})
        addExport(engine, side, {{"path", "out"}, {"engine", engine}});
    addExport("png-doubled", side, {{"path", "a.png"}, {"width", 2 * side - 1}});
}

} // namespace khamsin::test
