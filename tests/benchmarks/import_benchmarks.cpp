#include "core/grid/per_sample.h"
#include "core/io/export/export.h"
#include "tests/benchmarks/workload.h"
#include "tests/core/import_samples.h"
#include "tests/support/tool_trials.h"

#include <QTemporaryDir>

namespace khamsin::test {
namespace {

constexpr std::array<double, 6> place{500000, 1, 0, 4000000, 0, -1};

void exported(const QString& path, const Desert& desert) {
    exportDesert(desert, {path});
}

void eightBit(const QString& path, const Desert& desert) {
    const Grid ground = desert.height();
    const ValueRange range = rangeOf(ground);
    const auto level = [=](float height) { return 255 * (height - range.min) / (range.max - range.min); };
    greyImage(mapped(level, ground), false).save(path, nullptr, 80);
}

void tiff(const QString& path, const Desert& desert) {
    writeTiff(path, {desert.height()},
              {GDT_Float32, place, "EPSG:32612", {"COMPRESS=DEFLATE", "PREDICTOR=3", "ZLEVEL=1"}});
}

/// In degrees, with the lower half of the ground void.
void awkwardTiff(const QString& path, const Desert& desert) {
    const Grid ground = desert.height();
    const auto sea = float(meanOf(ground));
    writeTiff(path, {mapped([=](float height) { return height < sea ? -32768 : height; }, ground)},
              {GDT_Int16, {{10, 0.0003, 0, 45, 0, -0.0003}}, "EPSG:4326", {"COMPRESS=LZW"}});
}

void exr(const QString& path, const Desert& desert) {
    writeExr(path, {{"Y", desert.height()}});
}

void asc(const QString& path, const Desert& desert) {
    writeFile(path, ascText(desert.height()));
}

/// The largest that there is, whatever the map's size.
void hgt(const QString& path, const Desert& /*desert*/) {
    writeFile(path, wordsOf(hills({{3601, 3601}}).height(), ByteOrder::Big));
}

} // namespace

/// From the file to the map's bedrock.
void addImportBenchmarks(int side) {
    const auto add = [=](const QString& name, const QString& file, void (*write)(const QString&, const Desert&),
                         const char* terraces = "keep") {
        addBenchmark("import/" + name, side, [=](benchmark::State& state) {
            const QTemporaryDir folder;
            write(folder.filePath(file), dunesOnMars(side));
            const ImportOptions options = importTable().with({{"map", "file"}, {"terraces", terraces}});
            Desert desert({side, side}, 1);
            while (state.KeepRunning())
                placeImport(desert, readImport(folder.filePath(file), infoOf(Layer::Bedrock), options), options);
        });
    };
    for (const QString suffix : {"png", "r16", "r32"})
        add(suffix, "a." + suffix, exported);
    add("png-smoothed", "a.png", eightBit, "smooth");
    add("jpg", "a.jpg", eightBit);
    add("tif", "a.tif", tiff);
    add("tif-awkward", "a.tif", awkwardTiff);
    add("exr", "a.exr", exr);
    add("asc", "a.asc", asc);
    if (side == benchmarkSides[1])
        add("hgt", "N36W113.hgt", hgt);
}

} // namespace khamsin::test
