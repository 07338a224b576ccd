#pragma once

#include <QImage>

namespace khamsin {

/// A picture as the scene takes it, no larger than a texture may be; null for an empty path. Throws Error.
QImage readReference(const QString& path);

} // namespace khamsin
