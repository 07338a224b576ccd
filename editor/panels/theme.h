#pragma once

#include <QIcon>

class QLabel;

namespace khamsin {

/// Gives the application its dark style, which leaves the colour to the desert.
void applyTheme();

/// resources/icons/NAME.svg, or no icon if there is none.
QIcon themeIcon(const QString& name);

QLabel* makeHeading(const QString& text);

} // namespace khamsin
