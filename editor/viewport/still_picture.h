#pragma once

#include "editor/viewport/snapshot.h"

#include <QImage>

namespace khamsin {

constexpr int largestPictureSide = 8192;

/// Draws a desert as the viewport does, at full quality and with no window. Throws Error.
QImage drawStillPicture(const Desert& desert, const ViewSettings& view, const Framing& framing, QSize size);

} // namespace khamsin
