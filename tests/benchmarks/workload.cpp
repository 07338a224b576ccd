#include "tests/benchmarks/workload.h"

#include "core/grid/per_sample.h"
#include "core/grid/region.h"
#include "core/operations/presets.h"
#include "core/simulation/simulation.h"
#include "tests/support/scenes.h"

namespace khamsin::test {

const Desert& dunesOnMars(int side) {
    static std::optional<Desert> last;
    const GridSize size{side, side};
    if (last && last->map().size == size)
        return *last;
    last.reset();
    // Repeated, since growing them over a large map would take longer than all the benchmarks.
    static const Grid dunes = mapped([](float depth) { return std::max(depth - 6, 0.0F); },
                                     grown("erg", GridSize{384, 384}).layer(Layer::Sand));
    last = makeDesert(findPreset("mars"), {.size = size, .seed = 7});
    last->laySand(cutOut(dunes, {0, 0, size}, Edges::Wrap));
    Simulation(*last).step();
    return *last;
}

std::vector<Edit> editsToTime() {
    const std::map<QString, ParameterValues> unlikeDefaults{{"brush", {{"path", "100,100;400,300"}}},
                                                            {"craters", {{"count", 100}}},
                                                            {"dune", {{"crest", "250,100;280,250;240,400"}}},
                                                            {"blow", {{"from", "50,50"}, {"to", "450,450"}}},
                                                            {"rain", {{"drops", 300000}}},
                                                            {"crop", {{"from", "100,100"}}}};
    std::vector<Edit> edits;
    for (const Tool& tool : tools())
        if (tool.subject == Tool::Subject::Layers)
            edits.push_back(
                {tool.key, unlikeDefaults.contains(tool.key) ? unlikeDefaults.at(tool.key) : ParameterValues()});
    return edits;
}

void addBenchmark(const QString& name, int side, const std::function<void(benchmark::State&)>& run) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps it.
    auto* added = benchmark::RegisterBenchmark(qPrintable(name), run)->ArgName("side")->Arg(side)->UseRealTime();
    if (side > 4097)
        added->Iterations(1);
    else
        added->MinTime(0.1);
}

void addBenchmarksBySize() {
    for (const int side : benchmarkSides)
        for (const auto add : {addToolBenchmarks, addFileBenchmarks, addImportBenchmarks, addCommandBenchmarks})
            add(side);
}

} // namespace khamsin::test
