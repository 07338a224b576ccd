#include "editor/viewport/legend.h"
#include "editor/viewport/saved_view.h"
#include "tests/editor/window_test_case.h"

#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>

using namespace khamsin;
using namespace khamsin::test;

class ViewTest : public WindowTestCase {
    Q_OBJECT

    QStringList pictures() const { return QDir(folder_.path()).entryList({"*.png*"}); }

    /// A pile of sand, with no streamlines to get in the way.
    QString projectWith(QVariantMap view = {}, GridSize size = {129, 129}) const {
        Desert desert(size, 1);
        desert.laySand(gridOf(size, [](int x, int y) { return std::max(8 - std::hypot(x - 40, y - 64) / 3, 0.5); }));
        view["streamlines.mode"] = "off";
        desert.view = view;
        return projectOf(desert);
    }

    static QColor colourAt(WindowDriver& user, Point place) {
        return user.window.viewport().grab().toImage().pixelColor(user.pixelOf(place));
    }

    static void orbit(WindowDriver& user) {
        Viewport& view = user.window.viewport();
        QTest::mousePress(&view, Qt::LeftButton, {}, {300, 300});
        QTest::mouseMove(&view, {380, 320});
        QTest::mouseRelease(&view, Qt::LeftButton, {}, {380, 320});
    }

    static void askForPictures(WindowDriver& user, const char* command, const QString& file,
                               const QString& frames = {}) {
        user.trigger(command);
        auto* dialog = WindowDriver::awaitDialog<QDialog>();
        user.type("picture.width", "400");
        user.type("picture.height", "200");
        if (!frames.isEmpty())
            user.type("picture.frames", frames);
        dialog->accept();
        WindowDriver::chooseFile(file);
    }

private Q_SLOTS:
    void init() { emptyFolder(); }

    void theViewAndItsBookmarksAreSavedWithTheProject() {
        Camera marked;
        Camera last;
        {
            WindowDriver user(projectWith());
            const Viewport& view = user.window.viewport();
            user.showTab("View");
            user.type("sun.time", "12");
            orbit(user);
            QVERIFY2(!user.window.document().isModified(), "Looking around is not an edit");
            marked = view.camera();
            user.trigger("addBookmark");
            QVERIFY(user.window.document().isModified());
            user.trigger("addBookmark");
            auto* list = user.window.findChild<QListWidget*>("bookmarks");
            list->item(0)->setText("Crest");
            list->item(1)->setText("Crest");
            QCOMPARE(list->item(1)->text(), "View 2");
            user.click("removeBookmark");
            user.choose("look.palette", "White Sands");
            orbit(user);
            last = view.camera();
            user.trigger("save");
            user.settle();
        }
        WindowDriver user(project_);
        QVERIFY(user.window.viewport().camera() == last && last != marked);
        user.waitFor([&] { return user.shown().sun == sunAt(12) && colourAt(user, {90, 64}).saturation() < 30; });
        const auto* list = user.window.findChild<QListWidget*>("bookmarks");
        QVERIFY(list->count() == 1 && list->item(0)->text() == "Crest");
        user.trigger("mapView");
        user.trigger("bookmark1");
        user.trigger("bookmark2");
        QVERIFY(user.window.viewport().camera() == marked);
        user.waitFor([&] { return !user.window.findChild<QAction*>("mapView")->isChecked(); });
        QVERIFY(!user.window.document().isModified());
    }

    void aBadViewStillOpensAndSaysWhatIsWrong() {
        const auto problemsIn = [](WindowDriver& user) {
            return user.window.findChild<QLabel*>("viewProblems")->text();
        };
        WindowDriver user(projectWith({{"sun.height", 900}, {"camera", "here"}, {"reference.file", path("gone.png")}}));
        user.waitFor([&] { return problemsIn(user).contains("gone.png"); });
        VERIFY_CONTAINS(problemsIn(user), "sun.height");
        QCOMPARE(user.shown().sun, Sun());
        QVERIFY2(user.desert().view.contains("reference.file"), "The picture may only be on a disk that is away");
    }

    void aReferenceImageAndTheFigureGoOnTheGround() {
        QImage green(8, 8, QImage::Format_RGB32);
        green.fill(Qt::green);
        QVERIFY(green.save(path("sketch.png")));
        WindowDriver user(projectWith());
        user.trigger("referenceImage");
        WindowDriver::chooseFile(path("sketch.png"));
        user.waitFor([&] { return colourAt(user, {90, 64}).green() > colourAt(user, {90, 64}).red() + 50; });

        QTest::mouseMove(&user.window.viewport(), user.pixelOf({100, 80}));
        user.waitFor([&] { return user.window.viewport().groundUnderMouse().has_value(); });
        user.trigger("placeFigure");
        QVERIFY((SavedView(user.desert().view).settings.figure.value_or(Point()) - Point{100, 80}).length() < 1);
        user.trigger("standHere");
        QVERIFY(user.window.viewport().camera().eye().distanceToPoint({100, 2.2F, 80}) < 1);
        user.trigger("removeFigure");
        QVERIFY(!SavedView(user.desert().view).settings.figure);
    }

    void theKeyboardMovesTheCamera() {
        WindowDriver user(projectWith());
        Viewport& view = user.window.viewport();
        const Camera start = view.camera();
        QTest::keyClick(&view, Qt::Key_Right);
        QTest::keyClick(&view, Qt::Key_Up);
        QCOMPARE(view.camera().bearing, start.bearing - 5);
        QCOMPARE(view.camera().pitch, start.pitch + 5);
        const QPoint before = user.pixelOf({64, 64});
        QTest::keyClick(&view, Qt::Key_Left, Qt::ShiftModifier);
        QVERIFY(user.pixelOf({64, 64}).x() > before.x() + 20);
        const float far = view.camera().distance;
        QTest::keyClick(&view, Qt::Key_Plus);
        VERIFY_NEAR(view.camera().distance / far, 0.84, 0.03);
    }

    void anAnalysisComesWithItsLegend() {
        WindowDriver user(projectWith());
        const auto* legend = user.window.findChild<Legend*>();
        QVERIFY(!legend->isVisible());
        user.trigger("analysis-sand-depth");
        user.waitFor([&] { return legend->isVisible() && colourAt(user, {100, 100}).hue() > 180; });
        VERIFY_CONTAINS(legend->accessibleDescription(), "Sand depth");
        user.showTab("View");
        user.choose("analysis.show", "Nothing");
        user.waitFor([&] { return !legend->isVisible() && colourAt(user, {100, 100}).hue() < 60; });
    }

    void aCameraAtRestGetsFullQualityEvenWhileTheSandPlays() {
        WindowDriver user(projectWith());
        const Viewport& view = user.window.viewport();
        user.trigger("play");
        orbit(user);
        for (int frame = 0; frame < 3; ++frame) {
            const std::int64_t step = user.shown().clock.step;
            user.waitFor([&] { return view.quality().fine && user.shown().clock.step > step; });
        }
    }

    void aLargeMapIsSharpAroundTheCamera() {
        WindowDriver user(projectWith({}, {4097, 257}));
        Viewport& view = user.window.viewport();
        QVERIFY(user.shown().height.width() < 4097);
        for (const int east : {200, 3900}) {
            view.setCamera(Camera::framing(user.shown(), {0, 40, 1, Point{double(east), 200}, 50}, view.size()));
            user.waitFor([&] {
                const auto& part = user.shown().closeUp;
                return part && part->region.left < east && east < part->region.right();
            });
        }
        user.trigger("step");
        user.waitFor([&] { return user.shown().clock.step == 1 && user.shown().closeUp; });
    }

    void stillsAndTimeLapsesLeaveTheDocumentAlone() {
        WindowDriver user(projectWith());
        const Desert before = user.desert();
        const QSignalSpy notes(&user.window.document(), &Document::noted);
        askForPictures(user, "savePicture", path("still.png"));
        user.waitFor([&] { return notes.size() == 1; });
        const QImage still(path("still.png"));
        QCOMPARE(still.size(), QSize(400, 200));
        VERIFY_BETWEEN(still.pixelColor(200, 100).hue(), 15, 45);

        askForPictures(user, "saveTimeLapse", path("film.png"), "3");
        user.waitFor([&] { return notes.size() == 2; });
        QCOMPARE(pictures(), (QStringList{"film-0001.png", "film-0002.png", "film-0003.png", "still.png"}));
        QVERIFY(QImage(path("film-0001.png")) == still && QImage(path("film-0003.png")) != still);
        QVERIFY(user.desert() == before && !user.window.document().isModified());

        user.showTab("View");
        user.choose("look.palette", "White Sands");
        user.waitFor([&] { return colourAt(user, {90, 64}).saturation() < 30; });
    }

    void aTimeLapseCanBeCancelledAndAsksBeforeItReplaces() {
        WindowDriver user(projectWith());
        const QSignalSpy notes(&user.window.document(), &Document::noted);
        askForPictures(user, "saveTimeLapse", path("film.png"), "9000");
        user.waitFor([&] { return QFile::exists(path("film-0002.png")); });
        QTest::keyClick(user.window.findChild<QDialog*>("pictureProgress"), Qt::Key_Escape);
        user.waitFor([&] { return notes.size() == 1; });
        VERIFY_CONTAINS(notes[0][0].toString(), "cancelled");
        for (const QString& name : pictures())
            QCOMPARE(QImage(path(name)).size(), QSize(400, 200));

        askForPictures(user, "saveTimeLapse", path("film.png"), "9000");
        VERIFY_CONTAINS(WindowDriver::answer(QMessageBox::Yes), "film-0001.png");
        // The window goes while it draws.
        user.waitFor([&] { return user.window.findChild<QDialog*>("pictureProgress") != nullptr; });
    }
};

QTEST_MAIN(ViewTest)
#include "view_test.moc"
