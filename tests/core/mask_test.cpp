#include "core/support/angles.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

using namespace khamsin;
using namespace khamsin::test;

namespace {

constexpr MapGeometry strip{{101, 16}, 1};

Desert ramp() {
    return rockOf(strip, [](Point place) { return place.east; });
}

Edit heights(double lowest, double highest, const QString& combine = "replace") {
    return {"mask", {{"lowest", lowest}, {"highest", highest}, {"height-feather", 0}, {"combine", combine}}};
}

bool isOpenWhere(const Desert& desert, const std::function<bool(int x)>& open) {
    return desert.layer(Layer::Mask) == gridOf(strip.size, [&](int x, int) { return open(x); });
}

} // namespace

class MaskTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itOpensARangeOfHeights() {
        QVERIFY(isOpenWhere(after(ramp(), heights(20, 60)), [](int x) { return x >= 20 && x <= 60; }));
        QVERIFY(after(ramp(), heights(60, 20)) == after(ramp(), heights(20, 60)));
        const Grid feathered = after(ramp(), {"mask", {{"lowest", 40}, {"height-feather", 10}}}).layer(Layer::Mask);
        QVERIFY(feathered[2][30] == 0 && feathered[2][35] == 0.5F && feathered[2][40] == 1);
        VERIFY_CONTAINS(notesFrom(ramp(), heights(200, 300)), "protects the whole map");
    }

    void itOpensARangeOfSlopes() {
        // The slope at sample x is x / 50.
        const Desert bowl = rockOf({strip.size, 3}, [](Point place) { return place.east * place.east / 300; });
        const Edit edit{"mask", {{"action", "slope"}, {"gentlest", 30}, {"steepest", 50}, {"slope-feather", 0}}};
        QVERIFY(isOpenWhere(after(bowl, edit), [](int x) { return x > 50 * slopeOf(30) && x < 50 * slopeOf(50); }));
    }

    void rangesCombine() {
        const Desert first = after(ramp(), heights(20, 60, "add"));
        QVERIFY(isOpenWhere(first, [](int x) { return x >= 20 && x <= 60; }));
        QVERIFY(isOpenWhere(after(first, heights(50, 80)), [](int x) { return x >= 50 && x <= 80; }));
        QVERIFY(isOpenWhere(after(first, heights(50, 80, "add")), [](int x) { return x >= 20 && x <= 80; }));
        QVERIFY(isOpenWhere(after(first, heights(50, 80, "subtract")), [](int x) { return x >= 20 && x < 50; }));
        QVERIFY(isOpenWhere(after(first, heights(50, 80, "intersect")), [](int x) { return x >= 50 && x <= 60; }));
    }

    void itInvertsAndClears() {
        const Desert masked = after(ramp(), heights(20, 60));
        QVERIFY(isOpenWhere(after(masked, {"mask", {{"action", "invert"}}}), [](int x) { return x < 20 || x > 60; }));
        QVERIFY(after(masked, {"mask", {{"action", "clear"}}}) == ramp());
    }

    void aBlurSoftensOnlyTheBorder() {
        for (const double radius : {4.0, 10.0}) {
            const Desert desert =
                after(after(ramp(), heights(50, 100)), {"mask", {{"action", "blur"}, {"radius", radius}}});
            const Grid& mask = desert.layer(Layer::Mask);
            const Grid expected = gridOf(
                strip.size, [&](int x, int) { return std::erfc((49.5 - x) / (radius / 2) / std::numbers::sqrt2) / 2; });
            VERIFY_BETWEEN(largestDifference(mask, expected), 0, 0.02);
            QVERIFY(mask[8][20] == 0 && mask[8][80] == 1);
        }
    }
};

QTEST_GUILESS_MAIN(MaskTest)
#include "mask_test.moc"
