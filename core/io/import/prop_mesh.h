#pragma once

#include "core/desert/prop.h"

namespace khamsin {

/// The triangles of a glTF file's scene, in their materials' base colours. Throws Error.
std::shared_ptr<const PropMesh> readPropMesh(const QString& path);

} // namespace khamsin
