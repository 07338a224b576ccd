#include "core/grid/parallel.h"
#include "core/io/export/export.h"
#include "core/io/import/formats.h"
#include "core/io/import/voids.h"
#include "tests/core/import_trials.h"
#include "tests/support/tool_trials.h"

#include <QColorSpace>
#include <QDir>

using namespace khamsin;
using namespace khamsin::test;

namespace {

Grid upsideDown(const Grid& grid) {
    return gridOf(grid.size(), [&](int x, int y) { return grid[grid.height() - 1 - y][x]; });
}

ParameterValues ranged(double lowest, double highest, ParameterValues others = {}) {
    others.insert({{"lowest", lowest}, {"highest", highest}});
    return others;
}

double rmsDifference(const Grid& a, const Grid& b) {
    return std::sqrt(meanOf(gridOf(a.size(), [&](int x, int y) { return std::pow(a[y][x] - b[y][x], 2); })));
}

QString publicFile(const QString& name) {
    return QDir(qEnvironmentVariable("KHAMSIN_HEIGHTMAPS")).filePath(name);
}

} // namespace

class ImportTest : public QObject, SampleFolder {
    Q_OBJECT

private Q_SLOTS:
    void publicFilesGiveTheirListedValues_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QList<double>>("figures"); // Lowest, highest, mean, voids, and metres east and south.
        const auto row = [](const char* name, QSize size, const QList<double>& figures) {
            QTest::newRow(name) << size << figures;
        };
        row("grandcanyon.tif", {512, 512}, {479, 2347, 1555.25, 0, 61.7, 61.7});
        row("canyon_utm_int16_voids.tif", {538, 535}, {482, 2346, 1555.53, 11145, 60, 60});
        row("canyon_8bit.png", {512, 512}, {0, 255, 146.92, 0, 0, 0});
        row("carrizo.tif", {505, 900}, {628.92, 702.68, 662.87, 0, 2, 2});
        row("dem_landscape.tif", {200, 125}, {-4.73, 921.45, 71.90, 0, 443.6, 890.9});
        row("heightmap_bowl.png", {129, 129}, {0, 254, 169.25, 0, 0, 0});
        row("hugo_site.asc", {76, 55}, {1660, 1711, 1689.57, 2028, 10, 10});
        row("srtm_colorado.asc", {144, 144}, {2186, 3345, 2727.39, 0, 71.0, 92.5});
        row("alps-montblanc.png", {647, 647}, {0, 65535, 21897.47, 0, 0, 0});
        row("lunar_shackleton.exr", {256, 256}, {0.32248, 0.59367, 0.48160, 0, 0, 0});
        row("pngsuite/basn0g16.png", {32, 32}, {0, 65535, 36969.79, 0, 0, 0});
        row("pngsuite/basi0g16.png", {32, 32}, {0, 65535, 36969.79, 0, 0, 0});
        row("pngsuite/basn0g08.png", {32, 32}, {0, 255, 127.01, 0, 0, 0});
        row("pngsuite/basn4a16.png", {32, 32}, {0, 63420, 32463.80, 0, 0, 0});
        row("pngsuite/g03n0g16.png", {32, 32}, {0, 65535, 43704.56, 0, 0, 0});
    }

    void publicFilesGiveTheirListedValues() {
        if (qEnvironmentVariableIsEmpty("KHAMSIN_HEIGHTMAPS"))
            QSKIP("KHAMSIN_HEIGHTMAPS names no folder");
        QFETCH(QSize, size);
        QFETCH(QList<double>, figures);
        const QString name = publicFile(QTest::currentDataTag());
        const Raster raster = readRaster(name);
        const double lastDigit = figures[1] < 1 ? 1e-5 : 0.01;
        QCOMPARE(raster.values.size(), (GridSize{size.width(), size.height()}));
        VERIFY_NEAR(rangeOf(raster.values).min, figures[0], lastDigit);
        VERIFY_NEAR(rangeOf(raster.values).max, figures[1], lastDigit);
        QCOMPARE(raster.voids, int(figures[3]));
        VERIFY_NEAR(raster.spacing.value_or(Point()).east, figures[4], 0.1);
        VERIFY_NEAR(raster.spacing.value_or(Point()).south, figures[5], 0.1);

        // The listed mean leaves out the voids, which are where GDAL's own mask says.
        Grid mask(raster.values.size(), 1);
        if (raster.voids > 0) {
            const GDALDatasetUniquePtr dataset(GDALDataset::Open(qUtf8Printable(name)));
            QCOMPARE(dataset->GetRasterBand(1)->GetMaskBand()->RasterIO(GF_Read, 0, 0, size.width(), size.height(),
                                                                        mask[0], size.width(), size.height(),
                                                                        GDT_Float32, 4, 4 * mask.stride(), nullptr),
                     CE_None);
        }
        const Grid ground = gridOf(mask.size(), [&](int x, int y) { return mask[y][x] > 0 ? raster.values[y][x] : 0; });
        VERIFY_NEAR(sumOf(ground) / (mask.size().samples() - raster.voids), figures[2], lastDigit);
    }

    void smoothingBringsThePublicCanyonNoFurtherFromTheTruth() {
        if (qEnvironmentVariableIsEmpty("KHAMSIN_HEIGHTMAPS"))
            QSKIP("KHAMSIN_HEIGHTMAPS names no folder");
        const Grid truth = importOf(publicFile("grandcanyon.tif")).values;
        const Import stepped = importOf(publicFile("canyon_8bit.png"), ranged(479, 2347));
        const Import smooth = importOf(publicFile("canyon_8bit.png"), ranged(479, 2347, {{"terraces", "smooth"}}));
        VERIFY_CONTAINS(notesOf(stepped), "steps of 7.33 m");
        VERIFY_BETWEEN(rmsDifference(smooth.values, truth), 0, rmsDifference(stepped.values, truth));
    }

    void aPngGivesItsStoredLevelsWhateverItsKind() {
        const Grid deep = ramp();
        QImage gamma = greyImage(deep, true);
        gamma.setColorSpace(QColorSpace(QColorSpace::Primaries::SRgb, QColorSpace::TransferFunction::Gamma, 2.8F));
        QImage clear(oblong.width, oblong.height, QImage::Format_RGBA64);
        QImage palette(oblong.width, oblong.height, QImage::Format_Indexed8);
        palette.setColorCount(256);
        for (int i = 0; i < 256; ++i)
            palette.setColor(i, qRgb(255 - i, 255 - i, 255 - i));
        const Grid shallow = smallRamp();
        for (int y = 0; y < oblong.height; ++y) {
            for (int x = 0; x < oblong.width; ++x) {
                const auto level = quint16(deep[y][x]);
                reinterpret_cast<QRgba64*>(clear.scanLine(y))[x] = qRgba64(level, level, level, 999 * x);
                palette.setPixel(x, y, 255 - int(shallow[y][x]));
            }
        }
        for (const QImage& image : {gamma, clear, greyImage(deep, true).convertToFormat(QImage::Format_RGBX64)})
            QVERIFY(importOf(picture("Höhe é 1.PNG", image), ranged(0, 65535)).values == deep);
        QVERIFY(importOf(picture("a.png", palette), ranged(0, 255)).values == shallow);
        VERIFY_BETWEEN(
            largestDifference(importOf(picture("a.jpeg", greyImage(shallow, false)), ranged(0, 255)).values, shallow),
            0, 1);
    }

    void aPictureWithNoRangeIsToldTheDefault() {
        const QString name =
            picture("a.png", greyImage(gridOf(oblong, [](int x, int) { return 51 * (x % 6); }), false));
        VERIFY_CONTAINS(notesOf(importOf(name)), "black is taken as 0 m and white as 100 m");
        QCOMPARE(importOf(name).values[3][2], 40);
        QCOMPARE(importOf(name, ranged(-10, 90)).values[3][2], 30);
        for (const LayerInfo& layer : storedLayers()) {
            Desert desert(oblong, 1);
            importInto(desert, name, layer.layer);
            const ValueRange range = rangeOf(desert.layer(layer.layer));
            QVERIFY(layer.inMetres() ? range.min == 0 && range.max >= 10
                                     : range.min == layer.limits.min && range.max == layer.limits.max);
        }
        VERIFY_CONTAINS(refusalOf(name, ranged(5, 5)), "must rise");
        VERIFY_CONTAINS(refusalOf(name, ranged(0, 2), Layer::Mask), "mask must be from 0 to 1");
    }

    void ourOwnExportsComeBack() {
        const Grid ground = gridOf(oblong, [](int x, int y) { return -7.25 + 0.37 * x + 11.3 * y; });
        Desert desert(oblong, 2.5);
        desert.replace(Layer::Bedrock, ground);
        const auto exported = [&](const QString& name, const QString& layer = "height") {
            exportDesert(desert, {path(name), EngineKind::None, layer});
            return path(name);
        };
        exported("own.png");
        VERIFY_BETWEEN(largestDifference(importOf(path("own.png")).values, ground), 0, 189.0 / 65535 / 2);
        VERIFY_CONTAINS(notesOf(importOf(path("own.png"), {}, Layer::Mask)), "white as 1.");
        exported("own.png", "mask");
        QVERIFY(importOf(path("own.png"), {}, Layer::Mask).values == Grid(oblong, 1));
        QVERIFY(importOf(exported("own.exr")).values == ground);
        for (const double cell : {0.01, 0.1, 2.5}) {
            desert.setMap({oblong, cell});
            const Import back = importOf(exported("own.tif"));
            QVERIFY(back.values == ground && back.cell == cell);
        }
    }

    void terracesAreMeasuredAndCanBeSmoothedAway() {
        const Grid truth = gridOf({200, 150}, [](int x, int y) { return 100 + 6 * std::sin(x / 40.0) + 0.03 * y; });
        const Grid levels = gridOf(truth.size(), [&](int x, int y) { return std::round(truth[y][x]); });
        const QString name = picture("a.png", greyImage(levels, false));
        VERIFY_CONTAINS(notesOf(importOf(name, ranged(0, 510))), "steps of 2 m");
        const Grid smooth = importOf(name, ranged(0, 255, {{"terraces", "smooth"}})).values;
        VERIFY_BETWEEN(rmsDifference(smooth, truth), 0, rmsDifference(levels, truth) / 2);
        VERIFY_BETWEEN(largestDifference(smooth, levels), 0, 0.5);
        for (int x = 1; x < 200; ++x)
            VERIFY_BETWEEN(std::abs(smooth[75][x] - smooth[75][x - 1]), 0, 0.3);
    }

    void heightsCodedInColourAreDecodedBeforeResampling() {
        for (const QString coding : {"mapbox", "terrarium"}) {
            const Grid ground = gridOf(oblong, [](int x, int y) { return -400 + 12.5 * x + 64 * y; });
            const auto code = [&](int x, int y) {
                return QRgb(coding == "mapbox" ? (ground[y][x] + 10000) * 10 : (ground[y][x] + 32768) * 256);
            };
            QImage image(oblong.width, oblong.height, QImage::Format_RGB32);
            for (int i = 0; i < oblong.samples(); ++i)
                image.setPixel(i % 21, i / 21, 0xff000000 | code(i % 21, i / 21));
            Channels bands;
            for (const int shift : {16, 8, 0})
                bands.push_back(gridOf(oblong, [&](int x, int y) { return code(x, y) >> shift & 255; }));
            writeTiff(path("rgb.tif"), bands, {GDT_Byte});
            for (const QString& name : {picture("rgb.png", image), path("rgb.tif")}) {
                VERIFY_CONTAINS(notesOf(importOf(name)), "Mapbox or Terrarium");
                QVERIFY(importOf(name, {{"coding", coding}}).values == ground);
                Desert desert({41, 33}, 1);
                importInto(desert, name, Layer::Bedrock, {{"coding", coding}});
                VERIFY_NEAR(desert.layer(Layer::Bedrock)[15][21], -400 + 12.5 * 10.5 + 64 * 7.5, 1e-3);
            }
        }
    }

    void aRawFileTakesItsOrderSizeAndType() {
        const ParameterValues stored = ranged(0, 65535, {{"width", 21}});
        QVERIFY(importOf(file("a.RAW", wordsOf(ramp())), stored).values == ramp());
        QVERIFY(importOf(path("a.RAW"), with(stored, {{"rows", "south-first"}})).values == upsideDown(ramp()));
        VERIFY_CONTAINS(refusalOf(path("a.RAW")), "714 bytes");
        VERIFY_CONTAINS(refusalOf(path("a.RAW")), "21x17 would fit");
        VERIFY_CONTAINS(refusalOf(path("a.RAW"), {{"width", 20}}), "714 bytes are not whole rows of 20 samples of 2");

        const Grid steep = gridOf(oblong, [](int x, int y) { return 77 * x + 500 * y; });
        const QString big = file("big.r16", wordsOf(steep, ByteOrder::Big));
        QVERIFY(importOf(big, with(stored, {{"byte-order", "big"}})).values == steep);
        QVERIFY(importOf(big, with(stored, {{"byte-order", "big"}})).notes.isEmpty());
        VERIFY_CONTAINS(notesOf(importOf(big, stored)), "other byte order");

        const Grid below = gridOf({16, 16}, [](int x, int y) { return x - 30 * y; });
        QVERIFY(importOf(file("a.raw", wordsOf(below)), {{"sample", "int16"}}).values == below);
        QVERIFY(importOf(file("a.raw", rawBytes(below)), {{"sample", "float32"}}).values == below);
    }

    void anExrGivesYOrRAndNeverAlpha() {
        const Grid shares = gridOf({21, 600}, [](int x, int y) { return (x + y) / 1024.0; });
        const Grid other(shares.size(), 0.5F);
        QVERIFY(importOf(exr({{"A", other}, {"Y", shares}})).values == shares);
        VERIFY_CONTAINS(notesOf(importOf(path("a.exr"))), "give the range");
        QCOMPARE(importOf(path("a.exr"), ranged(-1024, 1024)).values[590][10], 176);
        QVERIFY(importOf(exr({{"A", other}, {"B", other}, {"G", other}, {"R", shares}})).values == shares);
        QVERIFY(importOf(exr({{"A", other}, {"Z", shares}})).values == shares);
        VERIFY_CONTAINS(refusalOf(exr({{"A", shares}})), "no channel Y or R");
        VERIFY_CONTAINS(refusalOf(exr({{"Y", ramp()}}), ranged(0, 10)), "holds heights");
    }

    void voidsAreFilledFirstAndCounted() {
        const Grid plane = ramp({64, 48});
        for (const float mark : {-32768.0F, -9999.0F, -std::numeric_limits<float>::max(), float(NAN), 7.0F}) {
            const Grid holed = gridOf(plane.size(), [&](int x, int y) {
                return (x >= 10 && x < 40 && y >= 10 && y < 30) || (x == 50 && y == 40) ? mark : plane[y][x];
            });
            QStringList names{tiff(holed, {.describe = [](GDALRasterBand& band) { band.SetNoDataValue(7); }})};
            if (mark != 7)
                names << file("a.r32", rawBytes(holed)) << exr({{"Y", holed}}) << file("a.asc", ascText(holed));
            for (const QString& name : names) {
                const Import import = importOf(name, {{"width", 64}});
                VERIFY_CONTAINS(notesOf(import), "around them: 601.");
                // A tenth of the rise from one row to the next.
                VERIFY_BETWEEN(largestDifference(import.values, plane), 0, 10);
            }
        }
        VERIFY_CONTAINS(refusalOf(tiff(Grid(oblong, NAN))), "every sample is a void");
    }

    void voidsFillTheSameOnAnyThreads() {
        Grid one = gridOf({701, 533}, [](int x, int y) { return (x / 90 + y / 70) % 2 == 0 ? NAN : x * y % 97; });
        Grid many = one;
        withThreads(1, [&] { fillVoids(one); });
        fillVoids(many);
        QVERIFY(one == many && rangeOf(one).min >= 0 && rangeOf(one).max <= 96);
    }

    void cellsBecomeMetresOnTheGround() {
        const auto cellOf = [&](const char* system, double left, double top, double cell) {
            return importOf(tiff(ramp(), {GDT_Int16, {{left, cell, 0, top + 8.5 * cell, 0, -cell}}, system}))
                .cell.value_or(0);
        };
        QCOMPARE(cellOf("EPSG:32612", 500000, 4000000, 30), 30);
        VERIFY_NEAR(cellOf("EPSG:2223", 700000, 900000, 10), 3.048, 1e-9);
        // At 60° north, where Mercator doubles lengths, and a degree of longitude is 55.8 km.
        VERIFY_NEAR(cellOf("EPSG:3857", 0, 8399737.89, 100), 50, 0.001);
        VERIFY_NEAR(cellOf("EPSG:4087", 0, 6679169.45, 100), 50, 0.001);
        VERIFY_NEAR(cellOf("EPSG:4326", 10, 60, 0.001), 55.8, 0.01);
        QCOMPARE(importOf(path("a.tif")).values.size(), (GridSize{21, 33}));
        VERIFY_NEAR(cellOf(nullptr, 10, 60, 0.001), 55.8, 0.01);
        VERIFY_CONTAINS(notesOf(importOf(path("a.tif"))), "look like degrees");
        QCOMPARE(importOf(path("a.tif"), {{"cell-unit", "metres"}}).cell, 0.001);

        const Import unequal = importOf(tiff(ramp(), {.transform = {{0, 6, 0, 0, 0, -2}}}));
        QVERIFY(unequal.cell == 2 && unequal.values.size() == (GridSize{61, 17}));
        VERIFY_NEAR(unequal.values[5][31], 300 + 31 + 505, 1e-3);
        QVERIFY(importOf(tiff(upsideDown(ramp()), {.transform = {{0, 2, 0, 0, 0, 2}}})).values == ramp());
        QCOMPARE(importOf(tiff(ramp(), {.transform = {{0, -2, 0, 0, 0, -2}}})).values[0][0], 360);
        VERIFY_CONTAINS(refusalOf(tiff(ramp(), {.transform = {{0, 2, 1, 0, 1, -2}}})), "north up");
    }

    void aTiffPictureIsTurnedAsItsTagSays() {
        // GDAL writes no such tag, so it takes the place of the planar configuration.
        const auto tagged = [&](const char* orientation) {
            return file("turned.tif", contentsOf(tiff(ramp()))
                                          .replace(QByteArray::fromHex("1c0103000100000001"),
                                                   QByteArray::fromHex(QByteArray("1201030001000000") + orientation)));
        };
        QVERIFY(importOf(tagged("04")).values == upsideDown(ramp()));
        QCOMPARE(importOf(tagged("02")).values[0][0], 360);
        VERIFY_CONTAINS(refusalOf(tagged("06")), "on its side");
    }

    void heightsBecomeMetres() {
        const std::array<double, 6> place{500000, 30, 0, 4000000, 0, -30};
        const auto corner = [&](const Tiff& how, const ParameterValues& options = {}) {
            return importOf(tiff(ramp(), how), options).values[0][0];
        };
        QCOMPARE(corner({GDT_UInt16, place}), 300);
        QCOMPARE(corner({GDT_UInt16, place}, ranged(0, 655.35)), 3.0F);
        QCOMPARE(corner({GDT_UInt16}), 300.0F / 65535 * 100);
        QCOMPARE(corner({GDT_Int16, place}, {{"height-unit", "feet"}}), 91.44F);
        QCOMPARE(corner({GDT_Int16, place, "EPSG:26912+8228"}), 91.44F);
        QCOMPARE(corner({GDT_Int16, place, {}, {}, [](GDALRasterBand& band) { band.SetUnitType("ft"); }}), 91.44F);
        const auto packed = [](GDALRasterBand& band) {
            band.SetScale(0.5);
            band.SetOffset(-20);
        };
        QCOMPARE(corner({GDT_UInt16, place, {}, {}, packed}), 130);
    }

    void aTextGridTakesItsUnitFromThePrjBesideIt() {
        const QString name = file("feet.ASC", ascText(ramp()).replace("\n", "\r\n"));
        QVERIFY(importOf(name).values == ramp() && importOf(name).cell == 10);
        file("feet.prj", "Projection UTM\nZone 12\nDatum NAD83\nUnits FEET\nParameters\n");
        VERIFY_NEAR(importOf(name).cell.value_or(0), 3.048, 1e-4);
        VERIFY_CONTAINS(notesOf(importOf(name)), "feet.prj");
        file("feet.prj", "nonsense");
        VERIFY_CONTAINS(notesOf(importOf(name)), "not understood");
        VERIFY_CONTAINS(refusalOf(file("a.asc", ascText(ramp()) + "5 6")), "21x17 numbers, and it holds 359");
        VERIFY_CONTAINS(refusalOf(file("a.asc", ascText(ramp()).replace(" 404", " oops"))),
                        "column 1 of row 1 is not a number");
        const QString odd = file("a.asc", ascText(ramp()).replace(" 404", " +404,0").replace(" 508", " -nan"));
        VERIFY_BETWEEN(largestDifference(importOf(odd).values, ramp()), 0, 0.001);
        // Long enough to be read in parts.
        QVERIFY(importOf(file("a.asc", ascText(ramp({700, 600})))).values == ramp({700, 600}));
    }

    void anSrtmTileIsPlacedByItsName() {
        const Grid tile = gridOf({1201, 1201}, [](int x, int y) { return x == 9 && y == 9 ? -32768 : x - y; });
        const Import import = importOf(file("copy of n59e010.HGT", wordsOf(tile, ByteOrder::Big)));
        // At 59.5°, three seconds of arc are 47.2 m eastward and 92.8 m southward.
        VERIFY_NEAR(import.cell.value_or(0), 47.2, 0.05);
        VERIFY_NEAR(import.values.height(), 1200 * 92.84 / 47.2, 3);
        QVERIFY(import.values[0][1200] == 1200 && rangeOf(import.values).min == -1200);
        VERIFY_CONTAINS(notesOf(import), "around them: 1.");
        VERIFY_CONTAINS(refusalOf(file("hill.hgt", "1234")), "N36W113.hgt");
        VERIFY_CONTAINS(refusalOf(file("N59E010.hgt", "1234")), "4 bytes");
    }

    void importTakesTheMapsSizeOrASquare() {
        Desert desert = sandSheet(oblong, 0.3, 2, wrapping());
        desert.replace(Layer::MovingSand, Grid(oblong, 1));
        const Grid exact = gridOf(oblong, [](int x, int y) { return x + 0.01 * y; });
        QVERIFY(importInto(desert, file("in.R32", rawBytes(exact)), Layer::Sand).isEmpty());
        QVERIFY(desert.layer(Layer::Sand) == exact && desert.layer(Layer::StartingSand) == exact);
        QCOMPARE(desert.volume(Layer::MovingSand), 0);
        QVERIFY(readHeightmap(path("in.R32"), infoOf(Layer::Bedrock), oblong) == exact);

        Desert square({31, 31}, 1);
        const QString small = file("in.r32", rawBytes(gridOf({16, 16}, [](int x, int) { return x; })));
        QCOMPARE(
            importInto(square, small, Layer::Bedrock),
            "A raw file does not say its size, so it is taken to be square.\nResampled from 16x16 to the map's 31x31.");
        QCOMPARE(square.layer(Layer::Bedrock)[4][9], 4.5F);
        Desert wide({61, 31}, 1);
        VERIFY_CONTAINS(importInto(wide, small, Layer::Bedrock), "stretched to 2 times");

        const Grid tiled = gridOf({22, 18}, [&](int x, int y) { return exact[y % 17][x % 21]; });
        importInto(desert, exr({{"Y", tiled}}), Layer::Bedrock);
        QVERIFY(desert.layer(Layer::Bedrock) == exact);
    }

    void bedrockCanBringItsOwnMap() {
        Desert desert = sandSheet({40, 40}, 1, 2, wrapping());
        const double depth = meanOf(desert.layer(Layer::Sand));
        const QString name = tiff(ramp(), {.transform = {{0, 30, 0, 0, 0, -30}}});
        VERIFY_CONTAINS(importInto(desert, name, Layer::Bedrock), "changes its slopes");
        importInto(desert, name, Layer::Bedrock, {{"map", "file"}});
        QVERIFY(desert.map() == (MapGeometry{oblong, 30, Edges::Open}) && desert.layer(Layer::Bedrock) == ramp());
        QCOMPARE(desert.layer(Layer::Sand).size(), oblong);
        VERIFY_NEAR(meanOf(desert.layer(Layer::Sand)), depth, 0.01);
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
