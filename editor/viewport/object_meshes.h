#pragma once

#include "core/desert/prop.h"
#include "editor/viewport/meshes.h"

// In each, first: the position and the colour, as 0xRRGGBB; second: the normal, or nothing for a flat one.
namespace khamsin {

Mesh wholeMesh(const PropMesh& shape);

/// 24 triangles of its outline and its mean colour, for when it is small on the screen.
Mesh roughMesh(const PropMesh& shape);

/// From −1 to 1.
Mesh cubeMesh();

} // namespace khamsin
