#include "core/io/export/export.h"
#include "core/operations/presets.h"
#include "core/simulation/motion.h"
#include "core/simulation/simulation.h"
#include "core/support/random.h"
#include "core/tracks/imprint.h"
#include "core/tracks/marking.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

#include <QTemporaryDir>

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr GridSize size{33, 33};

Desert walkedOn(const Grid& sand, const ParameterValues& values = {}) {
    Desert desert(size, 1);
    desert.laySand(sand);
    return after(desert, {"tracks", with({{"points", "2,16;30,16"}}, values)});
}

Track randomTrack(int number) {
    Track track = usualTrack(TrackKind::Hoof, {5000.0 * randomUnit({number, 0}), 300.0 * randomUnit({number, 1})}, 0);
    track.born = number;
    track.length = number % 997 == 0 ? 40 : track.length;
    return track;
}

} // namespace

class TracksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theIndexFindsWhatASearchOfThemAllDoes() {
        Tracks tracks;
        for (int i = 0; i < 400000; ++i)
            tracks.add(randomTrack(i));
        const std::vector<Track> all = tracks.all();
        for (int trial = 0; trial < 40; ++trial) {
            const Point middle = randomTrack(-trial).at();
            const double half = trial == 0 ? 9000 : 60 * randomUnit({trial});
            std::vector<Track> found;
            tracks.query(middle, half, 0, found);
            std::ranges::sort(found, {}, &Track::born);
            std::vector<Track> expected;
            std::ranges::copy_if(all, std::back_inserter(expected), [&](const Track& track) {
                return std::max(std::abs(track.east - middle.east), std::abs(track.south - middle.south)) <=
                       half + track.reach();
            });
            QVERIFY(found == expected);
        }
    }

    void theRingDropsTheOldestAndStopsGrowing() {
        Tracks tracks;
        int added = 0;
        const auto fill = [&] {
            for (std::size_t i = 0; i < Tracks::capacity; ++i)
                tracks.add(randomTrack(added++));
            return tracks.bytes();
        };
        const std::size_t full = fill();
        fill();
        QCOMPARE(fill(), full);
        QCOMPARE(tracks.size(), Tracks::capacity);
        QCOMPARE(tracks.all().front().born, added - double(Tracks::capacity));
    }

    void aQueryRemovesTheOldOnesThatItMeets() {
        Tracks tracks;
        for (const auto& [born, east] : {std::pair{0, 10.0}, {1, 500}, {50, 10}}) {
            Track track = usualTrack(TrackKind::Hoof, {east, 10}, 0);
            track.born = born;
            tracks.add(track);
        }
        std::vector<Track> found;
        tracks.query({10, 10}, 5, 20, found);
        QVERIFY(found.size() == 1 && found[0].born == 50 && tracks.size() == 2);
    }

    void footprintsAlternateAndAreFinerThanTheGrid() {
        const Desert desert = walkedOn(Grid(size, 1));
        const std::vector<Track> prints = desert.scenery.tracks.all();
        QCOMPARE(prints.size(), std::size_t(28 / 0.68));
        for (std::size_t i = 0; i < prints.size(); ++i)
            QVERIFY(i % 2 == 0 ? prints[i].kind == TrackKind::LeftFoot && prints[i].south < 16
                               : prints[i].kind == TrackKind::RightFoot && prints[i].south > 16);
        const Grid close =
            imprintOf(std::span(prints).first(1), {prints[0].at() - Point{0.5, 0.5}, {0.01, 0.01}, {101, 101}}, 0, 100);
        VERIFY_NEAR(rangeOf(close).max, prints[0].depth, 1e-3);
        QVERIFY(rangeOf(close).min < 0 && close[50][60] > 0.02 && close[60][50] <= 0);
        QVERIFY(desert.layer(Layer::Sand) == Grid(size, 1));
    }

    void tracksAreNoDeeperThanTheSand() {
        const Desert desert = walkedOn(gridOf(size, [](int x, int) { return x < 16 ? 0.01 : 0; }), {{"kind", "tyres"}});
        QVERIFY(std::ranges::all_of(desert.scenery.tracks.all(),
                                    [](const Track& track) { return track.east < 16 && track.depth <= 0.01F; }));
        QCOMPARE(rangeOf(imprintOf(desert, Grid({1025, 1025}, 0.004F))).max, 0.004F);
        VERIFY_CONTAINS(notesFrom(Desert(size, 1), {"tracks", {{"points", "2,16;30,16"}}}), "no sand");
    }

    void tracksFadeAndGo() {
        Desert desert = walkedOn(Grid(size, 1));
        const auto deepest = [&] { return rangeOf(imprintOf(desert, Grid({1025, 1025}, 1))).max; };
        const float fresh = deepest();
        passTime(desert, 900);
        VERIFY_NEAR(deepest() / fresh, 0.5, 0.001);
        Desert lasting = desert;
        passTime(desert, 901);
        QCOMPARE(desert.scenery.tracks.size(), 0);
        lasting.setSettings(settingsWith({{"tracks.lifetime", "none"}}));
        passTime(lasting, 1e6);
        QCOMPARE(lasting.scenery.tracks.size(), 41);
    }

    void tracksGoWhereMuchSandHasMovedOrTheyAreRubbedOut() {
        Desert desert = walkedOn(Grid(size, 1));
        const auto allWestOf = [&](float east) {
            return desert.scenery.tracks.size() > 5 &&
                   std::ranges::all_of(desert.scenery.tracks.all(),
                                       [=](const Track& track) { return track.east < east; });
        };
        desert.replace(Layer::Sand, gridOf(size, [](int x, int) { return x < 20 ? 1.05 : 2; }));
        passTime(desert, 1);
        QVERIFY(allWestOf(20));
        applyEdit(desert, {"tracks", {{"kind", "erase"}, {"points", "16,0;16,32"}, {"spread", 10}}});
        QVERIFY(allWestOf(11));
        desert.setSettings(settingsWith({{"sand.supply", 0}}));
        Simulation(desert).run(640);
        QCOMPARE(desert.scenery.tracks.size(), 0);
    }

    void anExportLeavesThemOutUnlessItIsAsked() {
        const QTemporaryDir folder;
        const Desert desert = walkedOn(Grid(size, 1), {{"kind", "drag"}});
        const auto volumeLost = [&](TrackExport tracks, int side) {
            exportDesert(desert, {.path = folder.filePath("a.r32"), .width = side, .tracks = tracks});
            const QByteArray bytes = contentsOf(folder.filePath("a.r32"));
            double sum = 0;
            for (const float height : std::span(reinterpret_cast<const float*>(bytes.constData()), bytes.size() / 4))
                sum += std::max(1.0 - height, 0.0);
            return sum * std::pow(32.0 / (side - 1), 2);
        };
        VERIFY_NEAR(volumeLost(TrackExport::Omit, 33), 0, 1e-6);
        // A groove 28 m long, 45 cm wide and 5 cm deep, with sloping sides.
        VERIFY_NEAR(volumeLost(TrackExport::Bake, 1025), 0.36, 0.06);
        VERIFY_NEAR(volumeLost(TrackExport::Bake, 33), 0.36, 0.06);
        exportDesert(desert, {.path = folder.filePath("out"), .engine = EngineKind::Unity});
        QVERIFY(!QFile::exists(folder.filePath("out/tracks.png")));
        exportDesert(desert,
                     {.path = folder.filePath("out"), .engine = EngineKind::Unity, .tracks = TrackExport::Mask});
        QVERIFY(QFile::exists(folder.filePath("out/tracks.png")));
        const Grid mask = layerOf(desert, "tracks", Green::Up, GridSize{513, 513}).front();
        QVERIFY(mask[256][200] > 0.9 && mask[200][200] == 0);
    }

    void theRuinsHaveHalfBuriedStoneTumbleweedsAndATrail() {
        const Desert ruins = makeDesert(findPreset("ruins"));
        const Footing ground{ruins.map(), ruins.layer(Layer::Bedrock), ruins.layer(Layer::Sand)};
        for (const Prop& prop : ruins.scenery.props)
            if (prop.shape == Shape::Wall || prop.shape == Shape::Column)
                VERIFY_BETWEEN(sinkDepthOf(prop, ground) / prop.height(), 0.19, 0.9);
        for (const Shape shape : {Shape::Wall, Shape::Column, Shape::Tumbleweed})
            QVERIFY(std::ranges::count(ruins.scenery.props, shape, &Prop::shape) >= 5);
        QVERIFY(ruins.scenery.tracks.size() > 2000);
    }
};

QTEST_GUILESS_MAIN(TracksTest)
#include "tracks_test.moc"
