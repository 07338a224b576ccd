// Files that are damaged, or are not what they say they are.
#include "tests/core/import_trials.h"
#include "tests/support/tool_trials.h"

#include <QRandomGenerator>

using namespace khamsin;
using namespace khamsin::test;

namespace {

QByteArray mutated(QByteArray bytes, QRandomGenerator& random) {
    constexpr std::array<char, 6> edges{0, 1, 0x7f, '\x80', '\xff', '9'};
    for (int left = 1 + random.bounded(3); left > 0 && !bytes.isEmpty(); --left) {
        // Mostly in the header.
        const qsizetype at = random.bounded(std::min<qsizetype>(bytes.size(), random.bounded(4) > 0 ? 360 : 1 << 30));
        switch (random.bounded(8)) {
        case 0:
            bytes.truncate(at);
            break;
        case 1:
            bytes.remove(at, 1 + random.bounded(4));
            break;
        case 2:
            bytes.insert(at, 1 + random.bounded(4), edges[random.bounded(6)]);
            break;
        default:
            bytes[at] = random.bounded(2) == 0 ? edges[random.bounded(6)] : char(random.bounded(256));
        }
    }
    return bytes;
}

} // namespace

class ImportSafetyTest : public QObject, SampleFolder {
    Q_OBJECT

    QByteArray sampleOf(const QString& suffix) const {
        if (suffix == "tif")
            return contentsOf(tiff(ramp(), {GDT_Int16, {{500000, 30, 0, 4000000, 0, -30}}, "EPSG:32612"}));
        if (suffix == "exr")
            return contentsOf(exr({{"Y", ramp()}}));
        if (suffix == "asc")
            return ascText(ramp());
        if (suffix == "png" || suffix == "jpg")
            return contentsOf(picture("sample." + suffix, greyImage(smallRamp(), false)));
        return suffix == "r32" ? rawBytes(ramp({16, 16})) : wordsOf(ramp({16, 16}));
    }

private Q_SLOTS:
    void onlyTheFileItselfIsRead() {
        const QString source = tiff(ramp(), {.transform = {{0, 2, 0, 0, 0, -2}}});
        const QByteArray pointer = R"(<VRTDataset rasterXSize="21" rasterYSize="17"><VRTRasterBand band="1">)"
                                   "<SimpleSource><SourceFilename>" +
                                   source.toUtf8() + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>";
        for (const char* name : {"vrt.tif", "vrt.asc", "N01E001.hgt", "vrt.png", "vrt.exr"})
            VERIFY_CONTAINS(refusalOf(file(name, pointer)), "it is not");
        VERIFY_CONTAINS(refusalOf("/vsisubfile/0," + source), "No such file");
        file("a.tif.aux.xml", "<PAMDataset><GeoTransform>0,9,0,0,0,-9</GeoTransform></PAMDataset>");
        writeTiff(path("a.tif.msk"), {Grid(oblong, 0)}, {GDT_Byte});
        const Import import = importOf(source);
        QVERIFY(import.cell == 2 && import.values == ramp());
        QVERIFY(QFile::remove(path("a.tif.aux.xml")) && QFile::remove(path("a.tif.msk")));
    }

    /// PROJ opens a grid that is named so, as soon as it has parsed the name.
    void aCoordinateSystemThatNamesAFileIsNotParsed() {
        const QByteArray system =
            R"(PROJCS["x",GEOGCS["g",DATUM["d",SPHEROID["s",6378137,298.25],)"
            R"(extension["PROJ4_GRIDS","grid.gsb"]],PRIMEM["Greenwich",0],UNIT["degree",0.0174532925199433]],)"
            R"(PROJECTION["Mercator_1SP"],UNIT["foot",0.3048]])";
        file("named.prj", system);
        const Import grid = importOf(file("named.asc", ascText(ramp())));
        VERIFY_CONTAINS(notesOf(grid), "is ignored");
        QCOMPARE(grid.cell, 10);
        VERIFY_CONTAINS(refusalOf(file("named.tif", sampleOf("tif") + "ESRI PE String = " + system)), "other files");

        // One that is spelt out, and names nothing.
        const QString plain = tiff(ramp(), {GDT_Int16, {{0, 10, 0, 0, 0, -10}}, "+proj=moll +datum=WGS84 +units=ft"});
        QVERIFY(contentsOf(plain).contains("ESRI PE String"));
        VERIFY_NEAR(importOf(plain).cell.value_or(0), 3.048, 1e-9);
    }

    void aHeaderCannotPromiseTooMuch() {
        const auto patched = [&](const QString& suffix, const QByteArray& from, const QByteArray& to) {
            return refusalOf(file("patched." + suffix, sampleOf(suffix).replace(from, to)));
        };
        const auto hex = [](const char* digits) { return QByteArray::fromHex(digits); };
        VERIFY_CONTAINS(patched("png", hex("0000001500000011"), hex("0001000000000011")), "65536x17");
        VERIFY_CONTAINS(patched("png", hex("0000001500000011"), hex("0000200000002000")), "promises more");
        VERIFY_CONTAINS(patched("jpg", hex("0800110015"), hex("08ff000015")), "21x65280");
        VERIFY_CONTAINS(patched("jpg", hex("0800110015"), hex("0820002000")), "promises more");
        VERIFY_CONTAINS(patched("exr", hex("1100000015000000"), hex("1100000015000001")), "must be from 2 to 8193");
        VERIFY_CONTAINS(patched("exr", hex("1100000015000000"), hex("001f0000001f0000")), "cut short");
        VERIFY_CONTAINS(patched("tif",
                                hex("0001030001000000"
                                    "1500"),
                                hex("0001030001000000"
                                    "00f0")),
                        "61440x17");
        VERIFY_CONTAINS(patched("tif",
                                hex("0001030001000000"
                                    "1500"),
                                hex("0001030001000000"
                                    "0020")),
                        "promises more");
        VERIFY_CONTAINS(patched("asc", "ncols 21", "ncols 99999"), "99999x17");
        VERIFY_CONTAINS(patched("asc", "ncols 21\nnrows 17", "ncols 8000\nnrows 8000"), "promises 8000x8000");
        QFile sparse(path("vast.r16"));
        QVERIFY(sparse.open(QIODevice::WriteOnly) && sparse.resize(2LL * 8194 * 8194));
        VERIFY_CONTAINS(refusalOf(path("vast.r16")), "8194x8194");
    }

    void damageIsRefusedOrReadAsSoundValues_data() {
        QTest::addColumn<QString>("suffix");
        for (const char* suffix : {"png", "jpg", "tif", "exr", "asc", "r16", "r32"})
            QTest::newRow(suffix) << suffix;
    }

    /// KHAMSIN_FUZZ gives more rounds.
    void damageIsRefusedOrReadAsSoundValues() {
        QFETCH(QString, suffix);
        const QString name = "fuzz." + suffix;
        const QByteArray whole = sampleOf(suffix);
        QVERIFY(!importOf(file(name, whole)).values.empty());
        for (const qsizetype length : {qsizetype(0), qsizetype(3), whole.size() / 2 + 1, whole.size() - 7})
            VERIFY_CONTAINS(refusalOf(file(name, whole.left(length))), name);
        QRandomGenerator random(7);
        for (int round = std::max(300, qEnvironmentVariableIntValue("KHAMSIN_FUZZ")); round > 0; --round) {
            try {
                const Import import = importOf(file(name, mutated(whole, random)));
                VERIFY_BETWEEN(meanOf(import.values), -100000, 100000);
                VERIFY_BETWEEN(std::max(import.values.width(), import.values.height()), 2, MapGeometry::maxSamples);
                QVERIFY(import.cell.value_or(1) > 0);
            } catch (const Error& error) {
                VERIFY_CONTAINS(messageOf(error), name);
            }
        }
    }

    void aBadImportIsNamedAndChangesNothing() {
        Desert desert = sandSheet(oblong, 0.3, 2, wrapping());
        const Desert before = desert;
        const auto errorFor = [&](const QString& name, Layer layer = Layer::Sand) {
            return errorFrom([&] { importInto(desert, name, layer, {{"map", "file"}}); });
        };
        const Grid negative = gridOf(oblong, [](int x, int y) { return x == 4 && y == 9 ? -2 : 1; });
        VERIFY_CONTAINS(errorFor(file("bad.r32", QByteArray(1001, 0))), "1001 bytes");
        VERIFY_CONTAINS(errorFor(file("bad.r32", {})), "empty");
        VERIFY_CONTAINS(errorFor(file("bad.r32", rawBytes(negative))),
                        "column 4 of row 9 is -2, but sand must be from 0");
        VERIFY_CONTAINS(errorFor(file("bad.doc", "words")), ".png, .jpg");
        VERIFY_CONTAINS(errorFor(path()), "not an ordinary file");
        VERIFY_CONTAINS(errorFor(tiff(ramp({8, 8})), Layer::Bedrock), "from 16 to 8193");
        QVERIFY(desert == before);
    }
};

QTEST_GUILESS_MAIN(ImportSafetyTest)
#include "import_safety_test.moc"
