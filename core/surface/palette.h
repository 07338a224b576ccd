#pragma once

#include <QVariantMap>

#include <array>
#include <vector>

namespace khamsin {

/// Red, green and blue, in linear light.
using Colour = std::array<float, 3>;

/// The colours of the ground, in the viewport and in exports, and of the sky over it.
struct Palette {
    QString key;
    QString label;
    Colour sand;
    Colour plain;
    Colour cliff;
    Colour paleBeds; ///< The strata that alternate with `cliff`, and the silt that washes out of them.
    Colour scrub{0.13F, 0.145F, 0.045F};
    Colour zenith{0.065F, 0.23F, 0.58F};
    Colour horizon{1.22F, 1.33F, 1.42F};
};

/// The first is the default.
const std::vector<Palette>& palettes();

/// The key in Desert::view that names a palette.
inline const QString paletteKey = QStringLiteral("look.palette");

/// The default, if there is none of that name.
[[gnu::no_dangling]] const Palette& paletteNamed(const QString& key);

} // namespace khamsin
