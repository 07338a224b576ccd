#include "tests/editor/document_driver.h"
#include "tests/support/checks.h"

#include <QRandomGenerator>
#include <QSemaphore>
#include <QSignalSpy>

using namespace khamsin;
using namespace khamsin::test;

namespace {

Desert roughSheet(int seed) {
    Desert desert = sandSheet({150, 100}, 1, 3, seed % 2 == 0 ? wrapping() : Settings(), seed);
    applyEdit(desert, {"noise", {{"size", 40}, {"seed", seed}}});
    return desert;
}

/// Someone who edits at random.
class Dabbler : public DocumentDriver {
public:
    Dabbler(int seed, UndoBudget budget) : DocumentDriver(roughSheet(seed), budget), random_(seed) {}

    void edit() {
        const int kind = random_.bounded(20);
        if (kind < 7)
            useTool();
        else if (kind < 14)
            paintAnywhere();
        else if (kind < 16)
            changeSetting();
        else if (kind < 19)
            document.fastForward(1 + random_.bounded(20));
        else
            document.resetSand();
    }

    void paintAnywhere() {
        const Point extent = document.snapshot()->map.extent();
        stroke.begin({.layer = anyOf(allLayers()),
                      .action = BrushAction(random_.bounded(5)),
                      .size = 5 + random_.bounded(80.0),
                      .file = {},
                      .path = {}},
                     "Stroke");
        for (int i = 0; i < 3; ++i)
            stroke.extend({{extent.east * (random_.bounded(1.2) - 0.1), extent.south * random_.bounded(1.0)}});
        stroke.end();
    }

private:
    template <class Items>
    typename Items::value_type anyOf(const Items& items) {
        return items[random_.bounded(int(items.size()))];
    }

    void useTool() {
        const Tool tool = anyOf(khamsin::tools());
        if (tool.subject != Tool::Subject::Layers)
            return;
        const Snapshot& shown = *document.snapshot();
        Edit edit{tool.key, tool.suggest != nullptr ? tool.suggest(shown.map, shown.heights) : ParameterValues()};
        const ParameterValues small{{"drops", 2000},   {"max-diameter", 30},          {"count", 2},
                                    {"vertical", 1.5}, {"crest", "30,20;40,60"},      {"run", "steps"},
                                    {"steps", 20},     {"seed", random_.bounded(100)}};
        for (const Parameter& parameter : tool.parameters)
            if (small.contains(parameter.key))
                edit.values[parameter.key] = small[parameter.key];
        if (tool.key == "resample")
            edit.values["size"] = 100 + random_.bounded(100);
        tools.apply(edit);
        for (int repeats = random_.bounded(3); repeats > 0; --repeats)
            repeats == 1 ? tools.repeat(edit) : tools.apply(edit);
        random_.bounded(6) == 0 ? tools.reset() : tools.accept();
    }

    void changeSetting() {
        const Parameter setting = anyOf(settingsTable().parameters());
        if (!setting.isNumber() && setting.choices.empty())
            return;
        document.setSetting(setting.key, setting.isNumber()
                                             ? QVariant(std::lerp(setting.min, setting.max, random_.bounded(1.0)))
                                             : anyOf(setting.choices).key);
        document.endGesture();
    }

    QRandomGenerator random_;
};

} // namespace

class UndoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }

    void undoAndRedoAreExact_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<bool>("onDisk");
        for (int seed = 1; seed <= 12; ++seed)
            QTest::addRow("seed %d", seed) << seed << (seed > 8);
    }

    void undoAndRedoAreExact() {
        QFETCH(int, seed);
        QFETCH(bool, onDisk);
        Dabbler user(seed, onDisk ? UndoBudget{.memory = 0} : UndoBudget());
        const QSignalSpy failures(&user.document, &Document::failed);
        const History& history = user.document.history();
        std::map<int, QByteArray> hashes{{0, user.hash()}};
        const auto goTo = [&](int index) {
            user.document.goTo(index);
            QCOMPARE(history.index(), index);
            QCOMPARE(user.hash(), hashes[index]);
        };
        for (int edit = 1; edit <= 40; ++edit) {
            const int before = history.index();
            user.edit();
            const QByteArray hash = user.hash();
            if (history.index() == before)
                QCOMPARE(hash, hashes[before]);
            hashes[history.index()] = hash;
            if (edit % 7 == 0)
                goTo(std::max(history.index() - edit % 4, 0));
        }
        QVERIFY(history.count() > 15);
        for (int index = history.count(); index >= 0; --index)
            goTo(index);
        QVERIFY(!user.document.canUndo());
        for (int index = 0; index <= history.count(); ++index)
            goTo(index);
        QCOMPARE(failures.size(), 0);
    }

    void withNoRoomTheOldestStepsBecomePermanent() {
        Dabbler user(1, {.memory = 200000, .disk = 300000});
        const History& history = user.document.history();
        std::vector<QByteArray> hashes{user.hash()};
        for (int stroke = 0; stroke < 30; ++stroke) {
            user.paintAnywhere();
            if (const QByteArray hash = user.hash(); hash != hashes.back())
                hashes.push_back(hash);
        }
        VERIFY_BETWEEN(history.count(), 1, 15);
        user.document.goTo(0);
        QVERIFY(!user.document.canUndo() && user.document.isModified());
        QCOMPARE(user.hash(), hashes[hashes.size() - 1 - history.count()]);
    }

    void anEditThatChangesNothingLeavesRedoAlone() {
        Dabbler user(1, {});
        user.document.setSetting("wind.speed", 20);
        const QByteArray changed = user.hash();
        user.document.undo();
        user.paint({.strength = 0, .file = {}, .path = {}}, {{20, 20}});
        user.hash();
        QVERIFY(!user.document.isModified() && !user.document.canUndo());
        user.document.redo();
        QCOMPARE(user.hash(), changed);
    }

    void aSettingThatIsChangedDuringAnEditIsItsOwnStep() {
        Dabbler user(1, {});
        user.document.growDunes();
        user.document.setSetting("map.edges", "wrap");
        user.hash();
        user.document.undo();
        user.hash();
        QVERIFY(user.document.snapshot()->map.edges == Edges::Open && user.document.snapshot()->clock.step > 0);
        QCOMPARE(user.document.undoText(), "Grow dunes");

        user.tools.apply({"terraces", {}});
        const QByteArray previewed = user.hash();
        user.document.setSetting("wind.speed", 20);
        user.document.undo();
        QVERIFY(user.tools.isPreviewing());
        QCOMPARE(user.hash(), previewed);
    }

    void cancelAndUndoStopOnlyTheRunThatTheyName() {
        Dabbler user(1, {});
        const QByteArray before = user.hash();
        const auto startDownpour = [&] {
            user.tools.apply({"rain", {{"drops", 1e8}, {"size", 1}}});
            QVERIFY(QTest::qWaitFor([&] { return user.document.work() == "Rain"; }, 60000));
        };
        startDownpour();
        user.document.undo();
        QCOMPARE(user.hash(), before);
        QCOMPARE(user.document.history().count(), 0);

        startDownpour();
        user.tools.apply({"terraces", {}});
        user.tools.accept();
        user.document.cancel();
        QVERIFY(user.hash() != before);
        QVERIFY(user.document.history().count() == 1 && user.document.undoText() == "Terraces");
    }

    void cancellingTakesBackAStrokeThatIsHalfPainted() {
        Dabbler user(1, {});
        const QByteArray before = user.hash();
        StrokeSession& stroke = user.stroke;
        stroke.begin({}, "Stroke");
        stroke.extend({{20, 20}});
        QVERIFY(user.hash() != before);
        QSemaphore busy;
        user.document.worker().postUnseen([&](Desert&) { busy.acquire(); });
        stroke.extend({{100, 80}});
        stroke.end();
        const bool shown = QTest::qWaitFor([&] { return user.document.work() == "Stroke"; }, 60000);
        user.document.cancel();
        busy.release();
        QCOMPARE(user.hash(), before);
        QVERIFY(shown && user.document.work().isEmpty() && !user.document.isModified());
    }

    void undoGivesBackRockThatHasWornSinceAbrasionWasTurnedOn() {
        Dabbler dabbler(1, {});
        Document& document = dabbler.document;
        document.worker().post([](Desert& desert) { desert.laySand(Grid(desert.map().size)); });
        const QByteArray before = dabbler.hash();
        const Grid rock = document.snapshot()->height;
        document.worker().setStepsPerSecond(1e6);
        document.setPlaying(true);
        document.setSetting("sand.abrasion", 100);
        QTRY_VERIFY_WITH_TIMEOUT(dabbler.hash() != before && document.snapshot()->heights.min < rangeOf(rock).min - 0.1,
                                 60000);
        dabbler.paintAnywhere();
        document.goTo(0);
        QCOMPARE(dabbler.hash(), before);
    }

    void undoPausesWhenItTurnsAbrasionBackOn() {
        Dabbler dabbler(1, {});
        Document& document = dabbler.document;
        document.setSetting("sand.abrasion", 5);
        document.setPlaying(true);
        document.endGesture();
        document.setSetting("sand.abrasion", 0);
        document.undo();
        QVERIFY(document.settings().sand.abrasion == 5 && !document.isPlaying());
    }

    void tracksCountTowardsTheBudgetAndGoToTheDisk() {
        Desert desert({64, 64}, 1);
        for (int i = 0; i < 100000; ++i)
            desert.scenery.tracks.add({0, float(i % 61), float(i % 59), 0, 0.3F, 0.1F, 0.02F});
        const Tracks before = desert.scenery.tracks;
        const auto first = std::make_shared<Backup>(findTool("tracks"), desert.settings());
        first->keepAll(desert);
        QVERIFY(first->bytes() > 100000 * sizeof(Track));
        desert.scenery.tracks = {};

        UndoStore store({.memory = 1 << 20});
        const auto second = std::make_shared<Backup>(std::vector{Layer::Bedrock}, desert.settings());
        QVERIFY(store.noteUse(first) && store.noteUse(second));
        QCOMPARE(first->bytes(), 0U);
        first->exchange(desert);
        QVERIFY(desert.scenery.tracks == before);
    }

    void aBackupCostsWhatWasTouched() {
        constexpr std::size_t tile = sizeof(float) * Backup::tileSide * Backup::tileSide;
        for (const int side : {256, 2048}) {
            Desert desert({side, side}, 1);
            desert.setSettings(wrapping());
            Backup ofStroke({Layer::Bedrock}, {});
            Stroke({}).extend(desert, {{0, 0}},
                              [&](Layer layer, const Region& region) { ofStroke.keepPart(desert, layer, region); });
            QCOMPARE(ofStroke.bytes(), 4 * tile);

            Backup ofTool({Layer::Bedrock}, {});
            ofTool.keepAll(desert);
            applyEdit(desert, {"craters", {{"at", "160,160"}, {"max-diameter", 40}}});
            ofTool.compact(desert);
            QCOMPARE(ofTool.bytes(), tile);
            ofTool.exchange(desert);
            ofStroke.exchange(desert);
            QVERIFY(desert.layer(Layer::Bedrock) == Grid({side, side}));
        }
    }

    void aSliderThatIsMovedDuringAJobIsUndoneBeforeIt() {
        DocumentDriver user(roughSheet(1), {});
        user.document.editAll("Job", [](Desert& desert) {
            desert.setSettings(settingsWith({{"wind.from", 10}}));
            return true;
        });
        user.document.setSetting("wind.speed", 21);
        user.rest();
        user.document.undo();
        user.rest([](Desert& desert) { QVERIFY(desert.settings() == settingsWith({{"wind.from", 10}})); });
        QCOMPARE(user.document.undoText(), "Job");
    }

    void whatIsDoneBeforeTheWindowHasCaughtUpWithAnUndoIsUndoneWhole() {
        const Desert wearing = sandSheet({64, 64}, 1, 0.3, wrapping({{"sand.abrasion", 1}, {"wind.speed", 15}}));
        DocumentDriver user(wearing, {});
        const QByteArray before = user.hash();
        for (const bool blows : {false, true}) {
            user.document.editAll("Job", [](Desert& desert) {
                desert.setSettings(wrapping());
                return true;
            });
            user.rest();
            user.rest();
            user.document.undo();
            if (blows)
                user.document.fastForward(300);
            else
                user.document.setSetting("wind.speed", 21);
            QVERIFY(user.hash() != before);
            user.document.undo();
            QCOMPARE(user.hash(), before);
            QVERIFY(user.document.settings() == wearing.settings());
        }
    }

    void aRunThatOvertakesAnUndoKeepsNoRockFromAPreview() {
        DocumentDriver user(roughSheet(1), {});
        const QByteArray before = user.hash();
        user.document.editAll("Job", [](Desert&) { return true; });
        user.rest();
        user.document.undo();
        user.tools.apply({"noise", {}});
        user.document.step();
        user.rest();
        user.tools.reset();
        user.document.goTo(0);
        QCOMPARE(user.hash(), before);
    }

    void slowToolsThatWaitTheirTurnCanEachBeCancelled() {
        DocumentDriver user(roughSheet(1), {});
        const QByteArray before = user.hash();
        QSemaphore held;
        user.document.worker().postUnseen([&](Desert&) { held.acquire(); });
        for (const char* tool : {"rain", "gravity"}) {
            user.tools.apply({tool, {}});
            user.tools.accept();
        }
        user.tools.apply({"terraces", {}});
        user.tools.reset();
        QStringList cancelled;
        while (cancelled.size() < 2 && QTest::qWaitFor([&] { return !user.document.work().isEmpty(); }, 10000)) {
            cancelled << user.document.work();
            user.document.cancel();
        }
        held.release();
        QCOMPARE(user.hash(), before);
        QCOMPARE(cancelled, QStringList({findTool("rain").label, findTool("gravity").label}));
    }

    void aBookmarkThatIsAddedDuringASaveIsStillUnsaved() {
        DocumentDriver user(roughSheet(1), {});
        user.document.save(user.folder.filePath("b.khamsin"));
        user.document.setView({{"bookmarks", "Top"}}, true);
        user.rest();
        QVERIFY(user.document.isModified());
        user.document.save(user.folder.filePath("b.khamsin"));
        user.rest();
        QVERIFY(!user.document.isModified());
    }
};

QTEST_GUILESS_MAIN(UndoTest)
#include "undo_test.moc"
