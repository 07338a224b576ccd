#pragma once

#include <QIcon>

namespace khamsin {

enum class Theme { Dark, Light };

/// Gives the application its style, which leaves the colour to the desert. Open windows follow at once.
void applyTheme(Theme theme = Theme::Dark);

/// resources/icons/NAME.svg, or no icon if there is none. It is drawn in the dark theme's text and accent colours,
/// #e4e4e6 and #e8a04e, and shown in those of the theme in use.
QIcon themeIcon(const QString& name);

/// The blue that stands for the wind, against a palette's base.
QColor windColour(const QPalette& palette);

} // namespace khamsin
