#include "editor/viewport/opengl_setup.h"
#include "editor/widgets/theme.h"
#include "tests/benchmarks/window_tour.h"
#include "tests/benchmarks/workload.h"

#include <QApplication>
#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    khamsin::prepareOpenGl();
    const QApplication application(argc, argv);
    khamsin::applyTheme();
    khamsin::test::addBenchmarksBySize();
    const khamsin::test::WindowTour tour;
    benchmark::Initialize(&argc, argv);
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
