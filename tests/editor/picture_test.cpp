#include "core/operations/tools.h"
#include "core/surface/materials.h"
#include "core/surface/palette.h"
#include "editor/viewport/bushes.h"
#include "editor/viewport/opengl_setup.h"
#include "editor/viewport/patches.h"
#include "editor/viewport/picking.h"
#include "editor/viewport/saved_view.h"
#include "editor/viewport/still_picture.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QJsonObject>
#include <QTest>

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr QSize viewSize(320, 240);
constexpr GridSize mapSize{129, 97};
const ViewSettings calm{{StreamlineMode::Off}};

SnapshotPointer snapshotOf(const Desert& desert, const ViewSettings& view = calm, int maxSide = 2049,
                           std::optional<Point> focus = {}) {
    SnapshotMaker maker(maxSide);
    maker.setAnalysis(view.analysis.shown);
    return maker.take(desert, std::make_shared<WindFields>(steerWinds(desert)), view.sun, focus);
}

ViewSettings viewWith(const ParameterValues& values) {
    return changed(calm, values);
}

Desert sandSheet() {
    Desert desert(mapSize, 1);
    desert.laySand(Grid(mapSize, 2));
    return desert;
}

/// A wall 10 m high that runs north and south, with its east face at 40 m.
Desert walled() {
    Desert desert = sandSheet();
    desert.replace(Layer::Bedrock, gridOf(mapSize, [](int x, int) { return x > 30 && x <= 40 ? 10 : 0; }));
    return desert;
}

Desert hills(GridSize size) {
    Desert desert(size, 1);
    applyEdit(desert, {"noise", {{"size", 40}, {"height", 30}}});
    return desert;
}

int difference(QColor first, QColor second) {
    return std::max({std::abs(first.red() - second.red()), std::abs(first.green() - second.green()),
                     std::abs(first.blue() - second.blue())});
}

/// Around the pixels at which two pictures differ by more than `tolerance`.
QRect boundsOfChange(const QImage& first, const QImage& second, int tolerance) {
    QRect bounds;
    for (int y = 0; y < first.height(); ++y)
        for (int x = 0; x < first.width(); ++x)
            if (difference(first.pixelColor(x, y), second.pixelColor(x, y)) > tolerance)
                bounds |= QRect(x, y, 1, 1);
    return bounds;
}

/// The mean change of red from one pixel to the next, in the middle of a picture.
double roughness(const QImage& picture, QPoint step) {
    const QRect middle(picture.rect().center() - QPoint(40, 40), QSize(80, 80));
    double sum = 0;
    for (int y = middle.top(); y <= middle.bottom(); ++y)
        for (int x = middle.left(); x <= middle.right(); ++x)
            sum += std::abs(qRed(picture.pixel(x, y)) - qRed(picture.pixel(QPoint(x, y) + step)));
    return sum / middle.width() / middle.height();
}

/// A frame, and its colours by place.
struct Drawn {
    Frame frame;
    QImage picture;

    QColor at(Point place) const {
        const QVector3D point(float(place.east), frame.snapshot->heightAt(place), float(place.south));
        return picture.pixelColor(frame.camera.pixelOf(point, frame.size).value_or(QPointF()).toPoint());
    }
};

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareOpenGl(); }

private:
    /// With no framing, it is the map view.
    Drawn draw(const SnapshotPointer& snapshot, const ViewSettings& view, std::optional<Framing> framing = {},
               const QImage& reference = {}) {
        const Camera camera =
            framing ? Camera::framing(*snapshot, *framing, viewSize) : Camera::mapping(*snapshot, viewSize);
        const Frame frame{snapshot, camera, viewSize, {300, 1, true}, view, 0, {}, reference};
        return {frame, drawTile(*scene_, frame)};
    }

    Drawn draw(const Desert& desert, const ViewSettings& view, std::optional<Framing> framing = {}) {
        return draw(snapshotOf(desert, view), view, framing);
    }

    std::unique_ptr<Scene> scene_;

private Q_SLOTS:
    void initTestCase() { scene_ = std::make_unique<Scene>(); }
    void cleanupTestCase() { scene_.reset(); }

    void theSunFollowsTheHour() {
        // At noon it is due south, and as high as 90° less the latitude plus the declination.
        QCOMPARE(sunAt(12), (Sun{180, 90 - 28 - 12}));
        QCOMPARE(sunAt(9).height, sunAt(15).height);
        QCOMPARE(sunAt(9).bearing + sunAt(15).bearing, 360.0);
        VERIFY_BETWEEN(sunAt(9).bearing, 90, 180);
        QVERIFY(std::abs(sunAt(calm.hour).bearing - calm.sun.bearing) < 1);
        QVERIFY(std::abs(sunAt(calm.hour).height - calm.sun.height) < 1);
        QCOMPARE(viewWith({{"sun.time", 12}, {"sun.bearing", 10}}).sun, (Sun{10, 50}));
        const Parameter& hours = viewSettingsTable().parameters().front();
        for (const double hour : {hours.min, hours.max})
            viewSettingsTable().with(viewSettingsTable().valuesOf(viewWith({{"sun.time", hour}})));
    }

    void aShadowIsAsLongAsTheSunIsLowAndSoftensWithLength() {
        std::vector<double> penumbras;
        for (const double height : {30.0, 10.0}) {
            const Drawn drawn = draw(walled(), viewWith({{"sun.bearing", 270}, {"sun.height", height}}));
            const int dark = drawn.at({46, 48}).red();
            const int light = drawn.at({120, 48}).red();
            QVERIFY(dark < light - 50 && dark > 50);
            const auto reaching = [&](double share) {
                double east = 46;
                while (drawn.at({east, 48}).red() < dark + share * (light - dark))
                    east += 0.25;
                return east - 40;
            };
            VERIFY_BETWEEN(reaching(0.8) * slopeOf(height) / 10, 0.88, 1.02);
            penumbras.push_back(reaching(0.8) - reaching(0.25));
        }
        QVERIFY(penumbras[1] > 2 * penumbras[0]);
    }

    void hazePalesOnlyWhatIsFar() {
        Desert desert({65, 1025}, 4);
        const Framing northwards{.bearing = 0, .pitch = 5, .at = Point{128, 4000}, .height = 10};
        const Drawn clear = draw(desert, viewWith({{"look.haze", 0}}), northwards);
        const Drawn hazy = draw(desert, calm, northwards);
        QVERIFY(hazy.at({128, 3000}).blue() > clear.at({128, 3000}).blue() + 20);
        QVERIFY(difference(hazy.at({128, 3970}), clear.at({128, 3970})) < 5);
    }

    void ripplesLieSquareToTheWindFadeWithDistanceAndLeaveSlipFacesBare() {
        const auto from = [](double height) { return Framing{0, 90, 1, Point{64, 48}, height}; };
        Desert desert = sandSheet();
        const QImage near = draw(desert, calm, from(3)).picture;
        const double rippled = roughness(near, {3, 0});
        QVERIFY(rippled > 4 && rippled > 2 * roughness(near, {0, 3}));
        QVERIFY(roughness(draw(desert, calm, from(150)).picture, {3, 0}) < rippled / 5);

        desert.setSettings(settingsWith({{"wind.from", 180}}));
        const QImage turned = draw(desert, viewWith({{"sun.bearing", 180}}), from(3)).picture;
        QVERIFY(roughness(turned, {0, 3}) > 2 * roughness(turned, {3, 0}));

        desert = sandSheet();
        desert.laySand(gridOf(mapSize, [](int x, int) { return 90 - 0.64 * x; }));
        QVERIFY(roughness(draw(desert, viewWith({{"sun.bearing", 150}}), from(3)).picture, {3, 0}) < rippled / 5);
    }

    void thePaletteColoursThePictureAndTheExport() {
        Desert desert = sandSheet();
        const auto sandIn = [&](const char* key) { return draw(desert, viewWith({{paletteKey, key}})).at({64, 48}); };
        QVERIFY(sandIn("namib").hue() < sandIn("sahara").hue() - 5);
        QVERIFY(sandIn("white-sands").saturation() < 25 && sandIn("white-sands").value() > 200);
        QVERIFY(sandIn("mars").value() < sandIn("sahara").value() - 60);

        const auto exportedBlue = [&](const char* key) {
            desert.view[paletteKey] = key;
            Survey survey(desert);
            return colourOf(survey).whole()[2][40][40];
        };
        QVERIFY(exportedBlue("white-sands") > 0.9F && exportedBlue("sahara") < 0.5F);
        QCOMPARE(exportedBlue("no such palette"), exportedBlue("sahara"));
    }

    void theEdgeShowsSandOverRock() {
        Desert desert = sandSheet();
        desert.laySand(gridOf(mapSize, [](int x, int) { return x < 64 ? 12 : 0; }));
        desert.replace(Layer::Bedrock, gridOf(mapSize, [](int x, int) { return x < 64 ? 0 : 12; }));
        const Drawn drawn = draw(desert, calm, Framing{.bearing = 0, .pitch = 5});
        const auto onWall = [&](float east, float height) {
            return drawn.picture.pixelColor(
                drawn.frame.camera.pixelOf({east, height, 96}, viewSize).value_or(QPointF()).toPoint());
        };
        VERIFY_BETWEEN(onWall(30, 6).hue(), 24, 40);
        QVERIFY(onWall(30, 6).value() > onWall(100, 6).value() + 15);
    }

    void patchesTileTheViewAndMeetWithoutCracks() {
        const SnapshotPointer snapshot = snapshotOf(hills({700, 500}));
        const Camera camera = Camera::framing(*snapshot, {20, 25, 1, Point{300, 450}, 20}, viewSize * 4);
        const std::vector<Patch> patches = choosePatches(*snapshot, camera, viewSize * 4, 300, {{}, viewSize * 4});
        VERIFY_BETWEEN(patches.size(), 300U, 330U);
        QVERIFY(patches.front().step * 4 <= std::ranges::max(patches, {}, &Patch::step).step);
        const auto areaOf = [](const Patch& patch) {
            return QRectF(patch.left, patch.top, patch.side(), patch.side());
        };
        const auto edgeStep = [](const Patch& patch, int side) {
            return patch.step * float(1 + (patch.stitched >> side & 1));
        };
        for (const Patch& first : patches) {
            for (const Patch& second : patches) {
                QVERIFY(&first == &second || !areaOf(first).intersects(areaOf(second)));
                if (&first != &second && areaOf(first).translated(0.01, 0).intersects(areaOf(second)))
                    QCOMPARE(edgeStep(first, Patch::East), edgeStep(second, Patch::West));
                if (&first != &second && areaOf(first).translated(0, 0.01).intersects(areaOf(second)))
                    QCOMPARE(edgeStep(first, Patch::South), edgeStep(second, Patch::North));
            }
        }
    }

    void noSkyShowsThroughTheGroundAtAnyQuality() {
        const Desert desert = hills({900, 900});
        for (const int patches : {12, 60, 400}) {
            const SnapshotPointer snapshot = snapshotOf(desert, calm, 400, Point{450, 450});
            const Camera camera = Camera::framing(*snapshot, {30, 45, 1, Point{350, 600}, 120}, viewSize * 2);
            const QImage picture = drawTile(*scene_, {snapshot, camera, viewSize * 2, {patches, 1}, calm});
            int blue = 0;
            for (int y = 0; y < picture.height(); ++y)
                for (int x = 0; x < picture.width(); ++x)
                    blue += qBlue(picture.pixel(x, y)) > qRed(picture.pixel(x, y)) + 12 ? 1 : 0;
            QCOMPARE(blue, 0);
        }
    }

    void aCloseUpShowsWhatAReducedMapBlurs() {
        Desert desert({1025, 1025}, 1);
        desert.laySand(gridOf({1025, 1025}, [](int x, int) { return x % 4 < 2 ? 0.5 : 0; }));
        const Framing low{0, 90, 1, Point{700, 300}, 40};
        const SnapshotPointer reduced = snapshotOf(desert, calm, 257);
        const std::optional<Point> focus = focusOf(*reduced, Camera::framing(*reduced, low, viewSize), viewSize);
        QVERIFY(focus && (*focus - Point{700, 300}).length() < 15);
        QVERIFY(!focusOf(*reduced, Camera::framing(*reduced, {.zoom = 0.5}, viewSize), viewSize));

        const SnapshotPointer sharp = snapshotOf(desert, calm, 257, focus);
        QCOMPARE(sharp->heightAt({700, 300}), 0.5F);
        QCOMPARE(sharp->heightAt({702, 300}), 0.0F);
        const double whole = roughness(draw(snapshotOf(desert), calm, low).picture, {20, 0});
        QVERIFY(roughness(draw(reduced, calm, low).picture, {20, 0}) < whole / 5);
        VERIFY_BETWEEN(roughness(draw(sharp, calm, low).picture, {20, 0}) / whole, 0.85, 1.15);
    }

    void eachAnalysisShowsTheColourThatItsLegendGivesTheValue_data() {
        QTest::addColumn<double>("east");
        QTest::addColumn<double>("value");
        QTest::newRow("slope") << 100.0 << 0.0;
        QTest::newRow("sand-depth") << 100.0 << 3.0;
        QTest::newRow("wind-speed") << 100.0 << 10.0;
        QTest::newRow("shelter") << 60.0 << 100.0;
        QTest::newRow("erosion") << 100.0 << 1.0;
        QTest::newRow("moisture") << 100.0 << 40.0;
        QTest::newRow("contours") << 100.0 << 3.0;
    }

    void eachAnalysisShowsTheColourThatItsLegendGivesTheValue() {
        QFETCH(double, east);
        QFETCH(double, value);
        Desert desert = walled();
        desert.setSettings(settingsWith({{"wind.terrain", 0}}));
        desert.replace(Layer::Sand, Grid(mapSize, 3));
        desert.replace(Layer::Moisture, Grid(mapSize, 0.4F));
        const Drawn drawn = draw(desert, viewWith({{"analysis.show", QTest::currentDataTag()}}));
        const ColourScale scale = scene_->scale().value_or(ColourScale());
        VERIFY_BETWEEN(value, scale.range.min, scale.range.max);
        const int along = int(255 * (value - scale.range.min) / (scale.range.max - scale.range.min));
        VERIFY_BETWEEN(difference(drawn.at({east, 48}), scale.ramp().pixelColor(along, 0)), 0, 6);
    }

    void slopesAndContoursAreTrueOnARamp() {
        Desert desert(mapSize, 1);
        desert.replace(Layer::Bedrock, gridOf(mapSize, [](int x, int) { return 0.25 * x + 1; }));
        const Drawn sloped = draw(desert, viewWith({{"analysis.show", "slope"}}));
        const QImage ramp = scene_->scale().value_or(ColourScale()).ramp();
        QVERIFY(std::abs(sloped.at({64, 48}).hue() - ramp.pixelColor(int(255 * 14.04 / 60), 0).hue()) < 6);

        const Drawn lined = draw(desert, viewWith({{"analysis.show", "contours"}, {"analysis.interval", 4}}));
        for (int east = 12; east < 120; east += 16) {
            const int darkest = std::min(lined.at({east - 0.25, 48}).value(), lined.at({east + 0.0, 48}).value());
            QVERIFY(darkest < lined.at({east + 4.0, 48}).value() - 20);
            QVERIFY(difference(lined.at({east + 4.0, 48}), lined.at({east + 8.0, 48})) < 25);
        }
    }

    void theFigureIsAsTallAsAPerson() {
        const Framing level{.bearing = 0, .pitch = 0, .at = Point{64, 54}, .height = 1};
        const ParameterValues highSun{{"sun.height", 89}};
        const Drawn without = draw(sandSheet(), viewWith(highSun), level);
        const Drawn with = draw(sandSheet(), changed(viewWith(highSun), {{"figure.at", "64,48"}}), level);
        const QRect bounds = boundsOfChange(with.picture, without.picture, 25);
        VERIFY_BETWEEN(bounds.height() * with.frame.camera.metresPerPixel(6.0F, viewSize), 1.77F, 1.87F);
        QVERIFY(std::abs(bounds.center().x() - viewSize.width() / 2) <= 2);
    }

    void theReferenceLiesWhereItIsPut() {
        QImage halves(64, 32, QImage::Format_RGBA8888_Premultiplied);
        halves.fill(Qt::blue);
        for (int y = 0; y < 32; ++y)
            for (int x = 0; x < 32; ++x)
                halves.setPixelColor(x, y, y < 16 ? Qt::green : Qt::transparent);
        const SnapshotPointer snapshot = snapshotOf(sandSheet());
        const Drawn bare = draw(snapshot, calm);
        const Drawn fitted = draw(snapshot, viewWith({{"reference.opacity", 1}}), {}, halves);
        QVERIFY(difference(fitted.at({10, 25}), Qt::green) < 4 && difference(fitted.at({120, 70}), Qt::blue) < 4);
        QCOMPARE(fitted.at({10, 70}), bare.at({10, 70}));
        QCOMPARE(fitted.at({120, 8}), bare.at({120, 8}));

        const ParameterValues placing{{"reference.at", "40,50"}, {"reference.width", 60}, {"reference.turn", 90}};
        const Drawn turned = draw(snapshot, viewWith(placing), {}, halves);
        QVERIFY(std::abs(turned.at({48, 35}).green() - (255 + bare.at({48, 35}).green()) / 2) < 4);
        QVERIFY(turned.at({40, 70}).blue() > bare.at({40, 70}).blue() + 50);
        QCOMPARE(turned.at({60, 50}), bare.at({60, 50}));
    }

    void bushesGrowWhereThePlantsAreAndStayPut() {
        Desert desert = sandSheet();
        desert.replace(Layer::Vegetation, gridOf(mapSize, [](int x, int) { return x > 64 ? 1 : 0; }));
        const SnapshotPointer snapshot = snapshotOf(desert);
        const auto seenFrom = [&](Point place) {
            return placeBushes(*snapshot, Camera::framing(*snapshot, {0, 10, 1, place, 5}, viewSize), viewSize, 5000);
        };
        const std::vector<QVector4D> bushes = seenFrom({64, 80});
        QVERIFY(bushes.size() > 100);
        QVERIFY(std::ranges::all_of(bushes, [](QVector4D bush) { return bush.x() > 64; }));
        QCOMPARE(std::ranges::count(seenFrom({66, 90}), bushes.front()), 1);
    }

    void tilesJoinWithNoSeam() {
        const Desert desert = hills({200, 200});
        const Shot shot{{{StreamlineMode::Still}}, Framing{.pitch = 12, .zoom = 2}, {301, 203}};
        const auto inTiles = [&](int side) {
            return Photographer(shot, std::bind_front(drawTile, std::ref(*scene_)), side).take(desert);
        };
        const QImage whole = inTiles(1024);
        const QImage tiled = inTiles(90);
        QCOMPARE(tiled.size(), shot.size);
        int different = 0;
        for (int y = 0; y < whole.height(); ++y)
            for (int x = 0; x < whole.width(); ++x)
                different += difference(whole.pixelColor(x, y), tiled.pixelColor(x, y)) > 8 ? 1 : 0;
        // Rounding moves the odd pixel across an edge; one seam would be 203 of them.
        VERIFY_BETWEEN(different, 0, 40);
    }

    void aSavedViewComesBackAndBadPartsAreNamed() {
        QVERIFY(SavedView().writtenInto({}).isEmpty());
        SavedView view;
        view.settings = viewWith({{"sun.time", 9}, {paletteKey, "mars"}, {"figure.at", "3,4"}, {"reference.width", 9}});
        view.camera = Camera{{1.1F, 2, 3}, 40, 50, -6, false, 70};
        view.bookmarks = {{"Oasis", {{7, 8, 9}, 10, 0, 90, true}}};
        QVariantMap saved = QJsonObject::fromVariantMap(view.writtenInto({{"other", 1}})).toVariantMap();
        QStringList problems;
        const SavedView back(saved, &problems);
        QVERIFY(back.settings == view.settings && back.camera == view.camera && back.bookmarks == view.bookmarks);
        QVERIFY(problems.isEmpty() && saved.contains("other"));

        saved["look.haze"] = "thick";
        saved["camera"] = 5;
        saved["bookmarks"] = saved["bookmarks"].toList() << QVariantMap{{"name", "Lost"}};
        const SavedView mended(saved, &problems);
        QVERIFY(mended.settings == view.settings && !mended.camera && mended.bookmarks == view.bookmarks);
        QCOMPARE(problems.size(), 3);
        VERIFY_CONTAINS(problems.front(), "look.haze");
    }
};

QTEST_MAIN(PictureTest)
#include "picture_test.moc"
