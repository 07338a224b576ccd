#pragma once

#include <QImage>

class QWidget;

namespace khamsin {

/// A small picture of the middle of `view`.
QImage thumbnailOf(QWidget& view, QSize size);

/// Keeps that as a JPEG, for the start screen. Where that fails, the card has no picture.
void saveThumbnail(QWidget& view, const QString& path);

} // namespace khamsin
