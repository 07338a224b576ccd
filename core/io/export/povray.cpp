#include "core/io/export/engine.h"
#include "core/support/angles.h"
#include "core/support/text.h"

#include <QTextStream>

namespace khamsin {

Engine povRayEngine() {
    return {.heightSuffix = "png",
            .nearestSize = [](GridSize wanted, GridSize) { return wanted; },
            .numbers =
                [](const Layout&, ValueRange) {
                    return std::vector<ImportNumber>{
                        {"command", Core::tr("Render it with"), "povray scene.pov +W1600 +H900 +A"}};
                }};
}

// POV-Ray's axes are east, up and north, and a height field has its top row at the far end of z.
QByteArray povRayScene(const Desert& desert, ValueRange heights, const Viewpoint& view) {
    const Point extent = desert.map().extent();
    const auto vector = [](double x, double y, double z) {
        return QString("<%1, %2, %3>").arg(x, 0, 'g', 9).arg(y, 0, 'g', 9).arg(z, 0, 'g', 9);
    };
    const auto place = [&](std::array<float, 3> at) { return vector(at[0], at[1], extent.south - at[2]); };
    const double distance =
        std::hypot(view.eye[0] - view.target[0], view.eye[1] - view.target[1], view.eye[2] - view.target[2]);
    const double span = 2 * slopeOf(view.fieldOfView / 2) * (view.flat ? distance : 1);
    const Vector2 rays = downwind(view.sunBearing);
    const double away = 10 * (desert.map().longestSide() + std::max(std::abs(heights.min), std::abs(heights.max)));

    QByteArray scene;
    QTextStream out(&scene);
    out.setRealNumberPrecision(9);
    out << "// A desert from Khamsin. Metres: x east, y up, z north.\n#version 3.7;\nglobal_settings { assumed_gamma 1 "
           "}\n"
        << "background { srgb <0.42, 0.53, 0.70> }\n\n"
        << "camera {\n    " << (view.flat ? "orthographic" : "perspective") << "\n    location " << place(view.eye)
        << "\n    direction z\n    up y * " << span << "\n    right x * " << span
        << " * image_width / image_height\n    sky " << vector(view.up[0], view.up[1], -view.up[2]) << "\n    look_at "
        << place(view.target) << "\n}\n\n"
        << "light_source {\n    " << vector(-rays.east * away, slopeOf(view.sunHeight) * away, rays.south * away)
        << "\n    rgb <1.9, 1.7, 1.45>\n    parallel\n    point_at 0\n}\n\n"
        << "height_field {\n    png \"height.png\" gamma 1\n    smooth\n"
        << "    pigment { image_map { png \"colour.png\" gamma srgb interpolate 2 } rotate x * 90 }\n"
        << "    finish { diffuse 0.8 ambient rgb <0.14, 0.14, 0.2> }\n"
        << "    scale " << vector(extent.east, heights.max - heights.min, extent.south) << "\n    translate y * "
        << heights.min << "\n}\n";
    if (const std::optional<double> level = desert.settings().water.level; level && *level > heights.min)
        out << "\nbox {\n    " << vector(0, *level - 1e-3, 0) << ", " << vector(extent.east, *level, extent.south)
            << "\n    pigment { rgbt <0.03, 0.2, 0.25, 0.2> }\n    finish { reflection 0.15 }\n    no_shadow\n}\n";
    out.flush();
    return scene;
}

} // namespace khamsin
