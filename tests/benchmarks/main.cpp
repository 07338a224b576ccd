#include "editor/panels/theme.h"
#include "editor/viewport/opengl_setup.h"

#include <QApplication>
#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    khamsin::prepareOpenGl();
    const QApplication application(argc, argv);
    khamsin::applyTheme();
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
