#pragma once

#include <QString>

class QWidget;

namespace khamsin {

/// Keeps a small JPEG of the middle of `view`, for the start screen. Where that fails, the card has no picture.
void saveThumbnail(QWidget& view, const QString& path);

} // namespace khamsin
