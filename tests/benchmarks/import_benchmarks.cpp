#include "core/grid/per_sample.h"
#include "core/io/export/export.h"
#include "tests/core/import_samples.h"
#include "tests/support/tool_trials.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace khamsin::test {
namespace {

constexpr std::array<double, 6> place{500000, 1, 0, 4000000, 0, -1};

const Grid& ground() {
    static const Grid heights = hills({{4097, 4097}}).height();
    return heights;
}

void exported(const QString& path) {
    exportDesert(hills({ground().size()}), {path});
}

void eightBit(const QString& path) {
    const ValueRange range = rangeOf(ground());
    const auto level = [=](float height) { return 255 * (height - range.min) / (range.max - range.min); };
    greyImage(mapped(level, ground()), false).save(path, nullptr, 80);
}

void tiff(const QString& path) {
    writeTiff(path, {ground()}, {GDT_Float32, place, "EPSG:32612", {"COMPRESS=DEFLATE", "PREDICTOR=3"}});
}

/// In degrees, with the lower half of the ground void.
void awkwardTiff(const QString& path) {
    const auto sea = float(meanOf(ground()));
    writeTiff(path, {mapped([=](float height) { return height < sea ? -32768 : height; }, ground())},
              {GDT_Int16, {{10, 0.0003, 0, 45, 0, -0.0003}}, "EPSG:4326", {"COMPRESS=LZW"}});
}

void exr(const QString& path) {
    writeExr(path, {{"R", ground()}, {"G", ground()}, {"B", ground()}});
}

void asc(const QString& path) {
    writeFile(path, ascText(ground()));
}

/// The largest that there is.
void hgt(const QString& path) {
    writeFile(path, wordsOf(hills({{3601, 3601}}).height(), ByteOrder::Big));
}

/// From the file to the map's bedrock.
void importFile(benchmark::State& state, const char* name, void (*write)(const QString&), bool smooth = false) {
    const QTemporaryDir folder;
    write(folder.filePath(name));
    const ImportOptions options = importTable().with({{"map", "file"}, {"terraces", smooth ? "smooth" : "keep"}});
    Desert desert(ground().size(), 1);
    while (state.KeepRunning())
        placeImport(desert, readImport(folder.filePath(name), infoOf(Layer::Bedrock), options), options);
}
BENCHMARK_CAPTURE(importFile, png, "a.png", exported)->UseRealTime();
BENCHMARK_CAPTURE(importFile, smoothedPng, "a.png", eightBit, true)->UseRealTime();
BENCHMARK_CAPTURE(importFile, jpeg, "a.jpg", eightBit)->UseRealTime();
BENCHMARK_CAPTURE(importFile, r16, "a.r16", exported)->UseRealTime();
BENCHMARK_CAPTURE(importFile, r32, "a.r32", exported)->UseRealTime();
BENCHMARK_CAPTURE(importFile, tiff, "a.tif", tiff)->UseRealTime();
BENCHMARK_CAPTURE(importFile, awkwardTiff, "a.tif", awkwardTiff)->UseRealTime();
BENCHMARK_CAPTURE(importFile, exr, "a.exr", exr)->UseRealTime();
BENCHMARK_CAPTURE(importFile, asc, "a.asc", asc)->UseRealTime();
BENCHMARK_CAPTURE(importFile, hgt, "N36W113.hgt", hgt)->UseRealTime();

} // namespace
} // namespace khamsin::test
