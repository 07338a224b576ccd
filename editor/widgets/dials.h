#pragma once

#include <QPoint>
#include <QStringList>

class QKeyEvent;
class QPainter;

namespace khamsin {

// What compasses, plots and other widgets that paint themselves have in common.

/// North, east, south and west.
QStringList compassLetters();

/// For the labels of a scale.
void useSmallFont(QPainter& painter, int pixels = 10);

/// One step to the right or up, or against those, for an arrow key; none for any other.
QPoint arrowOf(const QKeyEvent& event);

} // namespace khamsin
