#pragma once

#include "editor/viewport/camera.h"

#include <QVector4D>

namespace khamsin {

/// Up to `most` of the bushes that are large enough to see, nearest first: east, south, the radius, and a random
/// number. Each keeps its place whatever the camera does. Farther plants are only a colour of the ground.
std::vector<QVector4D> placeBushes(const Snapshot& snapshot, const Camera& camera, QSize view, int most);

} // namespace khamsin
