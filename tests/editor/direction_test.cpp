#include "core/desert/milestone.h"
#include "tests/editor/window_test_case.h"
#include "tests/support/tool_trials.h"

#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>

using namespace khamsin;
using namespace khamsin::test;

/// Paths, hero dunes, regions, the ruler and snapshots, through the real window.
class DirectionTest : public WindowTestCase {
    Q_OBJECT

    static void clickOn(WindowDriver& user, Point place, Qt::KeyboardModifiers modifiers = {}) {
        user.clickOn(place, modifiers);
        user.settle();
    }

    static void awaitText(WindowDriver& user, const char* label, const QString& text) {
        user.waitFor([&] { return user.window.findChild<QLabel*>(label)->text().contains(text); });
    }

    static void takeSnapshot(WindowDriver& user) {
        const auto* list = user.window.findChild<QListWidget*>("snapshots");
        const int before = list->count();
        user.trigger("takeSnapshot");
        user.waitFor([&] { return list->count() == before + 1 && list->isVisible(); });
    }

private Q_SLOTS:
    void initTestCase() { sheet_ = sandSheet({200, 160}, 1, 3, {}); }

    void aRoadIsDrawnMovedAndDeleted() {
        WindowDriver user(projectOf(sheet_));
        user.trigger("mapView");
        user.pick("road");
        for (const Point place : {Point{20, 40}, {180, 40}, {100, 40}})
            clickOn(user, place);
        QCOMPARE(user.desert().earthworks.at(0).points.size(), 3);
        VERIFY_NEAR(user.desert().earthworks[0].points[1].at.east, 100, 1);
        QCOMPARE(user.shown().sand[40][100], 0);
        awaitText(user, "pathReadout", "160 m long");

        const int steps = user.window.document().history().count();
        user.dragOver({{100, 40}, {100, 80}, {100, 120}});
        user.settle();
        QCOMPARE(user.window.document().history().count(), steps + 1);
        QCOMPARE(user.shown().sand[120][100], 0);
        QCOMPARE(user.shown().height[40][100], sheet_.height()[40][100]);
        user.type("width", "20");
        user.settle();
        QCOMPARE(user.shown().sand[129][100], 0);
        user.trigger("undo");
        user.trigger("undo");
        user.settle();
        QCOMPARE(user.shown().sand[40][100], 0);
        clickOn(user, {100, 40}, Qt::ControlModifier);
        QCOMPARE(user.desert().earthworks.at(0).points.size(), 2);

        user.click("finishPath");
        clickOn(user, {60, 40});
        user.click("deletePath");
        user.settle();
        QVERIFY(user.desert() == sheet_ && user.shown().height == sheet_.height());
        user.trigger("undo");
        user.settle();
        QCOMPARE(user.shown().sand[40][100], 0);
    }

    void undoingACropPutsThePathsBack() {
        const Desert desert = after(sheet_, {"pad", {{"points", "100,80"}}});
        WindowDriver user(projectOf(desert));
        user.pick("crop");
        user.click("applyTool");
        user.pick("pad");
        user.settle();
        VERIFY_NEAR(user.desert().earthworks.at(0).points[0].at.east, 75, 0.1);
        user.trigger("undo");
        user.settle();
        QVERIFY(user.desert() == desert);
    }

    void aHeroDuneFollowsItsCrest() {
        WindowDriver user(projectOf(sheet_));
        user.trigger("mapView");
        user.pick("dune");
        clickOn(user, {120, 20});
        QVERIFY(user.desert() == sheet_);
        clickOn(user, {120, 140});
        VERIFY_NEAR(user.shown().height[80][120], 3 + 15, 0.5);
        QVERIFY(user.desert() == after(sheet_, user.window.findChild<ToolPanel*>()->inHand()));
        user.click("acceptTool");
        clickOn(user, {30, 20});
        QVERIFY(!user.session().isPreviewing());
        user.trigger("undo");
        user.settle();
        QVERIFY(user.desert() == sheet_);
    }

    void aRegionIsBlownAsOnTheCommandLine() {
        WindowDriver user(projectOf(sheet_));
        user.pick("blow");
        const Desert expected = after(sheet_, user.window.findChild<ToolPanel*>()->inHand());
        user.click("applyTool");
        user.settle();
        QVERIFY(user.desert() == expected && expected.height() != sheet_.height());
    }

    void theRulerMeasuresAndShowsASection() {
        WindowDriver user(projectOf(rockOf({{201, 161}, 1}, [](Point place) { return 0.75 * place.east; })));
        user.trigger("mapView");
        user.pick("ruler");
        user.dragOver({{20, 40}, {60, 40}, {180, 40}});
        const auto readout = [&](int line) {
            return user.window.findChild<QLabel*>("rulerReadout")
                ->text()
                .section('\n', line, line)
                .remove(QRegularExpression("[^0-9.]"))
                .toDouble();
        };
        VERIFY_NEAR(readout(0), 160, 1);
        VERIFY_NEAR(readout(1), 200, 1);
        VERIFY_NEAR(readout(2), 120, 1);
        VERIFY_NEAR(readout(4), 36.9, 0.1);
        VERIFY_NEAR(readout(5), 90, 0.5);
        auto* plot = user.window.findChild<QWidget*>("section");
        QVERIFY(plot->isVisible());
        // Rock, under the high end alone.
        const QImage picture = plot->grab().toImage();
        QVERIFY(qRed(picture.pixel(picture.width() - 40, picture.height() / 2 + 3)) >
                qRed(picture.pixel(90, picture.height() / 2 + 3)) + 30);
        user.pick("navigate");
        QVERIFY(!plot->isVisible() && !user.window.isWindowModified());
    }

    void aSnapshotIsReturnedToAndThatIsUndone() {
        WindowDriver user(projectOf(sheet_));
        takeSnapshot(user);
        QVERIFY(user.window.isWindowModified());
        QCOMPARE(QImage::fromData(user.desert().milestones.at(0)->picture).width(), 224);
        user.window.document().setSetting("wind.from", 10);
        user.pick("pad");
        clickOn(user, {100, 80});
        user.trigger("step");
        user.settle();
        const Desert later = user.desert();
        user.trigger("restoreSnapshot");
        user.settle();
        QVERIFY(user.desert() == sheet_);
        user.waitFor([&] { return user.window.document().settings() == sheet_.settings(); });
        user.trigger("undo");
        user.settle();
        QVERIFY(user.desert() == later && user.desert().milestones.size() == 1);
        user.trigger("deleteSnapshot");
        user.answer(QMessageBox::Yes);
        QVERIFY(user.desert().milestones.empty());
    }

    void theViewSurvivesBeingResizedAndBack() {
        WindowDriver user(projectOf(sheet_));
        Viewport& view = user.window.viewport();
        const auto pictureAtRest = [&] {
            QSignalSpy rested(&view, &Viewport::rested);
            view.frameAll();
            rested.wait(60000);
            QSignalSpy(&view, &Viewport::painted).wait(60000);
            return view.grab().toImage();
        };
        user.trigger("streamlines");
        const QImage before = pictureAtRest();
        for (const int change : {-40, 40}) {
            user.window.resize(user.window.size() + QSize(0, change));
            QVERIFY(QSignalSpy(&view, &Viewport::painted).wait(60000));
        }
        QCOMPARE(pictureAtRest().pixel(view.rect().center()), before.pixel(view.rect().center()));
    }

    void aComparisonShowsOneEachSideAndChangesNothing() {
        WindowDriver user(projectOf(flatRock({{201, 161}, 1})));
        takeSnapshot(user);
        user.window.document().edit("Raise", {Layer::Bedrock}, [](Desert& desert) {
            desert.replace(Layer::Bedrock, Grid(desert.map().size, 5));
            return true;
        });
        user.settle();
        const Desert now = user.desert();
        user.trigger("compareSnapshots");
        user.waitFor([&] { return user.shown().height[80][90] == 0 && user.shown().height[80][110] == 5; });
        awaitText(user, "difference", "5.0 m higher, and 0.0 m lower");
        QTest::keyClick(user.window.findChild<QAbstractSlider*>("wipe"), Qt::Key_End);
        user.waitFor([&] { return user.shown().heights.max == 0; });
        QVERIFY(user.desert() == now);
        user.trigger("step");
        user.settle();
        QCOMPARE(user.shown().heights.min, 5);
    }
};

QTEST_MAIN(DirectionTest)
#include "direction_test.moc"
