#include "core/operations/tools.h"
#include "core/tracks/marking.h"
#include "editor/viewport/still_picture.h"
#include "editor/viewport/walker.h"
#include "tests/editor/window_test_case.h"

#include <QLabel>
#include <QSignalSpy>

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr GridSize mapSize{129, 129};
constexpr QSize viewSize(320, 240);
constexpr Point middle{64, 64};

/// Level sand, 2 m deep.
Desert sandSheet(const ParameterValues& settings = {}) {
    Desert desert(mapSize, 1);
    desert.setSettings(settingsWith(settings));
    desert.laySand(Grid(mapSize, 2));
    return desert;
}

Desert ladenSheet(double speed) {
    Desert desert = sandSheet({{"wind.speed", speed}});
    desert.replace(Layer::MovingSand, Grid(mapSize, 1));
    return desert;
}

SnapshotPointer snapshotOf(const Desert& desert, const Sun& sun = {}) {
    return SnapshotMaker().take(desert, std::make_shared<WindFields>(steerWinds(desert)), sun);
}

SceneryPointer sceneryOf(const Desert& desert) {
    return std::make_shared<ScenerySnapshot>(
        ScenerySnapshot{.seconds = desert.scenery.seconds,
                        .lifetime = desert.settings().tracks.lifetime,
                        .props = desert.scenery.props,
                        .tracks = std::make_shared<std::vector<Track>>(desert.scenery.tracks.all())});
}

Frame frameOf(const Desert& desert, const Framing& framing, const Sun& sun = {}) {
    Frame frame{snapshotOf(desert, sun), {}, viewSize, {700, 1, true}, {{StreamlineMode::Off}}};
    frame.camera = Camera::framing(*frame.snapshot, framing, viewSize);
    frame.scenery = {sceneryOf(desert), sceneryOf(desert)};
    return frame;
}

Framing lookingDownFrom(double height) {
    return {.bearing = 0, .pitch = 90, .at = middle, .height = height};
}

int brightnessAt(const QImage& picture, const Frame& frame, Point place, float height = 2) {
    const QVector3D point(float(place.east), height, float(place.south));
    return qGray(picture.pixel(frame.camera.pixelOf(point, viewSize).value_or(QPointF()).toPoint()));
}

/// The mean difference in brightness.
double difference(const QImage& first, const QImage& second) {
    double sum = 0;
    for (int y = 0; y < first.height(); ++y)
        for (int x = 0; x < first.width(); ++x)
            sum += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y)));
    return sum / first.width() / first.height();
}

double contrastAlong(const QImage& picture, QPoint step) {
    const QRect part = picture.rect().adjusted(0, 0, -step.x(), -step.y());
    return difference(picture.copy(part), picture.copy(part.translated(step)));
}

} // namespace

class CloseUpTest : public WindowTestCase {
    Q_OBJECT

    QString saved(Desert desert) const {
        desert.view = {{"streamlines.mode", "off"}};
        return projectOf(desert);
    }

private Q_SLOTS:
    void aShadowIsAsLongAsTheSunMakesIt() {
        Desert desert = sandSheet();
        applyEdit(desert, {"object", {{"at", "64,64"}, {"size", 4}, {"deepest", 0}}});
        Frame frame = frameOf(desert, lookingDownFrom(50), {.bearing = 270, .height = 45});
        Scene scene;
        // Stages that have had nothing to draw must outlast a change of size.
        for (const int width : {300, 340, 360}) {
            Frame bare = frameOf(sandSheet(), {});
            bare.size.setWidth(width);
            bare.quality.fine = false;
            scene.draw(bare);
        }
        // Cast, as a stain, and as a stain in the overlay. The box's east side is at 66 m, so it ends at 70 m.
        for (const auto& [fine, moving] : {std::pair(true, false), {false, false}, {true, true}}) {
            frame.quality.fine = fine;
            frame.scenery.moving = moving ? std::vector{1} : std::vector<int>();
            const QImage picture = drawTile(scene, frame);
            const int sunlit = brightnessAt(picture, frame, {56, 64});
            QVERIFY(brightnessAt(picture, frame, {69.2, 64}) < sunlit - 40);
            QVERIFY(std::abs(brightnessAt(picture, frame, {70.8, 64}) - sunlit) < 12);
            QVERIFY(std::abs(brightnessAt(picture, frame, {69.2, 67}) - sunlit) < 12);
            QVERIFY2(brightnessAt(picture, frame, middle, 6) < sunlit - 12, "Wood is darker than sand");
        }
    }

    void groundThatIsDrawnInSlicesIsTheSamePicture() {
        Desert desert = sandSheet();
        applyEdit(desert, {"object", {{"at", "64,64"}, {"size", 4}, {"deepest", 0}}});
        const Frame frame = frameOf(desert, {.pitch = 20, .zoom = 2});
        const Frame other = frameOf(sandSheet(), lookingDownFrom(30));
        Scene scene;
        const QImage whole = drawTile(scene, frame);
        scene.draw(other);
        // It starts over when the ground changes.
        for (const Frame& unfinished : {frame, frame, other, other, frame})
            QVERIFY(scene.drawSlice(unfinished) == Scene::Ground::Unfinished);
        while (scene.drawSlice(frame) == Scene::Ground::Unfinished) {
        }
        QVERIFY(scene.drawSlice(frame) == Scene::Ground::Same);
        QCOMPARE(drawTile(scene, frame), whole);

        scene.drawSlice(other);
        QVERIFY2(scene.draw(other) == Scene::Ground::Drawn, "A whole frame finishes what slices began");
    }

    void aMovingObjectLeavesTheGroundAloneAndHidesBehindIt() {
        Desert desert = sandSheet();
        const Frame empty = frameOf(desert, lookingDownFrom(30));
        applyEdit(desert, {"object", {{"at", "64,64"}, {"size", 3}}});
        Frame frame = frameOf(desert, lookingDownFrom(30));
        frame.scenery.moving = {1};
        Scene scene;
        const QImage before = drawTile(scene, frame);
        desert.scenery.props[0].at = {58, 64};
        frame.scenery.latest = sceneryOf(desert);
        QVERIFY(scene.draw(frame) == Scene::Ground::Same);
        QVERIFY(difference(drawTile(scene, frame), before) > 2);
        desert.scenery.props[0].base = -10;
        frame.scenery.latest = sceneryOf(desert);
        const QImage buried = drawTile(scene, frame);
        QCOMPARE(difference(buried, drawTile(scene, empty)), 0);
    }

    void tracksShowNearAndFarAndFade() {
        Desert desert = sandSheet({{"tracks.lifetime", 100}});
        const Desert untouched = desert;
        applyEdit(desert, {"tracks", {{"kind", "hooves"}, {"points", "10,64;120,64"}, {"count", 6}, {"spread", 1}}});
        Scene scene;
        const auto strength = [&](double height) {
            const QImage marked = drawTile(scene, frameOf(desert, lookingDownFrom(height)));
            const QImage plain = drawTile(scene, frameOf(untouched, lookingDownFrom(height)));
            const QRect north(0, 0, viewSize.width(), 10);
            const QRect trail(0, viewSize.height() / 2 - 2, viewSize.width(), 4);
            return difference(marked.copy(trail), plain.copy(trail)) -
                   100 * difference(marked.copy(north), plain.copy(north));
        };
        const double fresh = strength(6);
        QVERIFY(fresh > 8);
        VERIFY_BETWEEN(strength(100), 3, 50);
        desert.scenery.seconds += 70;
        VERIFY_BETWEEN(strength(6), 0.5, 0.7 * fresh);
        desert.scenery.seconds += 30;
        QVERIFY(strength(6) < 0.01);
    }

    void tracksDoNotShowOnceTheSandHasGone() {
        Desert desert = sandSheet();
        applyEdit(desert, {"tracks", {{"kind", "tyres"}, {"points", "10,64;120,64"}}});
        Frame frame = frameOf(Desert(mapSize, 1), lookingDownFrom(6));
        Scene scene;
        const QImage bare = drawTile(scene, frame);
        frame.scenery.settled = sceneryOf(desert);
        QVERIFY(difference(drawTile(scene, frame), bare) < 0.01);
    }

    void ripplesLieSquareToTheLocalWind() {
        Desert desert = sandSheet({{"wind.from", 270}});
        desert.replace(Layer::WindTurn, gridOf(mapSize, [](int, int y) { return y > 64 ? 90 : 0; }));
        Scene scene;
        const auto eastOverSouth = [&](double south) {
            const QImage picture = drawTile(
                scene, frameOf(desert, {.bearing = 0, .pitch = 90, .at = Point{64, south}, .height = 4}, {225, 20}));
            return contrastAlong(picture, {3, 0}) / contrastAlong(picture, {0, 3});
        };
        QVERIFY(eastOverSouth(20) > 1.5);
        QVERIFY(eastOverSouth(110) < 1 / 1.5);
    }

    void sandFliesOnlyInLadenAirAndNearTheEye() {
        const Framing standing{.pitch = 10, .at = middle};
        Scene scene;
        const auto movement = [&](Frame frame, Blowing blowing = Blowing::Animated) {
            frame.view.blowing = blowing;
            const QImage before = drawTile(scene, frame);
            frame.seconds = 0.7;
            const double moved = difference(drawTile(scene, frame), before);
            return scene.isAnimated() == (moved > 0) ? moved : -1;
        };
        const double usual = movement(frameOf(ladenSheet(10), standing));
        QVERIFY(usual > 0.1);
        QVERIFY(movement(frameOf(ladenSheet(18), standing)) > usual);
        QCOMPARE(movement(frameOf(ladenSheet(3), standing)), 0);
        QCOMPARE(movement(frameOf(sandSheet(), standing)), 0);
        QCOMPARE(movement(frameOf(ladenSheet(25), {})), 0);
        QCOMPARE(movement(frameOf(ladenSheet(25), standing), Blowing::Still), 0);
        QCOMPARE(movement(frameOf(ladenSheet(25), standing), Blowing::Off), 0);

        Desert planted = sandSheet();
        planted.replace(Layer::Vegetation, Grid(mapSize, 0.8F));
        QVERIFY2(movement(frameOf(planted, standing)) > 0.1, "Plants sway");
        QCOMPARE(movement(frameOf(planted, standing), Blowing::Off), 0);
    }

    void aStormHidesTheHorizonButNotTheMap() {
        Scene scene;
        const auto horizonContrast = [&](Blowing blowing) {
            Frame frame = frameOf(ladenSheet(25), {.bearing = 90, .pitch = 0, .at = Point{1, 64}});
            frame.view.blowing = blowing;
            const QImage picture = drawTile(scene, frame);
            const auto blueOf = [&](int row) {
                return qBlue(picture.scaled(1, viewSize.height(), {}, Qt::SmoothTransformation).pixel(0, row));
            };
            return std::abs(blueOf(viewSize.height() / 2 - 12) - blueOf(viewSize.height() / 2 + 8));
        };
        QVERIFY(horizonContrast(Blowing::Off) > 40);
        QVERIFY(horizonContrast(Blowing::Still) < 12);
        Frame map = frameOf(ladenSheet(25), {});
        map.camera = Camera::mapping(*map.snapshot, viewSize);
        const QImage stormy = drawTile(scene, map);
        map.view.blowing = Blowing::Off;
        QCOMPARE(drawTile(scene, map), stormy);
    }

    void plumesRiseFromBrinksThatFaceDownwind() {
        Desert desert(mapSize, 1);
        desert.laySand(gridOf(
            mapSize, [](int x, int) { return std::max(x < 64 ? 7 - 0.1 * (64 - x) : 7 - 0.6 * (x - 64), 0.5); }));
        const Frame frame = frameOf(desert, {.bearing = 0, .pitch = 0, .at = Point{50, 120}});
        const std::vector<QVector4D> brinks = findBrinks(*frame.snapshot, frame.camera, {1, 0}, 1000);
        QVERIFY(brinks.size() > 100);
        for (const QVector4D& brink : brinks)
            VERIFY_BETWEEN(brink.x(), 63, 65);
        QVERIFY(findBrinks(*frame.snapshot, frame.camera, {-1, 0}, 1000).empty());
    }

    void streamlinesFadeAtEyeLevel() {
        Scene scene;
        for (const double height : {1.7, 60.0}) {
            Frame frame = frameOf(sandSheet(), {.at = middle, .height = height});
            frame.view.streamlines = {};
            scene.draw(frame);
            QCOMPARE(scene.hasOverlay(), height > 2);
        }
    }

    void aWalkerLeavesAlternatePrintsAndStopsAtCliffsAndEdges() {
        Desert desert = sandSheet();
        desert.replace(Layer::Bedrock,
                       gridOf(mapSize, [](int x, int y) { return x > 80 ? 10 : 0.6 * std::max(y - 100, 0); }));
        const SnapshotPointer ground = snapshotOf(desert);
        Walker walker{middle, 90};
        const std::vector<Track> prints = walker.walk(*ground, 7.1, 0);
        QVERIFY((walker.at - Point{71.1, 64}).length() < 1e-6);
        QCOMPARE(prints.size(), 10U);
        for (std::size_t i = 0; i < prints.size(); ++i) {
            QCOMPARE(prints[i].kind, i % 2 == 0 ? TrackKind::LeftFoot : TrackKind::RightFoot);
            QCOMPARE(prints[i].south < 64, i % 2 == 0);
        }
        walker.walk(*ground, 50, 0);
        VERIFY_BETWEEN(walker.at.east, 79.5, 80.1);
        walker.walk(*ground, -10, 0);
        walker.walk(*ground, 0, 200);
        VERIFY_BETWEEN(walker.at.south, 127.9, 128);
        VERIFY_BETWEEN(walker.cameraOn(*ground).eye().y() - ground->heightAt(walker.at), 1.699, 1.701);
    }

    void walkingInTheWindowLeavesPrintsButNoEdit() {
        WindowDriver user(saved(sandSheet()));
        Viewport& view = user.window.viewport();
        user.trigger("walk");
        QVERIFY(user.window.findChild<QLabel*>("mouse")->toolTip().contains("Esc"));
        const Camera start = view.camera();
        VERIFY_BETWEEN(start.eye().y(), 3.69, 3.71);
        QTest::keyPress(&view, Qt::Key_S);
        user.waitFor([&] { return user.window.document().scenery()->tracks->size() >= 3; });
        QTest::keyRelease(&view, Qt::Key_S);
        QVERIFY(QVector3D::dotProduct(view.camera().eye() - start.eye(), start.forward()) < -2);
        QTest::keyClick(&view, Qt::Key_W);
        QVERIFY(!user.window.findChild<QAction*>("streamlines")->isChecked());

        for (const int x : {0, 50}) {
            const QPointF at = view.rect().center() + QPoint(x, 0);
            QMouseEvent move(QEvent::MouseMove, at, view.mapToGlobal(at), Qt::NoButton, {}, {});
            const float before = view.camera().bearing;
            QApplication::sendEvent(&view, &move);
            QVERIFY(x == 0 || std::abs(std::remainder(view.camera().bearing - before - 10, 360)) < 0.01);
        }
        QTest::keyClick(&view, Qt::Key_Escape);
        QVERIFY(!user.window.findChild<QAction*>("walk")->isChecked());
        QVERIFY(view.tool() == nullptr && QWidget::mouseGrabber() == nullptr);
        QVERIFY(!user.window.isWindowModified() && !user.window.findChild<QAction*>("undo")->isEnabled());

        user.trigger("walk");
        user.trigger("frameAll");
        user.waitFor([&] { return !user.window.findChild<QAction*>("walk")->isChecked(); });
    }

    void aFallingObjectIsSeenToFallAndThenTheViewIdles() {
        WindowDriver user(saved(sandSheet({{"wind.speed", 0}})));
        Viewport& view = user.window.viewport();
        view.setCamera(Camera::framing(user.shown(), {.bearing = 0, .pitch = 0, .at = Point{64, 90}}, view.size()));
        QSignalSpy frames(&view, &Viewport::painted);
        user.waitFor([&] { return view.quality().fine && !frames.wait(500); });
        const QImage before = view.grab().toImage();

        Desert made = sandSheet();
        applyEdit(made, {"object", {{"at", "64,64"}, {"size", 2}, {"density", 1}}});
        bool coarsened = false;
        const QObject watcher;
        connect(&view, &Viewport::painted, &watcher, [&] { coarsened = coarsened || !view.quality().fine; });
        frames.clear();
        user.window.document().worker().furnish([prop = made.scenery.props[0]](Desert& desert, const Finisher&) {
            desert.scenery.props = {prop};
            desert.scenery.props[0].base = 8;
            desert.scenery.props[0].flying = true;
        });
        const auto isAloft = [&] {
            const Props& props = user.window.document().scenery()->props;
            return props.empty() || props[0].base > 4;
        };
        user.waitFor([&] { return !isAloft(); });
        QVERIFY(!frames.isEmpty() && !coarsened);
        user.waitFor([&] { return !frames.wait(3500); });
        const QRect around(user.pixelOf(middle) - QPoint(30, 80), QSize(60, 70));
        QVERIFY(difference(view.grab().toImage().copy(around), before.copy(around)) > 15);
    }
};

QTEST_MAIN(CloseUpTest)
#include "close_up_test.moc"
