// The landforms that the wind makes of rock and against it, each by what defines it.
#include "core/simulation/simulation.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

using Section = std::vector<float>;

/// The values along the wind from 250 m before a place to 250 m after it.
Section sectionThrough(const Desert& desert, const Grid& values, double x, double y) {
    const Vector2 wind = downwind(desert.settings().wind.from);
    Section section;
    for (int i = -250; i <= 250; ++i)
        section.push_back(interpolate(values, x + i * double(wind.east), y + i * double(wind.south), Edges::Open));
    return section;
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// The sand before the first face in a section, as shares of that face's height.
struct Windward {
    Windward(const Section& rock, const Section& sand) {
        const double tall = std::ranges::max(rock) - rock.front();
        const auto middle =
            std::ranges::find_if(rock, [&](float at) { return at > rock.front() + tall / 2; }) - rock.begin();
        const auto crest = std::max_element(sand.begin(), sand.begin() + middle);
        height = *crest / tall;
        gap = double(std::count_if(crest, sand.begin() + middle, [&](float at) { return at < 0.1 * *crest; })) / tall;
    }

    double height;
    double gap;
};

} // namespace

class DuneObstaclesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEchoDuneStandsOffFromItsCliffAsTsoarFound() {
        const Desert desert = grown("echo");
        std::vector<double> heights, gaps;
        for (int x = 60; x < 600; x += 10) {
            const Windward dune(sectionThrough(desert, desert.layer(Layer::Bedrock), x, 300),
                                sectionThrough(desert, desert.layer(Layer::Sand), x, 300));
            heights.push_back(dune.height);
            gaps.push_back(dune.gap);
        }
        qInfo("height %.2f, gap %.2f", medianOf(heights), medianOf(gaps));
        VERIFY_NEAR(medianOf(heights), 0.33, 0.1);
        VERIFY_NEAR(medianOf(gaps), 0.3, 0.12);
    }

    void sandLeansOnAFaceUnder50DegreesAndStandsOffFromASteeperOne() {
        for (const double angle : {35, 45, 70, 85}) {
            Desert desert({400, 32}, 1);
            desert.setSettings(settingsWith({{"sand.supply", 0.25}, {"wind.terrain", 0}, {"wind.gusts", 0}}));
            desert.replace(Layer::Bedrock, gridOf({400, 32}, [&](int x, int) {
                               return std::clamp(slopeOf(angle) * double(x - 200), 0.0, 40.0);
                           }));
            Simulation(desert).run(4000);
            const float atTheFoot = desert.layer(Layer::Sand)[16][198];
            qInfo("%.0f: %.1f m of %.1f", angle, atTheFoot, rangeOf(desert.layer(Layer::Sand)).max);
            VERIFY_NEAR(atTheFoot / rangeOf(desert.layer(Layer::Sand)).max, angle < 50 ? 1 : 0, 0.2);
        }
    }

    void sandClimbsARidgeAndFallsAtReposeBehindIt() {
        const Desert desert = grown("climbing");
        const Grid height = desert.height();
        std::vector<double> climbed, fallen, faces;
        for (int y = 60; y < 600; y += 10) {
            const Section rock = sectionThrough(desert, desert.layer(Layer::Bedrock), 320, y);
            const Section surface = sectionThrough(desert, height, 320, y);
            const auto summit = std::size_t(std::ranges::max_element(rock) - rock.begin());
            std::array<double, 2> reached{};
            double face = 0;
            for (std::size_t i = 0; i + 4 < rock.size(); ++i) {
                if (surface[i] < rock[i] + 0.5)
                    continue;
                double& side = reached.at(i < summit ? 0 : 1);
                side = std::max<double>(side, surface[i] / rock[summit]);
                face = i > summit ? std::max(face, (surface[i] - surface[i + 4]) / 4.0) : 0;
            }
            climbed.push_back(reached[0]);
            fallen.push_back(reached[1]);
            faces.push_back(degrees(std::atan(face)));
        }
        qInfo("climbed %.2f, falls from %.2f at %.1f", medianOf(climbed), medianOf(fallen), medianOf(faces));
        QVERIFY(medianOf(climbed) > 0.7 && medianOf(fallen) > 0.7);
        VERIFY_BETWEEN(medianOf(faces), 29, 34);
    }

    void aLeeDuneTapersAwayBehindEachButte() {
        const Desert desert = grown("lee");
        const Grid& sand = desert.layer(Layer::Sand);
        for (const QPoint butte : {QPoint(130, 170), QPoint(170, 490), QPoint(330, 335)}) {
            const auto across = [&](int behind) {
                return gridOf({1, 81}, [&](int, int y) { return sand[butte.y() - 40 + y][butte.x() + behind]; });
            };
            int length = 0;
            while (rangeOf(across(60 + length)).max > 0.5)
                ++length;
            const Grid root = across(70);
            const int width = countOf(root.size(), [&](int, int y) { return root[y][0] > 0.5; });
            qInfo("%d long, %d wide, %.1f high", length, width, rangeOf(root).max);
            VERIFY_BETWEEN(length, 3 * width, 250);
            QVERIFY(root[40][0] > 0.7 * rangeOf(root).max && root[0][0] < 0.1 && root[80][0] < 0.1);
            VERIFY_BETWEEN(rangeOf(across(60 + 3 * length / 4)).max / rangeOf(root).max, 0.1, 0.7);
        }
    }

    void yardangsAreLongAlongTheWindWithBluntHeads() {
        const Desert desert = grown("yardangs");
        const Grid& rock = desert.layer(Layer::Bedrock);
        const Vector2 wind = downwind(desert.settings().wind.from);
        std::vector<double> aspects, heads, heights;
        for (int y = 60; y < rock.height() - 60; ++y) {
            for (int x = 60; x < rock.width() - 120; ++x) {
                if (desert.layer(Layer::Hardness)[y][x] < 0.8 || (x + y) % 7 != 0)
                    continue;
                const auto at = [&](double along, double aside) {
                    return interpolate(rock, x + along * wind.east - aside * wind.south,
                                       y + along * wind.south + aside * wind.east, Edges::Open);
                };
                float floor = rock[y][x];
                for (int aside = -30; aside <= 30; ++aside)
                    floor = std::min(floor, at(0, aside));
                const auto reach = [&](int along, int aside) {
                    int cells = 0;
                    while (cells < 200 && at(cells * along, cells * aside) > (rock[y][x] + floor) / 2)
                        ++cells;
                    return double(cells);
                };
                heights.push_back(rock[y][x] - floor);
                aspects.push_back((reach(1, 0) + reach(-1, 0)) / (reach(0, 1) + reach(0, -1)));
                heads.push_back(reach(-1, 0) / (reach(1, 0) + reach(-1, 0)));
            }
        }
        qInfo("%.1f m high, %.1f : 1, head %.2f", medianOf(heights), medianOf(aspects), medianOf(heads));
        QVERIFY(medianOf(heights) > 8);
        VERIFY_BETWEEN(medianOf(aspects), 3, 10);
        VERIFY_BETWEEN(medianOf(heads), 0, 0.25);
    }
};

QTEST_GUILESS_MAIN(DuneObstaclesTest)
#include "dune_obstacles_test.moc"
