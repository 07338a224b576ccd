// Each kind of dune, by what defines it.
#include "core/grid/region.h"
#include "core/grid/resample.h"
#include "core/operations/presets.h"
#include "core/simulation/mature.h"
#include "core/simulation/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

#include <complex>

using namespace khamsin;
using namespace khamsin::test;

namespace {

/// Degrees between the mean crest and the way that sand drifts, for a drift from this bearing.
double crestAngle(Desert desert, double resultantFrom) {
    Settings settings = desert.settings();
    settings.wind.from = resultantFrom;
    desert.setSettings(settings);
    return 90 - measureDunes(desert).crestSkew;
}

double bareShare(const Desert& desert) {
    const Grid& sand = desert.layer(Layer::Sand);
    return double(countOf(sand.size(), [&](int x, int y) { return sand[y][x] < 0.05; })) / sand.size().samples();
}

/// The one dune on a wrapping map, with its summit in the middle of the grid.
struct LoneDune {
    explicit LoneDune(const Desert& desert) {
        const Grid& all = desert.layer(Layer::Sand);
        for (int y = 0; y < all.height(); ++y)
            for (int x = 0; x < all.width(); ++x)
                if (all[y][x] > height)
                    std::tie(height, summit) = std::pair(all[y][x], QPoint(x, y));
        middle = {all.width() / 2, all.height() / 2};
        sand = cutOut(all, {summit.x() - middle.x(), summit.y() - middle.y(), all.size()}, Edges::Wrap);
        keepOnlyItsOwnSand();
    }

    /// Not what it has shed.
    void keepOnlyItsOwnSand() {
        Grid own(sand.size());
        for (std::vector<QPoint> front{middle}; !front.empty();) {
            const QPoint at = front.back();
            front.pop_back();
            if (!QRect(0, 0, own.width(), own.height()).contains(at) || own[at.y()][at.x()] > 0 ||
                !covers(at.x(), at.y()))
                continue;
            own[at.y()][at.x()] = sand[at.y()][at.x()];
            front.insert(front.end(), {at + QPoint(1, 0), at - QPoint(1, 0), at + QPoint(0, 1), at - QPoint(0, 1)});
        }
        sand = std::move(own);
    }

    bool covers(int x, int y) const { return sand[y][x] > 0.03 * height; }

    int width() const {
        return countOf({1, sand.height()}, [&](int, int y) { return std::ranges::max(sand.row(y)) > 0.03 * height; });
    }

    /// How far east of the middle rows' sand that of the flanks lies, in widths.
    double flankLead() const {
        std::array<double, 2> moment{};
        std::array<double, 2> mass{};
        const int wide = width();
        for (int y = 0; y < sand.height(); ++y) {
            for (int x = 0; x < sand.width(); ++x) {
                const int flank = std::abs(y - middle.y()) > wide / 4 ? 1 : 0;
                moment.at(flank) += covers(x, y) ? x : 0;
                mass.at(flank) += covers(x, y) ? 1 : 0;
            }
        }
        return (moment[1] / mass[1] - moment[0] / mass[0]) / wide;
    }

    /// The part of its outline that goes in and out this many times, over its mean radius; and the bearing of a tip.
    std::pair<double, double> lobes(int count) const {
        std::complex<double> wave;
        double total = 0;
        for (int bearing = 0; bearing < 360; ++bearing) {
            const Vector2 inward = downwind(bearing);
            int reach = 0;
            while (reach < middle.x() - 1 &&
                   covers(middle.x() - int(float(reach) * inward.east), middle.y() - int(float(reach) * inward.south)))
                ++reach;
            wave += std::polar(2.0 * reach, radians(count * bearing));
            total += reach;
        }
        return {std::abs(wave) / total, degrees(std::arg(wave)) / count};
    }

    float height = 0;
    QPoint summit;
    QPoint middle;
    Grid sand;
};

/// From a pile of this radius, on bare rock.
Desert barchan(double radius) {
    Desert desert({512, 256}, 1);
    desert.setSettings(wrapping({{"wind.gusts", 0}, {"dunes.size", 1000}}));
    desert.laySand(
        gridOf({512, 256}, [&](int x, int y) { return std::max(0.0, 0.4 * (radius - std::hypot(x - 80, y - 128))); }));
    Simulation(desert).run(std::llround(2 * radius * radius));
    return desert;
}

} // namespace

class DuneKindsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoWindsSetTheCrestsAsRubinAndHunterFound_data() {
        QTest::addColumn<QString>("rose");
        QTest::addColumn<double>("resultantFrom");
        QTest::addColumn<double>("expected");
        QTest::newRow("60 apart") << "240:10:1,300:10:1" << 270.0 << 90.0;
        QTest::newRow("120 apart") << "210:10:1,330:10:1" << 270.0 << 0.0;
        QTest::newRow("120 apart, off the grid") << "335:16:1,95:16:1" << 35.0 << 0.0;
        QTest::newRow("120 apart, two to one") << "210:10:2,330:10:1" << 240.0 << 42.5;
    }

    void twoWindsSetTheCrestsAsRubinAndHunterFound() {
        QFETCH(QString, rose);
        QFETCH(double, resultantFrom);
        QFETCH(double, expected);
        Desert desert = sandSheet({384, 384}, 1, 7, wrapping({{"wind.regime", "rose"}, {"wind.rose", rose}}));
        Simulation(desert).run(4000);
        qInfo("%.1f", crestAngle(desert, resultantFrom));
        VERIFY_NEAR(crestAngle(desert, resultantFrom), expected, 12);
    }

    void barchansLeadWithTheirHornsAndSmallOnesAreFaster() {
        std::vector<double> heights;
        std::vector<double> fluxes;
        for (const double radius : {22, 54}) {
            Desert desert = barchan(radius);
            const LoneDune dune(desert);
            constexpr int steps = 800;
            Simulation(desert).run(steps);
            const int moved = (LoneDune(desert).summit.x() - dune.summit.x() + 512) % 512;
            heights.push_back(dune.height);
            fluxes.push_back(dune.height * double(moved) / steps);
            qInfo("height %.1f, width %d, speed x height %.3f, lead %.2f", dune.height, dune.width(), fluxes.back(),
                  dune.flankLead());
            VERIFY_BETWEEN(dune.width() / dune.height, 7, 15);
            VERIFY_BETWEEN(dune.flankLead(), 0.1, 2);
        }
        VERIFY_BETWEEN(heights[1] / heights[0], 2.4, 3.5);
        VERIFY_NEAR(fluxes[1] / fluxes[0], 1, 0.25);
    }

    void moreSandJoinsBarchansIntoWavyRidgesAndThenStraightOnes() {
        const Desert barchans = grown("barchans");
        const Desert wavy = grown("barchanoid");
        const Desert straight = grown("erg");
        qInfo("bare %.2f %.2f %.2f, straightness %.2f %.2f %.2f", bareShare(barchans), bareShare(wavy),
              bareShare(straight), measureDunes(barchans).straightness, measureDunes(wavy).straightness,
              measureDunes(straight).straightness);
        QVERIFY(bareShare(barchans) > 0.65 && bareShare(straight) < 0.01);
        VERIFY_BETWEEN(bareShare(wavy), 0.2, 0.55);
        VERIFY_BETWEEN(measureDunes(wavy).straightness, measureDunes(barchans).straightness,
                       measureDunes(straight).straightness - 0.1);
        VERIFY_BETWEEN(crestAngle(wavy, 270), 78, 90);
    }

    void linearDunesRunAlongTheDriftWithBareCorridors() {
        const Desert desert = grown("linear");
        VERIFY_BETWEEN(crestAngle(desert, 270), 0, 12);
        VERIFY_BETWEEN(measureDunes(desert).straightness, 0.8, 1);
        VERIFY_BETWEEN(bareShare(desert), 0.15, 0.6);
    }

    void fiveWindsMakeAStarWithAnArmTowardsEach() {
        const LoneDune dune(grown("star", GridSize{320, 320}));
        const auto [depth, tip] = dune.lobes(5);
        qInfo("lobes %.2f, towards %.0f", depth, tip);
        VERIFY_BETWEEN(depth, 0.1, 1);
        for (const int count : {3, 4, 6, 7})
            QVERIFY(dune.lobes(count).first < depth);
        VERIFY_NEAR(tip, 0, 18);
    }

    void plantsTurnTheArmsOfADuneUpwind() {
        Desert desert = makeDesert(findPreset("parabolic"), {.size = GridSize{640, 210}});
        desert.laySand(gridOf({640, 210}, [&](int x, int y) { return x < 210 ? desert.layer(Layer::Sand)[y][x] : 0; }));
        growDunes(desert);
        qInfo("lead %.2f", LoneDune(desert).flankLead());
        VERIFY_BETWEEN(LoneDune(desert).flankLead(), -3, -0.3);
    }

    void shrubsStandOnMoundsWithTails() {
        const Desert desert = grown("nabkhas");
        const Grid& plants = desert.layer(Layer::Vegetation);
        const Grid& sand = desert.layer(Layer::Sand);
        const double underPlants =
            sumOf(gridOf(sand.size(), [&](int x, int y) { return plants[y][x] * sand[y][x]; })) / sumOf(plants);
        qInfo("%.2f m under plants, %.3f m in all", underPlants, meanOf(sand));
        QVERIFY(underPlants > 8 * meanOf(sand));
        const auto depthAt = [&](int east, int south) {
            return sumOf(gridOf(sand.size(),
                                [&](int x, int y) {
                                    return plants[y][x] * interpolate(sand, x + east, y + south, Edges::Wrap);
                                })) /
                   sumOf(plants);
        };
        constexpr int fiveMetres = 20;
        qInfo("behind %.3f, before %.3f, beside %.3f", depthAt(fiveMetres, 0), depthAt(-fiveMetres, 0),
              depthAt(0, fiveMetres));
        QVERIFY(depthAt(fiveMetres, 0) > depthAt(-fiveMetres, 0) &&
                depthAt(fiveMetres, 0) > 2 * depthAt(0, fiveMetres));
    }

    void smallDunesRideOnLargeOnes() {
        const Desert desert = grown("draa");
        const double broadRelief = reliefOf(blurred(desert.height(), 20, Edges::Wrap));
        const double spacing = measureDunes(desert).spacing;
        qInfo("broad relief %.1f, slip faces %.0f apart", broadRelief, spacing);
        // Dunes of 30 m alone would be under 4 m high, and those of 300 m alone 300 m apart.
        VERIFY_BETWEEN(broadRelief, 15, 45);
        VERIFY_BETWEEN(spacing, 25, 75);
    }
};

QTEST_GUILESS_MAIN(DuneKindsTest)
#include "dune_kinds_test.moc"
