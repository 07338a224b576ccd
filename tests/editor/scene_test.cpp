#include "core/operations/tools.h"
#include "editor/viewport/opengl_setup.h"
#include "editor/viewport/picking.h"
#include "editor/viewport/scene.h"
#include "editor/viewport/still_picture.h"
#include "editor/viewport/view_budget.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QTest>

using namespace khamsin;
using namespace khamsin::test;

namespace {

QImage drawStillPicture(const Desert& desert, const Shot& shot) {
    Scene scene;
    return Photographer(shot, std::bind_front(drawTile, std::ref(scene))).take(desert);
}

constexpr QSize viewSize(320, 240);
constexpr Framing fromAbove{.bearing = 0, .pitch = 90};
const ViewSettings calm{{StreamlineMode::Off}};

/// Sand on the west half, and a tower of rock in the north-east.
Desert landmarks(GridSize size = {128, 96}) {
    Desert desert(size, 1);
    desert.replace(Layer::Bedrock, gridOf(size, [](int x, int y) { return std::hypot(x - 90, y - 24) < 8 ? 6 : 0; }));
    desert.laySand(gridOf(size, [](int x, int) { return x < 64 ? 1 : 0; }));
    return desert;
}

SnapshotPointer snapshotOf(const Desert& desert, int maxSide = 2049) {
    return SnapshotMaker(maxSide).take(desert, std::make_shared<WindFields>(steerWinds(desert)), {});
}

QPointF pixelOf(const Camera& camera, const MapGeometry& map, QVector3D point) {
    const QVector3D clip = camera.viewProjection(map, viewSize).map(point);
    return {(1 + clip.x()) * viewSize.width() / 2.0, (1 - clip.y()) * viewSize.height() / 2.0};
}

double coverage(const QImage& overlay) {
    double sum = 0;
    for (int y = 0; y < overlay.height(); ++y)
        for (int x = 0; x < overlay.width(); ++x)
            sum += overlay.pixelColor(x, y).alphaF();
    return sum;
}

int pixelsThatDiffer(const QImage& first, const QImage& second) {
    constexpr int noticeable = 6;
    int count = 0;
    for (int y = 0; y < first.height(); ++y)
        for (int x = 0; x < first.width(); ++x)
            count += std::abs(qRed(first.pixel(x, y)) - qRed(second.pixel(x, y))) >= noticeable ? 1 : 0;
    return count;
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareOpenGl(); }

private Q_SLOTS:
    void theViewGetsTheTimeThatTheWorkerLeavesAndNoLessThanItsShare() {
        const auto shareOfFrames = [](double working, double onSnapshots) {
            ViewBudget budget;
            for (Seconds now(0); now < Seconds(10); now += Seconds(0.07))
                budget.observe(now, {now * working, now * onSnapshots});
            const Seconds frame(0.03);
            return frame / (frame + budget.pauseAfter(frame));
        };
        VERIFY_NEAR(shareOfFrames(0, 0), 1, 0.001);
        VERIFY_NEAR(shareOfFrames(0.3, 0.1), 0.7, 0.001);
        VERIFY_NEAR(shareOfFrames(1, 0), ViewBudget::leastShare, 0.001);
        VERIFY_NEAR(shareOfFrames(1, 0.1), ViewBudget::leastShare - 0.1, 0.001);
        QVERIFY2(shareOfFrames(1, 1) > 0.1, "It never stops");
    }

    void topViewHasNorthUpAndTellsSandFromRockAndLightFromShadow() {
        const Desert desert = landmarks();
        const ViewSettings view{{StreamlineMode::Off}, {.bearing = 270, .height = 15}};
        const QImage picture = drawStillPicture(desert, {view, fromAbove, viewSize});
        const Camera camera = Camera::framing(*snapshotOf(desert), fromAbove, viewSize);
        const auto colourAt = [&](float east, float south) {
            return picture.pixelColor(pixelOf(camera, desert.map(), {east, 0, south}).toPoint());
        };
        QVERIFY(pixelOf(camera, desert.map(), {128, 0, 0}).x() > viewSize.width() * 0.75);
        QVERIFY(pixelOf(camera, desert.map(), {128, 0, 0}).y() < viewSize.height() * 0.25);
        const QColor sand = colourAt(30, 70);
        const QColor rock = colourAt(105, 72);
        QVERIFY(sand.red() > rock.red() + 40 && sand.saturation() > rock.saturation());
        QVERIFY(colourAt(107, 24).value() < rock.value() - 30);
    }

    void waterIsBlueAndPlantsAreGreen() {
        Desert desert = landmarks();
        desert.setSettings(settingsWith({{"water.level", 0.5}}));
        desert.replace(Layer::Vegetation, gridOf({128, 96}, [](int, int y) { return y > 48 ? 1 : 0; }));
        const QImage picture = drawStillPicture(desert, {calm, fromAbove, viewSize});
        const Camera camera = Camera::framing(*snapshotOf(desert), fromAbove, viewSize);
        const auto hueAt = [&](float east, float south) {
            const QPoint pixel = pixelOf(camera, desert.map(), {east, 0, south}).toPoint();
            return picture.copy(QRect(pixel, QSize(12, 12)))
                .scaled(1, 1, {}, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .hue();
        };
        VERIFY_BETWEEN(hueAt(30, 70), hueAt(30, 20) + 8, 120);
        VERIFY_BETWEEN(hueAt(100, 60), 130, 240);
    }

    void everyKindOfChangeShowsInItsFirstFrame() {
        Frame frame{snapshotOf(landmarks()), {}, viewSize, {32, 1}, {{StreamlineMode::Still, 0.5}}};
        frame.camera = Camera::framing(*frame.snapshot, {}, viewSize);
        const std::vector<std::function<void()>> changes{
            [] {},
            [&] { frame.quality.patches = 100; },
            [&] { frame.quality.fine = true; },
            [&] { frame.view.look.palette = "mars"; },
            [&] { frame.view.figure = Point{100, 90}; },
            [&] { frame.quality.resolution = 0.5F; },
            [&] { frame.size = {400, 300}; },
            [&] { frame.camera.orbit(40, 10); },
            [&] { frame.view.streamlines.density = 0.8; },
            [&] { frame.view.streamlines.mode = StreamlineMode::Off; },
            [&] { frame.view.streamlines.mode = StreamlineMode::Animated; },
            [&] { frame.seconds = 1; },
            [&] { frame.snapshot = snapshotOf(landmarks({150, 70})); },
        };
        Scene scene;
        const auto drawn = [&] {
            scene.draw(frame);
            return std::pair(scene.engine().readBack(OffscreenEngine::Pass::Ground),
                             scene.engine().readBack(OffscreenEngine::Pass::Overlay));
        };
        std::pair<QImage, QImage> before;
        for (std::size_t i = 0; i < changes.size(); ++i) {
            changes[i]();
            const auto first = drawn();
            QVERIFY2(first != before, qPrintable(QString::number(i)));
            for (int again = 0; again < 3; ++again) {
                frame.snapshot = std::make_shared<Snapshot>(*frame.snapshot);
                before = drawn();
            }
            QVERIFY2(first == before, qPrintable(QString::number(i)));
        }
    }

    void streamlinesLengthenWithSpeedAndMultiplyWithDensity() {
        Scene scene;
        const auto inked = [&](double speed, double density, Layer full = Layer::Mask) {
            Desert desert({128, 128}, 1);
            desert.replace(full, Grid({128, 128}, 1));
            desert.setSettings(settingsWith({{"wind.speed", speed}}));
            const SnapshotPointer snapshot = snapshotOf(desert);
            scene.draw({snapshot,
                        Camera::framing(*snapshot, fromAbove, viewSize),
                        viewSize * 2,
                        {32, 1},
                        {{StreamlineMode::Still, density}}});
            return coverage(scene.engine().readBack(OffscreenEngine::Pass::Overlay));
        };
        const double usual = inked(5, 0.3);
        QVERIFY(std::abs(inked(10, 0.3) / usual - 2) < 0.25);
        QVERIFY(inked(5, 0.7) > 3 * usual);
        QCOMPARE(inked(0, 0.3), 0);
        QVERIFY2(std::abs(inked(10, 0.3, Layer::MovingSand) / inked(10, 0.3) - 2) < 0.25, "Laden air is drawn wider");
        QVERIFY2(inked(10, 0.3, Layer::Springs) < 0.7 * inked(10, 0.3), "Humid air is drawn in beads");
    }

    void pickingFindsTheGroundThatIsDrawnThere() {
        const SnapshotPointer snapshot = snapshotOf(landmarks());
        for (const Framing& framing : {Framing(), fromAbove, Framing{120, 50, 1}}) {
            const Camera camera = Camera::framing(*snapshot, framing, viewSize);
            for (const QVector3D ground : {QVector3D(90, 6, 24), {20, 1, 80}, {120, 0, 90}}) {
                const QPointF pixel = pixelOf(camera, snapshot->map, ground);
                QVERIFY(QRectF({}, viewSize).contains(pixel));
                const std::optional<QVector3D> hit = hitGround(*snapshot, camera.rayThrough(pixel, viewSize));
                QVERIFY(hit && hit->distanceToPoint(ground) < 0.1F);
            }
        }
        QVERIFY(!hitGround(*snapshot, Camera::framing(*snapshot, {}, viewSize).rayThrough({1, 1}, viewSize)));
    }

    void zoomAndPanKeepTheGroundUnderTheCursor() {
        const SnapshotPointer snapshot = snapshotOf(landmarks());
        Camera camera = Camera::framing(*snapshot, {}, viewSize);
        const QVector3D ground(20, 1, 80);
        const QPointF before = pixelOf(camera, snapshot->map, ground);
        const float range = camera.eye().distanceToPoint(ground);
        camera.zoom(0.5F, ground, snapshot->map);
        QVERIFY(std::abs(camera.eye().distanceToPoint(ground) / range - 0.5F) < 1e-3F);
        QVERIFY((pixelOf(camera, snapshot->map, ground) - before).manhattanLength() < 0.1);
        camera.pan({30, -20}, ground, viewSize);
        QVERIFY((pixelOf(camera, snapshot->map, ground) - before - QPointF(30, -20)).manhattanLength() < 0.1);
    }

    void theMapViewHasNoPerspective() {
        const SnapshotPointer snapshot = snapshotOf(landmarks());
        Camera camera = Camera::mapping(*snapshot, viewSize);
        camera.zoom(0.8F, {90, 6, 24}, snapshot->map);
        camera.keepAbove(*snapshot);
        const QPointF top = pixelOf(camera, snapshot->map, {90, 6, 24});
        QVERIFY((pixelOf(camera, snapshot->map, {90, -20, 24}) - top).manhattanLength() < 0.01);
        QVERIFY((camera.pixelOf({90, 6, 24}, viewSize).value_or(QPointF()) - top).manhattanLength() < 0.01);
        QVERIFY(
            hitGround(*snapshot, camera.rayThrough(top, viewSize)).value_or(QVector3D()).distanceToPoint({90, 6, 24}) <
            0.01F);
    }

    void aRetouchedSnapshotLooksLikeAWholeOne() {
        Scene scene;
        for (const Settings& settings : {Settings(), wrapping()}) {
            Desert desert({900, 700}, 1);
            desert.setSettings(settings);
            applyEdit(desert, {"noise", {{"size", 100}}});
            applyEdit(desert, {"mask", {{"lowest", -1000}}});
            SnapshotMaker maker(400);
            Frame frame{maker.take(desert, snapshotOf(desert)->winds, {}), {}, viewSize, {128, 1}, calm};
            frame.camera = Camera::mapping(*frame.snapshot, viewSize);
            frame.tinted = Layer::Mask;
            const auto drawn = [&](SnapshotPointer snapshot) {
                frame.snapshot = std::move(snapshot);
                scene.draw(frame);
                return scene.engine().readBack(OffscreenEngine::Pass::Ground);
            };
            const QImage before = drawn(frame.snapshot);
            const std::uint64_t series = frame.snapshot->series;
            QImage retouched;
            for (const Point place : {Point{400, 300}, {895, 5}}) {
                applyEdit(desert, {"brush", {{"path", textOf(place)}, {"strength", 1}, {"size", 100}}});
                applyEdit(desert, {"brush", {{"path", textOf(place)}, {"layer", "mask"}, {"action", "lower"}}});
                retouched = drawn(maker.retouch(desert, Disc(desert.map(), place, 50).region));
            }
            const SnapshotPointer whole = snapshotOf(desert, 400);
            QVERIFY(frame.snapshot->series == series && frame.snapshot->height == whole->height);
            const QImage expected = drawn(whole);
            QVERIFY(pixelsThatDiffer(before, expected) > 200);
            QCOMPARE(pixelsThatDiffer(retouched, expected), 0);
        }
    }

    void aSnapshotIsNoLargerThanAsked() {
        QCOMPARE(snapshotOf(landmarks({201, 101}), 51)->height.size(), (GridSize{51, 26}));
        QCOMPARE(snapshotOf(landmarks({201, 101}), 300)->height.size(), (GridSize{201, 101}));
    }
};

QTEST_MAIN(SceneTest)
#include "scene_test.moc"
