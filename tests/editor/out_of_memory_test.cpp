#include "core/io/export/export.h"
#include "core/io/import/import_layer.h"
#include "editor/document/autosave.h"
#include "editor/document/comparison.h"
#include "editor/document/exporter.h"
#include "editor/document/object_session.h"
#include "editor/document/path_session.h"
#include "editor/document/timeline.h"
#include "tests/editor/document_driver.h"
#include "tests/editor/shortage.h"
#include "tests/support/checks.h"

#include <QDir>

using namespace khamsin;
using namespace khamsin::test;

namespace {

Desert oasis() {
    Desert desert = sandSheet({160, 128}, 1, 3, settingsWith({{"dunes.size", 30}}));
    applyEdit(desert, {"noise", {{"size", 40}}});
    applyEdit(desert, {"road", {{"name", "Road"}, {"points", "10,10;150,100"}}});
    applyEdit(desert, {"brush", {{"layer", "springs"}, {"path", "40,90"}}});
    applyEdit(desert, {"brush", {{"layer", "freeze"}, {"path", "120,30"}, {"size", 20}}});
    desert.scenery.tracks.add({0, 20, 60, 0, 0.3F, 0.1F, 0.02F, desert.layer(Layer::Sand)[60][20]});
    takeMilestone(desert, "First");
    return desert;
}

/// Someone with one step to undo, who notes what they are told.
class Artist : public DocumentDriver {
public:
    explicit Artist(UndoBudget budget = {}) : DocumentDriver(oasis(), budget), opened(hash()) {
        const auto note = [this](const QString& message) {
            if (message.contains("not enough memory"))
                told << message;
        };
        QObject::connect(&document, &Document::failed, &document, [this](const QString& message) { told << message; });
        QObject::connect(&document, &Document::noted, &document, note);
        QObject::connect(&tools, &ToolSession::reported, &document, note);
        paint({}, {{50, 50}});
        rest();
    }

    void use(const Edit& edit) {
        tools.apply(edit);
        rest();
        tools.accept();
    }

    void exportTo(const ExportTarget& target) {
        exporter_->start(target, {}, [](const QStringList&) {});
        QVERIFY(QTest::qWaitFor([&] { return !exporter_->isBusy(); }, 60000));
    }

    const QByteArray opened;
    QStringList told;

private:
    Exporter* exporter_ = new Exporter(document, &document);
};

using Act = std::function<void(Artist&)>;

/// What a failure may leave.
enum class Outcome {
    AllOrNothing,
    SomeSteps,    ///< The sand has blown, but not as far as it was to.
    AnotherDesert ///< Or the old one, as it was.
};

void addAct(const char* name, const Act& act, Outcome outcome = Outcome::AllOrNothing) {
    QTest::addRow("%s, one refusal", name) << act << outcome << false;
    QTest::addRow("%s, lasting", name) << act << outcome << true;
}

/// The document can be saved as it is while no large allocation succeeds.
void checkThatItSaves(Artist& user) {
    const QByteArray hash = user.hash();
    const QString path = user.folder.filePath("saved.khamsin");
    {
        const Shortage shortage(0, true);
        user.document.save(path);
        user.rest();
    }
    QCOMPARE(hashOf(loadProject(path)), hash);
    QFile::remove(path);
}

} // namespace

class OutOfMemoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void itIsToldAndNothingIsLost_data() {
        QTest::addColumn<Act>("act");
        QTest::addColumn<Outcome>("outcome");
        QTest::addColumn<bool>("lasting");
        for (const Edit& edit : std::vector<Edit>{{"craters", {{"at", "80,60"}, {"max-diameter", 30}}},
                                                  {"rain", {{"drops", 500}}},
                                                  {"sand", {}},
                                                  {"resample", {{"size", 200}}}})
            addAct(qPrintable(edit.tool), [edit](Artist& user) { user.use(edit); });
        for (const Layer layer : {Layer::Bedrock, Layer::Sand, Layer::Mask})
            addAct(qPrintable("stroke of " + infoOf(layer).key), [layer](Artist& user) {
                user.paint({.layer = layer, .file = {}, .path = {}}, {{30, 40}, {50, 50}, {70, 60}});
            });
        addAct("object", [](Artist& user) { ObjectSession(user.document).add({{"at", "60,70"}}); });
        addAct("grow", [](Artist& user) { user.document.growDunes(); });
        addAct("step", [](Artist& user) { user.document.step(); }, Outcome::SomeSteps);
        addAct("fast-forward", [](Artist& user) { user.document.fastForward(20); }, Outcome::SomeSteps);
        addAct(
            "new", [](Artist& user) { user.document.create(findPreset("blank"), {GridSize{96, 96}}, false); },
            Outcome::AnotherDesert);
        addAct(
            "open", [](Artist& user) { user.document.open(user.folder.filePath("a.khamsin")); },
            Outcome::AnotherDesert);
        addAct("import", [](Artist& user) {
            const QString path = user.folder.filePath("in.r32");
            writeFile(path, QByteArray(4 * 100 * 100, 0x40));
            user.document.edit("Import", layersWrittenByImport(Layer::Bedrock, {}), [path](Desert& desert) {
                placeImport(desert, readImport(path, infoOf(Layer::Bedrock)), {});
                return true;
            });
        });
        addAct("export", [](Artist& user) { user.exportTo({user.folder.filePath("out.png")}); });
        addAct("go back", [](Artist& user) {
            Timeline timeline(user.document);
            std::shared_ptr<const Milestone> first;
            user.rest([&](Desert& desert) { first = desert.milestones.front(); });
            timeline.goBackTo(first);
        });
    }

    /// Memory runs out at the first large allocation, then at a later one, and so on until the act needs no more.
    void itIsToldAndNothingIsLost() {
        QFETCH(Act, act);
        QFETCH(Outcome, outcome);
        QFETCH(bool, lasting);
        std::optional<Artist> user(std::in_place);
        const QByteArray before = user->hash();
        act(*user);
        const QByteArray after = user->hash();
        QCOMPARE(user->told, QStringList());
        int failures = 0;
        for (int granted = 0;; granted += 1 + granted / 4) {
            user.emplace();
            std::optional<Shortage> shortage(std::in_place, granted, lasting);
            act(*user);
            user->rest();
            const bool refused = Shortage::hasRefused();
            shortage.reset();
            const QByteArray now = user->hash();
            if (!refused) {
                QCOMPARE(now, after);
                break;
            }
            failures += user->told.isEmpty() ? 0 : 1;
            QVERIFY2(now == after || !user->told.isEmpty(), qPrintable(QString("untold, at %1").arg(granted)));
            for (const QString& message : user->told)
                VERIFY_CONTAINS(message, "not enough memory");
            QVERIFY2(now == before || now == after || outcome == Outcome::SomeSteps,
                     qPrintable(QString("half done, at %1").arg(granted)));
            QVERIFY(!user->document.isPlaying());
            checkThatItSaves(*user);
            if (outcome == Outcome::AnotherDesert && now == after)
                continue;
            user->document.goTo(0);
            QCOMPARE(user->hash(), user->opened);
            // Nothing that was half worked out is left to spoil a second try.
            user->document.goTo(1);
            act(*user);
            QCOMPARE(user->hash(), after);
        }
        QVERIFY(failures > 0);
    }

    void playingPausesAndTheViewCatchesUpByItself() {
        Artist user;
        const QByteArray before = user.hash();
        user.document.worker().setStepsPerSecond(1e6);
        user.document.setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(user.document.worker().stepsTaken() > 0, 60000);
        {
            const Shortage shortage(0, true);
            user.document.setSetting("wind.speed", 21);
            QTRY_VERIFY_WITH_TIMEOUT(!user.document.isPlaying(), 60000);
            user.rest();
            QVERIFY(user.document.snapshot()->settings.wind.speed != 21);
            QCOMPARE(user.told.filter("view is out of date").size(), 1);
        }
        QTRY_VERIFY_WITH_TIMEOUT(user.document.snapshot()->settings.wind.speed == 21, 60000);
        user.document.goTo(1);
        QCOMPARE(user.hash(), before);
    }

    void undoNeedsNoMemory() {
        Artist user;
        user.use({"resample", {{"size", 200}}});
        user.document.fastForward(5);
        user.rest();
        {
            const Shortage shortage(0, true);
            user.document.goTo(0);
            user.rest();
        }
        QCOMPARE(user.hash(), user.opened);
    }

    void aStepThatCannotBeReadBackFromTheDiskStopsTheUndoThere() {
        Artist user({.memory = 0});
        PathSession paths(user.document);
        user.rest();
        user.document.setSetting("wind.speed", 21);
        paths.place(EarthworkKind::Road, "Road", {{"width", 12}});
        user.use({"rescale", {{"horizontal", 2}}});
        const QByteArray rescaled = user.hash();
        user.paint({}, {{90, 90}});
        const QByteArray last = user.hash();
        {
            const Shortage shortage(0, true);
            user.document.goTo(0);
            user.rest();
        }
        QCOMPARE(user.hash(), rescaled);
        QCOMPARE(user.document.undoText(), "Rescale");
        QVERIFY(user.document.settings().wind.speed == 21 && !user.told.isEmpty());
        user.document.goTo(0);
        QCOMPARE(user.hash(), user.opened);
        user.document.goTo(5);
        QCOMPARE(user.hash(), last);
    }

    void snapshotsAreNeitherTakenNorCompared() {
        Artist user;
        Timeline timeline(user.document);
        Comparison comparison(user.document);
        timeline.take({});
        user.paint({}, {{90, 90}});
        const QByteArray before = user.hash();
        {
            const Shortage shortage(0, true);
            timeline.take({});
            user.rest();
            for (const auto& east : {timeline.milestones().back(), {}}) {
                user.told.clear();
                comparison.begin(timeline.milestones().front(), east);
                QTRY_VERIFY_WITH_TIMEOUT(!comparison.isOn(), 60000);
                QVERIFY(user.told.contains("There is not enough memory for that."));
            }
        }
        QCOMPARE(user.hash(), before);
    }

    void aFailedAutosaveIsToldAndTriedAgain() {
        Artist user;
        const auto* autosave = new Autosave(user.document, &user.document);
        const QByteArray before = user.hash();
        {
            const Shortage shortage(0, true);
            autosave->findChild<QTimer*>()->start(0);
            QTRY_VERIFY_WITH_TIMEOUT(!user.told.filter("Autosave failed").isEmpty(), 60000);
        }
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        const auto isCopy = [&](const QFileInfo& file) { return hashOf(loadProject(file.filePath())) == before; };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(folder.entryInfoList({"*.khamsin"}), isCopy), 60000);
    }
};

QTEST_GUILESS_MAIN(OutOfMemoryTest)
#include "out_of_memory_test.moc"
