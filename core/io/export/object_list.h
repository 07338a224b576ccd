#pragma once

#include "core/desert/footing.h"
#include "core/io/export/engine.h"

#include <QJsonArray>

namespace khamsin {

/// Each object's transform in an engine's axes, for a mesh as `objects.glb` has it, and how it lies in the sand.
QJsonArray listOfObjects(const Props& props, const Footing& ground, const Engine& engine);

} // namespace khamsin
