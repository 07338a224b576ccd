#include "tests/editor/window_test_case.h"
#include "tests/support/tool_trials.h"

#include <QListWidget>

using namespace khamsin;
using namespace khamsin::test;

/// Objects and tracks, through the real window.
class ObjectsTest : public WindowTestCase {
    Q_OBJECT

    QString projectWith(const std::vector<Edit>& edits = {}) {
        Desert desert({65, 65}, 1);
        desert.laySand(Grid({65, 65}, 5));
        for (const Edit& edit : edits)
            applyEdit(desert, edit);
        return projectOf(desert);
    }

    static const Props& propsOf(WindowDriver& user) { return user.window.document().scenery()->props; }

    static void awaitOne(WindowDriver& user, const std::function<bool(const Prop&)>& suits) {
        user.waitFor([&] { return propsOf(user).size() == 1 && suits(propsOf(user).front()); });
    }

private Q_SLOTS:
    void anObjectIsPlacedDraggedTurnedAndDeletedWithUndo() {
        WindowDriver user(projectWith());
        user.trigger("mapView");
        user.pick("object");
        user.choose("shape", "Box");
        user.type("size", "4");
        user.type("density", "800");
        user.clickOn({20, 20});
        awaitOne(user, [](const Prop& box) { return box.base == 3; });

        user.dragOver({{20, 20}, {30, 30}, {40, 30}});
        awaitOne(user, [](const Prop& box) { return (box.at - Point{40, 30}).length() < 0.3; });
        QVERIFY(user.desert().scenery.tracks.size() > 0);
        user.dragOver({{40, 26.8}, {44, 28}, {46.4, 30}});
        awaitOne(user, [](const Prop& box) { return std::abs(box.turn - 90) < 3 && std::abs(box.size - 8) < 0.4; });
        QCOMPARE(user.window.document().history().count(), 3);
        user.click("deleteObject");
        user.waitFor([&] { return propsOf(user).empty(); });

        user.trigger("undo");
        user.trigger("undo");
        awaitOne(user, [](const Prop& box) { return box.size == 4; });
        user.trigger("undo");
        awaitOne(user, [](const Prop& box) { return box.at.east < 21; });
        user.trigger("undo");
        user.waitFor([&] { return propsOf(user).empty(); });
        QVERIFY(!user.window.isWindowModified());
    }

    void aDropDigsACraterThatUndoFillsIn() {
        WindowDriver user(projectWith({{"object", {{"shape", "boulder"}, {"size", 3}}}}));
        const Desert before = user.desert();
        user.trigger("mapView");
        user.pick("object");
        awaitOne(user, [](const Prop&) { return true; });
        user.clickOn({32, 32});
        user.click("dropObject");
        user.waitFor([&] { return user.shown().heights.min < 4.6; });
        user.trigger("undo");
        user.settle();
        QVERIFY(user.desert().height() == before.height() && user.desert().scenery.props == before.scenery.props);
    }

    void aTumbleweedRollsWhileTheDunesArePaused() {
        WindowDriver user(projectWith({{"object", {{"shape", "tumbleweed"}, {"at", "5,30"}}}}));
        awaitOne(user, [](const Prop& weed) { return weed.at.east > 10; });
        QVERIFY(user.desert().clock.step == 0 && !user.window.isWindowModified());
    }

    void theListShowsWhichAreBuried() {
        WindowDriver user(projectWith({{"object", {{"at", "10,10"}}}, {"object", {{"density", 3000}}}}));
        user.pick("object");
        const auto* list = user.window.findChild<QListWidget*>("objects");
        user.waitFor([&] { return list->count() == 2; });
        QCOMPARE(list->item(0)->text(), "Box 1");
        QCOMPARE(list->item(1)->text(), "Box 2, under the sand");
    }

    void aMeshThatCannotBeReadLeavesNoStep() {
        WindowDriver user(projectWith());
        user.pick("object");
        user.choose("shape", "Your own mesh");
        user.clickOn({20, 20});
        VERIFY_CONTAINS(user.answer(QMessageBox::Ok), "needs a glTF file");
        user.waitFor([&] { return user.window.document().history().count() == 0; });
    }

    void scatteringAndTracksArePreviewedAndUndone() {
        WindowDriver user(projectWith());
        user.trigger("mapView");
        user.pick("scatter");
        user.click("applyTool");
        user.type("count", "12");
        user.settle();
        QCOMPARE(user.desert().scenery.props.size(), 12);
        user.pick("tracks");
        for (const Point place : {Point{5, 5}, {30, 5}, {60, 5}})
            user.clickOn(place);
        user.settle();
        VERIFY_NEAR(double(user.desert().scenery.tracks.size()), 55 / 0.68, 2);
        user.trigger("undo");
        QVERIFY(user.desert().scenery.tracks.size() == 0 && user.desert().scenery.props.size() == 12);
        user.trigger("undo");
        QVERIFY(user.desert().scenery.props.empty());
    }
};

QTEST_MAIN(ObjectsTest)
#include "objects_test.moc"
