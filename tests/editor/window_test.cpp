#include "core/desert/settings_table.h"
#include "core/simulation/simulation.h"
#include "editor/panels/warning_banner.h"
#include "editor/widgets/curve_editor.h"
#include "editor/widgets/rose_editor.h"
#include "tests/editor/window_test_case.h"
#include "tests/support/dune_measures.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QSignalSpy>
#include <QToolButton>

using namespace khamsin;
using namespace khamsin::test;

class WindowTest : public WindowTestCase {
    Q_OBJECT

private Q_SLOTS:
    void init() { saveProject(sheet_, project_); }

    void itOpensOnRunningDunesAndClosesWithoutAsking_data() {
        QTest::addColumn<QByteArray>("canvas");
        QTest::newRow("as with a graphics card") << QByteArray("opengl");
        QTest::newRow("as without") << QByteArray("raster");
    }

    void itOpensOnRunningDunesAndClosesWithoutAsking() {
        QFETCH(QByteArray, canvas);
        qputenv("KHAMSIN_CANVAS", canvas);
        WindowDriver user;
        qunsetenv("KHAMSIN_CANVAS");
        const std::int64_t step = user.shown().clock.step;
        user.waitFor([&] { return user.shown().clock.step > step + 20; });
        user.waitFor([&] { return user.window.findChild<QLabel*>("rate")->text().endsWith("steps/s"); });
        VERIFY_CONTAINS(user.window.findChild<QLabel*>("time")->text(), "years");

        const QImage view = user.window.viewport().grab().toImage();
        int sand = 0, rock = 0, wind = 0;
        for (int y = 0; y < view.height(); ++y) {
            for (int x = 0; x < view.width(); ++x) {
                const QColor colour = view.pixelColor(x, y);
                sand += colour.hue() > 28 && colour.hue() < 45 && colour.value() > 170 ? 1 : 0;
                rock += colour.hue() >= 0 && colour.hue() < 22 && colour.value() > 120 ? 1 : 0;
                wind += colour.blue() > 200 ? 1 : 0;
            }
        }
        QVERIFY2(sand > 30000 && rock > 1000 && wind > 200,
                 qPrintable(QString("%1 %2 %3").arg(sand).arg(rock).arg(wind)));
        QVERIFY(user.window.close());
    }

    void playMoveASliderUndoSaveReopenExportAndCloseWhileRunning() {
        WindowDriver user(project_);
        QVERIFY(user.desert() == sheet_);
        user.trigger("play");
        user.waitFor([&] { return user.shown().clock.step > 30; });

        user.drag("wind.speed", {0.3, 0.6, 1});
        QCOMPARE(user.control<QDoubleSpinBox>("wind.speed")->value(), 40);
        QCOMPARE(user.control<QAbstractSlider>("wind.speed")->value(),
                 user.control<QAbstractSlider>("wind.speed")->maximum());
        user.drag("sand.repose", {0.3, 0});
        user.settle();
        QVERIFY(user.shown().settings == wrapping({{"wind.speed", 40}, {"sand.repose", 25}}));
        QCOMPARE(user.shown().winds->front().flat.speed, 40);
        user.trigger("undo");
        QCOMPARE(user.control<QDoubleSpinBox>("sand.repose")->value(), 33);
        QVERIFY(user.desert().settings() == wrapping({{"wind.speed", 40}}));
        QVERIFY(user.window.document().isPlaying() && user.window.isWindowModified());

        user.trigger("play");
        user.trigger("saveAs");
        user.chooseFile(path("level 1.2"));
        user.settle();
        const Desert saved = user.desert();
        QVERIFY(loadProject(path("level 1.2.khamsin")) == saved);
        QVERIFY(!user.window.isWindowModified());

        user.trigger("play");
        user.waitFor([&] { return user.shown().clock.step > saved.clock.step; });
        user.trigger("open");
        user.answer(QMessageBox::Discard);
        user.chooseFile(path("level 1.2.khamsin"));
        user.settle();
        QVERIFY(user.desert() == saved);

        user.trigger("export");
        auto* options = user.awaitDialog<QDialog>();
        user.control<QComboBox>("format")->setCurrentText("32-bit float raw");
        options->accept();
        user.chooseFile(path("out"));
        VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "160x120 samples");
        QCOMPARE(contentsOf(path("out.r32")), rawBytes(saved.height()));

        user.trigger("play");
        user.waitFor([&] { return user.shown().clock.step > saved.clock.step; });
        QVERIFY(!user.window.close());
        user.answer(QMessageBox::Save);
        user.waitFor([&] { return !user.window.isVisible(); });
        QVERIFY(loadProject(path("level 1.2.khamsin")).clock.step > saved.clock.step);
    }

    void everySettingHasItsControls() {
        WindowDriver user(project_);
        for (const Parameter& parameter : settingsTable().parameters()) {
            auto* editor = user.window.findChild<QWidget*>(parameter.key);
            VERIFY_CONTAINS(editor->toolTip(), parameter.help.left(20));
            if (!parameter.isNumber())
                continue;
            auto* regime = user.window.findChild<ParameterEditor*>("wind.regime");
            regime->edit(parameter.neededValues.value(0, "steady"));
            QCoreApplication::processEvents();
            if (parameter.defaultValue == noneText)
                user.control<QCheckBox>(parameter.key)->click();
            VERIFY_CONTAINS(editor->findChild<QDoubleSpinBox*>()->suffix(), parameter.unit);
            user.type(parameter.key, QString::number(parameter.max, 'g', 10));
            QCOMPARE(settingsTable().valuesOf(user.desert().settings())[parameter.key], parameter.max);
            QCOMPARE(editor->findChild<QAbstractSlider*>()->value(), editor->findChild<QAbstractSlider*>()->maximum());
            QTest::mouseClick(editor->findChild<QToolButton*>("reset"), Qt::LeftButton);
            regime->edit("steady");
            QVERIFY(user.desert().settings() == sheet_.settings());
        }
        user.drag("wind.from", {1});
        VERIFY_NEAR(user.desert().settings().wind.from, 90, 1);
        user.type("wind.speed", "3");
        user.waitFor([&] { return user.window.findChild<WarningBanner*>()->isVisible(); });
    }

    void theRoseAndTheCurvesAreEditedByDragging() {
        WindowDriver user(project_);
        const auto drag = [](QWidget* widget, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton) {
            QTest::mousePress(widget, button, {}, from.toPoint());
            QTest::mouseMove(widget, to.toPoint());
            QTest::mouseRelease(widget, button, {}, to.toPoint());
        };
        user.choose("wind.regime", "Wind rose");
        auto* rose = user.control<RoseEditor>("wind.rose");
        QCOMPARE(rose->summary(), "Sand drifts towards 90°, 50% one way");
        drag(rose, rose->pixelOf(210, 10), rose->pixelOf(180, 20));
        drag(rose, rose->pixelOf(80, 30), rose->pixelOf(90, 30));
        drag(rose, rose->pixelOf(330, 10), rose->pixelOf(330, 10), Qt::RightButton);
        user.settle();
        const WindFields& winds = *user.shown().winds;
        QCOMPARE(winds.size(), 2U);
        VERIFY_NEAR(winds[0].flat.from, 180, 1);
        VERIFY_NEAR(winds[0].flat.speed, 20, 0.5);
        VERIFY_NEAR(winds[1].flat.from, 90, 1);
        for (int gesture = 0; gesture < 3; ++gesture)
            user.trigger("undo");
        QVERIFY(user.desert().settings().wind.rose == WindSettings().rose);

        user.choose("wind.regime", "By latitude");
        auto* curve = user.control<CurveEditor>("wind.bearing-curve");
        drag(curve, curve->pixelOf({20, 45}), curve->pixelOf({20, 270}));
        user.settle();
        VERIFY_NEAR(user.shown().winds->front().flat.from, 270, 4);
    }

    void steppingAndFastForwardingMatchThePlainSimulation() {
        WindowDriver user(project_);
        for (int i = 0; i < 3; ++i)
            user.trigger("step");
        user.type("playback.fast-forward", "250");
        user.trigger("fastForward");
        user.settle();
        Desert expected = sheet_;
        Simulation(expected).run(253);
        QVERIFY(user.desert() == expected);

        user.type("playback.fast-forward", "1000000");
        user.trigger("fastForward");
        user.waitFor([&] { return user.shown().clock.step > 300; });
        QVERIFY(user.window.findChild<QProgressBar*>()->isVisible());
        user.click("cancel");
        user.settle();
        const Desert stopped = user.desert();
        QVERIFY(stopped.clock.step < 1000000 && user.desert() == stopped);
        user.trigger("undo");
        QVERIFY(user.desert().height() == expected.height());
        user.trigger("undo");
        user.trigger("undo");
        QVERIFY(user.desert() == sheet_ && !user.window.document().canUndo());
    }

    void aNumberThatIsTypedButNotEnteredStillCounts() {
        WindowDriver user(project_);
        auto* box = user.control<QDoubleSpinBox>("wind.speed");
        box->setFocus();
        box->selectAll();
        QTest::keyClicks(box, "25");
        user.trigger("save");
        user.settle();
        QCOMPARE(loadProject(project_).settings().wind.speed, 25);

        user.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window));
        QTest::keyClick(box, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.desert().settings().wind.speed, 10);
        QTest::keyClick(box, Qt::Key_Space);
        QVERIFY(user.window.document().isPlaying());
    }

    void sandThatAnsweredToAnUndoneChangeIsUnsaved() {
        WindowDriver user(project_);
        user.trigger("play");
        user.trigger("save");
        user.settle();
        QVERIFY(!user.window.isWindowModified());
        user.type("wind.from", "10");
        user.trigger("undo");
        QVERIFY(user.window.isWindowModified());
    }

    void growingResettingAndPlayingCanBeUndone() {
        WindowDriver user(project_);
        user.trigger("growDunes");
        user.settle();
        const Desert grown = user.desert();
        VERIFY_BETWEEN(reliefOf(grown.height()), 5, 12);
        user.trigger("resetSand");
        user.settle();
        QVERIFY(user.desert() == sheet_);

        user.trigger("play");
        user.waitFor([&] { return user.shown().clock.step > 5; });
        user.trigger("undo");
        QVERIFY(!user.window.document().isPlaying() && user.desert() == sheet_);
        user.trigger("undo");
        QVERIFY(user.desert().height() == grown.height() && user.desert().clock == grown.clock);
        user.trigger("undo");
        QVERIFY(user.desert() == sheet_);
        user.trigger("redo");
        QVERIFY(user.desert().height() == grown.height());
    }

    void cancellingGrowthLeavesTheSandAsItWas() {
        const Desert large = sandSheet({1200, 1200}, 1, 6, wrapping({{"dunes.size", 25}}));
        saveProject(large, project_);
        WindowDriver user(project_);
        user.trigger("growDunes");
        user.waitFor([&] { return user.window.findChild<QProgressBar*>()->value() > 1; });
        user.click("cancel");
        user.settle();
        QVERIFY(user.desert() == large);
        QVERIFY(!user.window.document().canUndo());
    }

    void newReplacesTheDesert() {
        WindowDriver user(project_);
        user.trigger("new");
        auto* dialog = user.awaitDialog<QDialog>();
        dialog->findChild<QComboBox*>()->setCurrentText("Blank");
        dialog->findChild<QComboBox*>("engineSizes")->setCurrentText("Unreal Engine 5: 1009x1009");
        QCOMPARE(user.control<QDoubleSpinBox>("height")->value(), 1009);
        dialog->findChild<QComboBox*>()->setCurrentText("Erg");
        QCOMPARE(user.control<QDoubleSpinBox>("height")->value(), 1008);
        dialog->findChild<QComboBox*>()->setCurrentText("Blank");
        user.type("width", "48");
        user.type("height", "32");
        dialog->accept();
        user.settle();
        QCOMPARE(user.shown().map.size, (GridSize{48, 32}));
    }

    void aFailureIsShownAndLosesNothing() {
        writeFile(path("bad.khamsin"), "not a project");
        WindowDriver user(project_);
        user.trigger("open");
        user.chooseFile(path("bad.khamsin"));
        VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "bad.khamsin");
        QVERIFY(user.desert() == sheet_);

        user.trigger("step");
        QVERIFY(QFile::remove(project_) && QDir().mkdir(project_));
        QVERIFY(!user.window.close());
        user.answer(QMessageBox::Save);
        VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "Cannot write");
        QVERIFY(user.window.isVisible() && user.window.isWindowModified());
        QVERIFY(QDir().rmdir(project_));
    }

    void aBadProjectAtStartUpLeavesAPreset() {
        WindowDriver user(path("missing.khamsin"));
        VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "missing.khamsin");
        QVERIFY(user.window.document().path().isEmpty());
        QCOMPARE(user.shown().map.size, presets().front().size);
    }

    void theMouseMovesTheCameraAndReadsTheGround() {
        WindowDriver user(project_);
        Viewport& view = user.window.viewport();
        const QPoint middle = view.rect().center();
        const Camera framed = view.camera();
        const auto drag = [&](Qt::MouseButton button, QPoint by) {
            QTest::mousePress(&view, button, {}, middle);
            QTest::mouseMove(&view, middle + by);
            QTest::mouseRelease(&view, button, {}, middle + by);
        };
        drag(Qt::LeftButton, {50, 20});
        VERIFY_NEAR(view.camera().bearing, framed.bearing + 15, 0.01);
        VERIFY_NEAR(view.camera().pitch, framed.pitch + 6, 0.01);

        const QPoint aside = middle + QPoint(70, 30);
        const QVector3D ground = view.pick(middle).value();
        drag(Qt::RightButton, aside - middle);
        VERIFY_BETWEEN(view.pick(aside).value().distanceToPoint(ground), 0, 0.2);
        const float range = view.camera().eye().distanceToPoint(ground);
        QWheelEvent wheel(aside, view.mapToGlobal(aside), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&view, &wheel);
        VERIFY_BETWEEN(view.camera().eye().distanceToPoint(ground) / range, 0.5, 0.7);
        VERIFY_BETWEEN(view.pick(aside).value().distanceToPoint(ground), 0, 0.2);
        user.waitFor([&] { return user.window.findChild<QLabel*>("ground")->text().contains("Sand 6."); });

        const Camera moved = view.camera();
        user.trigger("mapView");
        VERIFY_NEAR(view.pick(middle).value().x(), 80, 1);
        drag(Qt::LeftButton, aside - middle);
        VERIFY_NEAR(view.pick(aside).value().x(), 80, 1);
        QVERIFY(view.camera().pitch == 90 && view.camera().bearing == 0);
        user.trigger("mapView");
        QVERIFY(view.camera() == moved);
        user.trigger("frameAll");
        QVERIFY(view.camera() == framed);
    }

    void pausedWithStillStreamlinesItStopsDrawing() {
        WindowDriver user(project_);
        QSignalSpy frames(&user.window.viewport(), &Viewport::painted);
        user.waitFor([&] { return frames.size() > 5; });
        user.showTab("View");
        user.control<QComboBox>("streamlines.mode")->setCurrentText("Still");
        user.waitFor([&] { return !frames.wait(1000); });
        user.trigger("streamlines");
        QCOMPARE(user.control<QComboBox>("streamlines.mode")->currentText(), "Off");
        user.trigger("streamlines");
        QCOMPARE(user.control<QComboBox>("streamlines.mode")->currentText(), "Still");
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
