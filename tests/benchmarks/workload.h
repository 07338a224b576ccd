#pragma once

#include "core/operations/tools.h"

#include <benchmark/benchmark.h>

#include <array>

// What the benchmarks of tools, files and the command line work on.
namespace khamsin::test {

inline constexpr std::array benchmarkSides{512, 2049, 8193};

/// The Mars preset's rock under fields of dunes, with cells of 1 m, just after a step. Only the last one is kept.
const Desert& dunesOnMars(int side);

/// One for each tool that changes layers, with values that give it work to do.
std::vector<Edit> editsToTime();

/// Registers it as NAME/side:N. It runs only once on a map that takes seconds to set up.
void addBenchmark(const QString& name, int side, const std::function<void(benchmark::State&)>& run);

void addToolBenchmarks(int side);
void addFileBenchmarks(int side);
void addImportBenchmarks(int side);
void addCommandBenchmarks(int side);
/// All of those, size by size, so that each terrain is made once. They read tables that cannot be made before main().
void addBenchmarksBySize();

} // namespace khamsin::test
