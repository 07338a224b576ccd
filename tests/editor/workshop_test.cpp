#include "editor/panels/history_panel.h"
#include "tests/editor/window_test_case.h"
#include "tests/support/dune_measures.h"

#include <QLabel>
#include <QProgressBar>

using namespace khamsin;
using namespace khamsin::test;

/// The tools and brushes, through the real window.
class WorkshopTest : public WindowTestCase {
    Q_OBJECT

    static float rockAt(WindowDriver& user, int x, int y) { return user.desert().layer(Layer::Bedrock)[y][x]; }

    static QStringList stepsIn(WindowDriver& user) {
        QStringList steps;
        for (const QListWidgetItem* item : user.window.findChild<HistoryPanel*>()->findItems({}, Qt::MatchContains))
            steps << item->text();
        return steps;
    }

private Q_SLOTS:
    void init() { saveProject(sheet_, project_); }

    void theNoiseToolPreviewsRepeatsResetsAndUndoes() {
        WindowDriver user(project_);
        Desert expected = sheet_;
        const auto rockIsAsExpected = [&] {
            return user.desert().layer(Layer::Bedrock) == expected.layer(Layer::Bedrock);
        };
        user.pick("noise");
        user.drag("height", {0.2, 0.4});
        user.drag("roughness", {0.8, 1});
        user.type("roughness", "0.45");
        user.type("height", "3");
        user.click("applyTool");
        user.settle();
        applyEdit(expected, {"noise", {{"height", 3}}});
        QVERIFY(user.shown().height == expected.height());
        user.click("repeatTool");
        applyEdit(expected, {"noise", {{"height", 3}}});
        QVERIFY(rockIsAsExpected());
        user.click("resetTool");
        QVERIFY(user.desert() == sheet_ && !user.window.isWindowModified());

        user.trigger("play");
        user.click("applyTool");
        user.click("repeatTool");
        user.click("acceptTool");
        QCOMPARE(user.window.document().history().count(), 2);
        user.trigger("undo");
        QVERIFY(user.desert().layer(Layer::Bedrock) == sheet_.layer(Layer::Bedrock) &&
                user.window.document().isPlaying());
        user.trigger("redo");
        QVERIFY(rockIsAsExpected());

        // A preview is on the screen, so it is what is saved.
        user.click("applyTool");
        user.trigger("save");
        user.settle();
        applyEdit(expected, {"noise", {{"height", 3}}});
        QVERIFY(loadProject(project_).layer(Layer::Bedrock) == expected.layer(Layer::Bedrock));
        QVERIFY(!user.window.isWindowModified());
    }

    void theTutorialsSixStepsMakeTheMarsPreset() {
        WindowDriver user(project_);
        user.trigger("new");
        auto* dialog = user.awaitDialog<QDialog>();
        dialog->findChild<QComboBox*>()->setCurrentText("Blank");
        dialog->accept();
        user.settle();
        const auto use = [&](const QString& tool, const std::vector<std::pair<QString, QString>>& values) {
            user.pick(tool);
            for (const auto& [key, number] : values)
                user.type(key, number);
            user.click("applyTool");
            user.click("acceptTool");
            user.settle();
            return user.desert().layer(Layer::Bedrock);
        };
        use("subdivision2", {});
        const Grid plain = use("contrast", {{"contrast", "0.3"}});
        user.pick("fault");
        user.dragOver({{64, 447}, {-50, 560}});
        user.dragOver({{447, 64}, {560, -50}});
        const Grid faulted = use("fault", {{"throw", "30"}, {"smoothing", "50"}});
        use("rain", {{"drops", "100000"}});
        const Grid eroded = use("rain", {{"drops", "300000"}, {"threshold", "20"}});
        const Grid cratered = use("craters", {{"depth", "0.7"}, {"max-relief", "10"}});

        QCOMPARE(stepsIn(user),
                 QStringList({"Start", "Subdivision 2", "Contrast", "Fault", "Rain", "Rain", "Craters"}));
        QVERIFY(user.desert().height() == makeDesert(findPreset("mars"), {.seed = 0}).height());
        QVERIFY(user.window.findChild<QLabel*>("toolReport")->isHidden());
        int dug = 0;
        int dugOnTheScarp = 0;
        for (int y = 0; y < plain.height(); ++y) {
            for (int x = 0; x < plain.width(); ++x) {
                const bool changed = cratered[y][x] != eroded[y][x];
                dug += changed ? 1 : 0;
                dugOnTheScarp += changed && std::abs(faulted[y][x] - plain[y][x] - 15) < 3 ? 1 : 0;
            }
        }
        QVERIFY(dug > 5000);
        QCOMPARE(dugOnTheScarp, 0);
    }

    void everyToolPreviewsWhatTheCommandLineMakes() {
        Desert rough({100, 80}, 2);
        applyEdit(rough, {"noise", {{"height", 40}, {"size", 60}}});
        WindowDriver user(projectOf(rough));
        for (const Tool& tool : tools()) {
            // Those that need a line or sand are tried in direction_test.cpp.
            if (tool.key == "brush" || tool.key == "dune" || tool.key == "blow" ||
                tool.subject != Tool::Subject::Layers)
                continue;
            user.pick(tool.key);
            Desert expected = rough;
            applyEdit(expected, user.window.findChild<ToolPanel*>()->inHand());
            user.click("applyTool");
            user.settle();
            QVERIFY2(user.desert() == expected, qPrintable(tool.key));
            user.click("resetTool");
            user.settle();
            QVERIFY2(user.desert() == rough && !user.window.isWindowModified(), qPrintable(tool.key));
        }
    }

    void theFaultFollowsItsHandles_data() {
        QTest::addColumn<bool>("inMapView");
        QTest::newRow("in 3D") << false;
        QTest::newRow("in the map view") << true;
    }

    void theFaultFollowsItsHandles() {
        QFETCH(bool, inMapView);
        WindowDriver user(projectOf(Desert({161, 161}, 1)));
        if (inMapView)
            user.trigger("mapView");
        user.pick("fault");
        const QPoint corner = user.pixelOf({160, 160});
        user.dragOver({{20, 140}, {40, 130}, {80, 150}});
        user.dragOver({{140, 20}, {80, 10}});
        user.type("across", "0");
        user.type("throw", "2");
        user.settle();
        QCOMPARE(user.pixelOf({160, 160}), corner);
        for (const int y : {5, 80, 155})
            QVERIFY(rockAt(user, 65, y) == 2 && rockAt(user, 95, y) == 0);

        const auto line = user.window.viewport().marks().front();
        QVERIFY(line.colour.red() > 200 && line.colour.green() < 80);
        user.dragOver({line.points[line.points.size() / 2], {120, 80}});
        VERIFY_NEAR(user.control<QDoubleSpinBox>("bend")->value(), 40, 4);
        QCOMPARE(rockAt(user, 95, 80), 2);
        QCOMPARE(stepsIn(user), QStringList({"Start", "Preview"}));
    }

    void aTypedPlaceIsCheckedAndAZeroLengthFaultIsExplained() {
        WindowDriver user(projectOf(Desert({161, 161}, 1)));
        user.pick("fault");
        auto* from = user.control<QLineEdit>("from");
        const auto enter = [&](const QString& text) {
            from->selectAll();
            QTest::keyClicks(from, text);
            QTest::keyClick(from, Qt::Key_Return);
        };
        enter("over there");
        QVERIFY(from->text() == "20,140" && !user.session().isPreviewing());
        enter("140, 20");
        user.settle();
        VERIFY_CONTAINS(user.window.findChild<QLabel*>("toolReport")->text(), "in one place");
        user.click("acceptTool");
        user.waitFor([&] { return stepsIn(user).size() == 1; });
        QVERIFY(!user.window.isWindowModified());
    }

    void eachClickPlacesACraterAndTheShortfallIsShown() {
        WindowDriver user(projectOf(Desert({161, 161}, 1)));
        user.pick("craters");
        user.type("max-diameter", "30");
        user.click("resetTool");
        user.settle();
        user.dragOver({{40, 40}});
        user.dragOver({{120, 100}});
        user.settle();
        QVERIFY(rockAt(user, 40, 40) < -1 && rockAt(user, 120, 100) < -1 && rockAt(user, 80, 80) == 0);
        user.dragOver({{120, 100}, {60, 120}});
        QVERIFY(rockAt(user, 120, 100) == 0 && rockAt(user, 60, 120) < -1);

        user.pick("noise");
        user.click("applyTool");
        user.pick("craters");
        user.type("max-relief", "0");
        user.settle();
        VERIFY_CONTAINS(user.window.findChild<QLabel*>("toolReport")->text(), "20 of");
        QCOMPARE(stepsIn(user), QStringList({"Start", "Craters", "Craters", "Noise", "Preview"}));
    }

    void aStrokeIsOneStepAndKeysChangeWhatItDoes() {
        const Desert flat({161, 161}, 1);
        WindowDriver user(projectOf(flat));
        user.trigger("mapView");
        user.pick("bedrock-raise");
        user.type("size", "20");
        user.type("falloff", "0");
        user.dragOver({{30, 40}, {80, 40}, {130, 40}, {400, 40}});
        const float raised = rockAt(user, 80, 40);
        QVERIFY(raised > 2 && rockAt(user, 160, 40) > 2 && rockAt(user, 80, 52) == 0);
        user.dragOver({{30, 100}, {130, 100}}, Qt::ControlModifier);
        VERIFY_NEAR(rockAt(user, 80, 100), -raised, 0.5);
        user.dragOver({{60, 50}, {100, 50}}, Qt::ShiftModifier);
        VERIFY_BETWEEN(rockAt(user, 80, 51), 0.1, raised / 2);
        QCOMPARE(stepsIn(user),
                 QStringList({"Start", "Brush: Bedrock, Raise", "Brush: Bedrock, Lower", "Brush: Bedrock, Smooth"}));

        user.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window));
        QTest::keyClick(&user.window.viewport(), Qt::Key_BracketRight);
        QCOMPARE(user.control<QDoubleSpinBox>("size")->value(), 24);
        const std::vector<Point> ring = user.window.viewport().marks().front().points;
        VERIFY_NEAR((ring.front() - Point{100, 50}).length(), 12, 0.5);
        QTest::keyClick(&user.window.viewport(), Qt::Key_BracketLeft);
        QCOMPARE(user.control<QDoubleSpinBox>("size")->value(), 20);

        const Desert painted = user.desert();
        auto* history = user.window.findChild<HistoryPanel*>();
        for (const int row : {0, 3}) {
            QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                              history->visualItemRect(history->item(row)).center());
            user.waitFor([&] { return user.desert() == (row == 0 ? flat : painted); });
        }
    }

    void aPenPaintsAsHardAsItIsPressed() {
        WindowDriver user(projectOf(Desert({161, 161}, 1)));
        user.pick("bedrock-raise");
        user.type("size", "20");
        const QPointingDevice pen("pen", 7, QInputDevice::DeviceType::Stylus, QPointingDevice::PointerType::Pen,
                                  QInputDevice::Capability::Position | QInputDevice::Capability::Pressure, 1, 1);
        for (const auto& [place, pressure] : {std::pair{Point{50, 80}, 1.0}, {Point{110, 80}, 0.25}}) {
            for (const QEvent::Type type : {QEvent::TabletPress, QEvent::TabletRelease}) {
                QTabletEvent event(type, &pen, user.pixelOf(place), {}, pressure, 0, 0, 0, 0, 0, {}, Qt::LeftButton,
                                   type == QEvent::TabletPress ? Qt::LeftButton : Qt::NoButton);
                QApplication::sendEvent(&user.window.viewport(), &event);
            }
        }
        VERIFY_NEAR(rockAt(user, 110, 80) / rockAt(user, 50, 80), 0.25, 0.01);
    }

    void aStampComesFromTheChosenFile() {
        WindowDriver user(projectOf(Desert({161, 161}, 1)));
        user.pick("bedrock-stamp");
        user.dragOver({{80, 80}});
        VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "needs a heightmap");
        writeFile(path("ramp.r32"), rawBytes(gridOf({32, 32}, [](int x, int) { return x; })));
        QTest::mouseClick(user.window.findChild<ToolPanel*>()->findChild<QAbstractButton*>("browse"), Qt::LeftButton);
        user.chooseFile(path("ramp.r32"));
        user.type("size", "100");
        user.type("falloff", "0");
        user.dragOver({{80, 80}});
        VERIFY_NEAR(rockAt(user, 80, 80), 10, 0.3);
        VERIFY_NEAR(rockAt(user, 105, 80), 15, 0.3);
        QCOMPARE(stepsIn(user), QStringList({"Start", "Brush: Bedrock, Stamp"}));
    }

    void aPaintedMaskIsShownAndObeyed() {
        WindowDriver user(projectOf(Desert({161, 161}, 1)));
        user.trigger("streamlines");
        user.pick("mask-raise");
        user.type("size", "40");
        user.dragOver({{40, 20}, {40, 140}});
        const auto isBlue = [&](Point place) {
            const QColor colour = user.window.viewport().grab().toImage().pixelColor(user.pixelOf(place));
            return colour.blue() > colour.red();
        };
        user.waitFor([&] { return isBlue({120, 80}) && !isBlue({40, 80}); });
        user.pick("noise");
        user.click("applyTool");
        QVERIFY(rockAt(user, 40, 80) != 0 && rockAt(user, 120, 80) == 0);
        VERIFY_CONTAINS(user.window.findChild<QLabel*>("toolHint")->text(), "mask protects");
        user.pick("navigate");
        user.waitFor([&] { return !isBlue({120, 80}); });
    }

    void rockIsPaintedUnderBlowingSandAndUndoingSandPauses() {
        WindowDriver user(project_);
        user.trigger("play");
        user.pick("bedrock-raise");
        user.dragOver({{40, 60}, {120, 60}});
        const std::int64_t step = user.desert().clock.step;
        user.trigger("undo");
        user.waitFor([&] { return user.shown().clock.step > step + 10; });
        QVERIFY(user.desert().layer(Layer::Bedrock) == sheet_.layer(Layer::Bedrock));

        const double sand = totalSand(user.desert());
        user.pick("sand-raise");
        user.dragOver({{40, 60}, {120, 60}});
        QVERIFY(totalSand(user.desert()) > sand + 100);
        const std::int64_t poured = user.desert().clock.step;
        user.waitFor([&] { return user.shown().clock.step > poured + 10; });
        user.trigger("undo");
        const Desert undone = user.desert();
        QVERIFY(!user.window.document().isPlaying() && undone.clock.step <= poured);
        VERIFY_NEAR(totalSand(undone), sand, 1);
    }

    void croppingOpensTheEdgesAndUndoingWrapsThemAgain() {
        WindowDriver user(project_);
        user.pick("crop");
        user.dragOver({{140, 105}, {100, 80}});
        QVERIFY(user.desert() == sheet_);
        user.click("applyTool");
        user.click("acceptTool");
        user.settle();
        VERIFY_NEAR(user.shown().map.size.width, 81, 1);
        user.waitFor([&] { return user.window.document().settings().map.edges == Edges::Open; });
        user.trigger("undo");
        user.waitFor([&] { return user.window.document().settings().map.edges == Edges::Wrap; });
        QVERIFY(user.desert() == sheet_);
    }

    void onALargeMapADraftComesFirstAndCancelLeavesTheTerrain() {
        Desert large({1200, 1200}, 1);
        applyEdit(large, {"noise", {{"height", 200}}});
        WindowDriver user(projectOf(large));
        user.pick("rain");
        user.type("drops", QString::number(user.control<QDoubleSpinBox>("drops")->maximum(), 'f', 0));
        user.waitFor(
            [&] { return user.shown().height.width() < 400 && user.window.findChild<QProgressBar*>()->isVisible(); });
        user.click("cancel");
        user.settle();
        QVERIFY(user.desert() == large && !user.window.isWindowModified());

        user.type("drops", "1000");
        user.settle();
        const Desert rained = user.desert();
        QVERIFY(rained != large);
        user.type("drops", QString::number(user.control<QDoubleSpinBox>("drops")->maximum(), 'f', 0));
        user.waitFor([&] { return user.window.findChild<QProgressBar*>()->isVisible(); });
        user.click("cancel");
        user.settle();
        QVERIFY(user.desert() == rained && user.session().isPreviewing());

        user.pick("bedrock-lower");
        user.dragOver({{500, 600}, {700, 600}});
        user.settle();
        QVERIFY(user.desert() != rained);
    }

    void theNextToolsFieldsDoNotTakeTheKeyboard() {
        WindowDriver user(project_);
        user.activate(user.window);
        user.pick("noise");
        user.control<QDoubleSpinBox>("height")->setFocus();
        user.pick("fault");
        QCOMPARE(QApplication::focusWidget(), &user.window.viewport());
    }
};

QTEST_MAIN(WorkshopTest)
#include "workshop_test.moc"
