#pragma once

#include "editor/viewport/camera.h"

#include <optional>

namespace khamsin {

/// Where the ray first meets the ground.
std::optional<QVector3D> hitGround(const Snapshot& snapshot, const Ray& ray);

} // namespace khamsin
