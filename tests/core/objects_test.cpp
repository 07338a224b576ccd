#include "core/io/export/export.h"
#include "core/io/import/prop_mesh.h"
#include "core/io/project_file.h"
#include "core/objects/shapes.h"
#include "core/objects/sinking.h"
#include "core/simulation/motion.h"
#include "core/simulation/simulation.h"
#include "core/tracks/imprint.h"
#include "tests/support/checks.h"
#include "tests/support/dune_measures.h"
#include "tests/support/scenes.h"
#include "tests/support/tool_trials.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QQuaternion>
#include <QTemporaryDir>

using namespace khamsin;
using namespace khamsin::test;

namespace {

Desert sandOf(double depth, const ParameterValues& settings = {}, GridSize size = {129, 129}) {
    Desert desert(size, 1);
    desert.setSettings(settingsWith(settings));
    desert.laySand(Grid(size, float(depth)));
    return desert;
}

Footing footingOf(const Desert& desert) {
    return {desert.map(), desert.layer(Layer::Bedrock), desert.layer(Layer::Sand)};
}

const Prop& lastOf(const Desert& desert) {
    return desert.scenery.props.back();
}

double depthOf(const Desert& desert) {
    return sinkDepthOf(lastOf(desert), footingOf(desert));
}

const ParameterValues halfAsDense{{"shape", "box"}, {"size", 2}, {"density", 800}, {"at", "64,64"}};

} // namespace

class ObjectsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void objectsSinkAsArchimedesSays() {
        const auto sunk = [](const Desert& desert, const ParameterValues& changes) {
            return depthOf(after(desert, {"object", with(halfAsDense, changes)}));
        };
        VERIFY_NEAR(sunk(sandOf(10), {}), 1, 1e-6);
        VERIFY_NEAR(sunk(sandOf(10), {{"density", 400}}), 0.5, 1e-6);
        VERIFY_NEAR(sunk(sandOf(10, {{"objects.buoyancy", 2}}), {}), 0.5, 1e-6);
        VERIFY_NEAR(sunk(sandOf(10, {{"sand.density", 2000}}), {}), 0.8, 1e-6);
        VERIFY_NEAR(sunk(sandOf(0.3), {}), 0.3, 1e-6);
        QCOMPARE(sunk(sandOf(0), {}), 0);
        VERIFY_NEAR(sunk(sandOf(10), {{"density", 2600}}), 10, 1e-6);
        VERIFY_NEAR(sunk(sandOf(10), {{"density", 2600}, {"deepest", 0.4}}), 0.8, 1e-6);
        for (const char* stone : {"boulder", "column", "wall"}) {
            const Desert desert = after(sandOf(10), {"object", {{"shape", stone}}});
            VERIFY_NEAR(depthOf(desert) / lastOf(desert).height(), 0.2, 1e-6);
        }
    }

    void anObjectEasesInAndThenCostsNothing() {
        Desert desert = sandOf(10);
        applyEdit(desert, {"object", halfAsDense}, {.live = true});
        Motion motion;
        std::vector<double> speeds;
        do {
            const double before = depthOf(desert);
            motion.tick(desert, footingOf(desert), nullptr, Motion::longestTick);
            speeds.push_back(depthOf(desert) - before);
        } while (!motion.isAtRest() && speeds.size() < 1000);
        VERIFY_NEAR(depthOf(desert), 1, 1e-6);
        VERIFY_BETWEEN(desert.scenery.seconds, 1, 3);
        QVERIFY(std::ranges::min(speeds) >= 0 && speeds.front() < std::ranges::max(speeds) / 4 &&
                speeds.back() < std::ranges::max(speeds) / 4);
    }

    void sandBuriesAndUncoversObjectsButLeavesAPinnedOne() {
        Desert desert = after(after(sandOf(10), {"object", with(halfAsDense, {{"at", "20,20"}, {"hold", "pinned"}})}),
                              {"object", halfAsDense});
        const auto relay = [&](float depth) {
            desert.laySand(Grid(desert.map().size, depth));
            bringToRest(desert);
        };
        relay(11.5);
        QVERIFY(isBuried(lastOf(desert), footingOf(desert)) && lastOf(desert).base == 9);
        relay(10.9F);
        QVERIFY(!isBuried(lastOf(desert), footingOf(desert)) && lastOf(desert).base == 9);
        relay(6);
        QVERIFY(lastOf(desert).base == 5 && desert.scenery.props[0].base == 9);
        applyEdit(desert, {"object", {{"id", 2}, {"density", 400}}});
        QCOMPARE(lastOf(desert).base, 5.5);
    }

    void objectsRideWithTheRockAndHangOverNoSlope() {
        Desert desert = after(sandOf(4), {"object", halfAsDense});
        applyEdit(desert, {"noise", {{"height", 0}, {"base", 20}}});
        bringToRest(desert);
        VERIFY_NEAR(lastOf(desert).base, 23, 1e-6);
        const Desert slope =
            after(rockOf({{65, 65}, 1}, [](Point place) { return 0.2 * place.east; }), {"object", {{"shape", "wall"}}});
        VERIFY_NEAR(lastOf(slope).base, 0.2 * (32 - 4), 1e-4);
    }

    void aThinWallLeavesNoSlotInItsDrift() {
        Desert desert = after(sandOf(3), {"object", {{"shape", "wall"}, {"size", 16}, {"turn", 90}}});
        Simulation(desert).run(200);
        const float* across = desert.layer(Layer::Sand)[64];
        QVERIFY(across[64] > std::min(across[63], across[65]) - 0.2F && across[62] > 3.5F);
    }

    void aDriftBuildsAtAWallAndTheWindRecoversWhenItGoes() {
        Desert plain =
            sandOf(0.3, {{"map.edges", "wrap"}, {"wind.gusts", 0}, {"wind.significant-height", 3}}, {160, 96});
        Desert walled = after(
            plain, {"object", {{"shape", "box"}, {"size", 10}, {"deepest", 0}, {"density", 3000}, {"at", "60,48"}}});
        const auto windBehind = [](const Desert& desert) { return steerWinds(desert).front().at(70, 48).east; };
        QVERIFY(windBehind(walled) < 0.9 * windBehind(plain));
        QCOMPARE(windBehind(after(walled, {"remove-object", {{"id", 1}}})), windBehind(plain));
        Simulation(walled).run(1000);
        Simulation(plain).run(1000);
        const auto depthIn = [](const Desert& desert, int left) {
            return meanOf(cutOut(desert.layer(Layer::Sand), {left, 45, {12, 7}}, Edges::Open));
        };
        QVERIFY2(depthIn(walled, 42) > 2 * depthIn(plain, 42) + 0.2, qPrintable(QString::number(depthIn(walled, 42))));
        QVERIFY2(depthIn(walled, 66) > 1.5 * depthIn(plain, 66) + 0.1,
                 qPrintable(QString::number(depthIn(walled, 66))));
        VERIFY_NEAR(totalSand(walled) / totalSand(plain), 1, 1e-4);
        QVERIFY(walled.layer(Layer::Bedrock) == plain.layer(Layer::Bedrock));
    }

    void tumbleweedsRollDownwindAndBouldersStay() {
        Desert desert = sandOf(2, {{"wind.from", 0}}, {65, 400});
        for (const char* shape : {"boulder", "barrel", "tumbleweed"})
            applyEdit(desert, {"object", {{"shape", shape}, {"at", "32,20"}}});
        Desert calm = desert;
        passTime(desert, 10);
        QVERIFY(desert.scenery.props[0] == calm.scenery.props[0] && desert.scenery.props[1] == calm.scenery.props[1]);
        // Slower than the wind, which is 6.7 m/s at its height.
        VERIFY_BETWEEN(lastOf(desert).at.south - 20, 25, 67);
        VERIFY_NEAR(lastOf(desert).at.east, 32, 0.01);
        QVERIFY(desert.scenery.tracks.size() > 5 && desert.clock == calm.clock);
        calm.setSettings(settingsWith({{"wind.speed", 1}}));
        passTime(calm, 10);
        QVERIFY((lastOf(calm).at == Point{32, 20}));
    }

    void aFallingObjectDigsACraterAndLosesNoSand() {
        const auto craterOf = [](const ParameterValues& changes) {
            return changeFrom(sandOf(5), {"object", with(with(halfAsDense, {{"drop", 40}}), changes)}, Layer::Sand);
        };
        const Grid crater = craterOf({});
        QCOMPARE(crater[64][64], rangeOf(crater).min);
        QVERIFY(crater[64][64] < -0.5 && crater[64][67] > 0.05 && crater[64][75] == 0);
        VERIFY_NEAR(sumOf(crater), 0, 1e-3);
        // Sixteen times the energy doubles every length.
        VERIFY_NEAR(craterOf({{"density", 6400}, {"drop", 80}})[64][64] / crater[64][64], 2, 0.1);
        QCOMPARE(largestOf(changeFrom(sandOf(0), {"object", {{"drop", 40}}}, Layer::Sand)), 0);
    }

    void aThrownObjectFliesAsFarAsItShould() {
        const Desert desert =
            after(sandOf(5), {"object", {{"shape", "boulder"}, {"at", "20,64"}, {"speed", 20}, {"towards", 90}}});
        VERIFY_NEAR(lastOf(desert).at.east - 20, 20 * 20 / 9.81, 1);
        QVERIFY(!lastOf(desert).flying && desert.layer(Layer::Sand)[64][61] < 4.5);
    }

    void aRemovedObjectLeavesAHoleThatFillsIn() {
        Desert desert =
            after(after(sandOf(5), {"object", with(halfAsDense, {{"size", 6}})}), {"remove-object", {{"id", 1}}});
        const auto hole = [&] { return imprintOf(desert, desert.layer(Layer::Sand))[64][64]; };
        VERIFY_NEAR(hole(), 1.8, 1e-4);
        passTime(desert, 30);
        VERIFY_NEAR(hole(), 0.9, 0.01);
        passTime(desert, 31);
        QCOMPARE(desert.scenery.tracks.size(), 0);
    }

    void scatteringKeepsToOpenGroundAndItsSeed() {
        Desert desert = after(sandOf(2), {"road", {{"points", "0,30;128,30"}, {"width", 20}}});
        desert.replace(Layer::Mask, gridOf({129, 129}, [](int x, int) { return x < 64; }));
        const Edit edit{"scatter", {{"shape", "boulder"}, {"count", 200}}};
        const Props props = after(desert, edit).scenery.props;
        QCOMPARE(props.size(), 200);
        QVERIFY(std::ranges::all_of(props, [](const Prop& prop) {
            return prop.at.east < 64 && std::abs(prop.at.south - 30) > 10 && prop.size >= 1 && prop.size <= 4;
        }));
        const Props left =
            after(after(desert, edit), {"remove-object", {{"from", "128,0"}, {"to", "0,64"}}}).scenery.props;
        QCOMPARE(std::ssize(left), std::ranges::count_if(props, [](const Prop& prop) { return prop.at.south > 64; }));
        QVERIFY(props == after(desert, edit).scenery.props &&
                props != after(desert, {edit.tool, with(edit.values, {{"seed", 2}})}).scenery.props);
    }

    void everyShapeIsClosedOutwardsAndFitsItsBox() {
        for (const ShapeInfo& shape : shapes()) {
            if (!shape.mesh || shape.shape == Shape::Tumbleweed)
                continue;
            double volume = 0;
            for (std::size_t i = 0; i < shape.mesh->corners.size(); i += 3) {
                const auto corner = [&](int k) {
                    return std::bit_cast<QVector3D>(shape.mesh->corners[i + k].position);
                };
                volume += QVector3D::dotProduct(corner(0), QVector3D::crossProduct(corner(1), corner(2))) / 6;
            }
            const Triple& box = shape.mesh->extent;
            QCOMPARE(std::ranges::max(box), 1);
            VERIFY_BETWEEN(volume / (box[0] * box[1] * box[2]), 0.8 * shape.fill, 1.7 * shape.fill);
        }
    }

    void transformsAreInEachEnginesAxes() {
        // It faces east, and its top has fallen that way.
        const Desert desert =
            after(sandOf(0), {"object", {{"shape", "column"}, {"at", "30,40"}, {"turn", 90}, {"lean", 90}}});
        const auto half = float(lastOf(desert).height() / 2);
        const std::map<EngineKind, std::pair<QVector3D, QVector3D>> places{
            {EngineKind::Terrain3D, {{30, half, 40}, {0, 1, 0}}},
            {EngineKind::Unity, {{30, half, 88}, {0, 1, 0}}},
            {EngineKind::Blender, {{30, -40, half}, {0, 0, 1}}},
            {EngineKind::Unreal, {{3000, 4000, 100 * half}, {0, 0, 1}}}};
        for (const auto& [engine, expected] : places) {
            exportDesert(desert, {.path = folder_.filePath("out"), .engine = engine, .triangles = 1000});
            const QJsonValue object =
                QJsonDocument::fromJson(contentsOf(folder_.filePath("out/objects.json")))["objects"][0];
            const auto vector = [&](const char* key) {
                return QVector3D(object[key][0].toDouble(), object[key][1].toDouble(), object[key][2].toDouble());
            };
            VERIFY_BETWEEN(vector("position").distanceToPoint(expected.first), 0, 1e-3);
            VERIFY_BETWEEN(QQuaternion(object["rotation"][3].toDouble(), vector("rotation"))
                               .rotatedVector(expected.second)
                               .distanceToPoint({1, 0, 0}),
                           0, 1e-5);
            QCOMPARE(object["scale"].toDouble(), 6);
        }
        // Read back, it lies from west to east.
        const Triple extent = readPropMesh(folder_.filePath("out/objects.glb"))->extent;
        QVERIFY(extent[0] == 1 && extent[1] < 0.22 && extent[2] < 0.22);
    }

    void theUsersOwnMeshIsKeptInTheProject() {
        const QString file = folder_.filePath("Old arch.gltf");
        exportDesert(
            after(rockOf({{17, 33}, 1}, [](Point place) { return place.south / 4; }), {"object", {{"size", 0.1}}}),
            {file});
        Desert desert = after(sandOf(3), {"object", {{"shape", "mesh"}, {"file", file}, {"size", 8}}});
        applyEdit(desert, {"scatter", {{"shape", "mesh"}, {"file", file}, {"count", 3}}});
        applyEdit(desert, {"tracks", {{"points", "10,10;90,50"}}});
        QCOMPARE(nameOf(desert.scenery.props[0]), "Old arch 1");
        QVERIFY((desert.scenery.props[0].extent() == std::array<double, 3>{4, 2, 8}) &&
                desert.scenery.props[0].mesh == lastOf(desert).mesh);
        QVERIFY(QFile::remove(file));
        saveProject(desert, folder_.filePath("a.khamsin"));
        QVERIFY(loadProject(folder_.filePath("a.khamsin")) == desert);
    }

    void badObjectsAreRefusedWithTheCause() {
        Desert desert = sandOf(3);
        const auto errorFor = [&](const ParameterValues& values) {
            return errorFrom([&] { applyEdit(desert, {"object", values}); });
        };
        const auto errorForMesh = [&](const QByteArray& contents) {
            writeFile(folder_.filePath("bad.gltf"), contents);
            return errorFor({{"shape", "mesh"}, {"file", folder_.filePath("bad.gltf")}});
        };
        VERIFY_CONTAINS(errorFor({{"size", 0}}), "size must be from 0.01");
        VERIFY_CONTAINS(errorFor({{"density", -5}}), "density must be from 0.1");
        VERIFY_CONTAINS(errorFor({{"at", "500,5"}}), "off the map");
        VERIFY_CONTAINS(errorFor({{"id", 4}}), "no object with the number 4");
        VERIFY_CONTAINS(errorFor({{"shape", "mesh"}}), "needs a glTF file");
        VERIFY_CONTAINS(errorFor({{"shape", "mesh"}, {"file", "nowhere.glb"}}), "nowhere.glb");
        VERIFY_CONTAINS(errorForMesh("v 1 2 3"), "is not a glTF file");
        const QByteArray start = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], )";
        VERIFY_CONTAINS(errorForMesh(start + R"("nodes": [{}]})"), "no triangles");
        VERIFY_CONTAINS(errorForMesh(start + R"("nodes": [{"children": [0]}]})"), "do not make a tree");
        VERIFY_CONTAINS(errorForMesh(start + R"("nodes": [{"mesh": 3}]})"), "does not hold");
        QVERIFY(desert == sandOf(3));
    }
};

QTEST_GUILESS_MAIN(ObjectsTest)
#include "objects_test.moc"
