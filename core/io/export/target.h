#pragma once

#include "core/settings/parameter_table.h"
#include "core/surface/survey.h"

namespace khamsin {

enum class EngineKind { None, Unreal, Unity, Terrain3D, HTerrain, Blender, PovRay };

enum class TrackExport { Omit, Bake, Mask };

/// One export, as a project remembers it. Units and meanings are in target.cpp.
struct ExportTarget {
    static constexpr int mostSamples = 16385;

    QString path{};
    EngineKind engine = EngineKind::None;
    QString layer = "height";
    int width = 0;
    int height = 0;
    int tiles = 1;
    int triangles = 500000;
    Green green = Green::Up;
    TrackExport tracks = TrackExport::Omit;

    /// Throws UsageError for a file of no known format.
    bool usesTriangles() const;
    bool usesGreen() const;
};

const ParameterTable<ExportTarget>& exportTable();

/// Adds the target to those that a desert repeats, in place of any with the same path.
void rememberExport(std::vector<ParameterValues>& exports, const ExportTarget& target);

/// A camera and a sun, for a scene. Positions are in metres: east, up and south.
struct Viewpoint {
    std::array<float, 3> eye{};
    std::array<float, 3> target{};
    std::array<float, 3> up{0, 1, 0};
    float fieldOfView = 0; ///< In degrees, from top to bottom.
    bool flat = false;     ///< It has no perspective, and shows as much as it would at the target's depth.
    double sunBearing = 0;
    double sunHeight = 0;
};

} // namespace khamsin
