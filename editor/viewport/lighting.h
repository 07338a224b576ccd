#pragma once

#include "core/grid/grid.h"
#include "editor/viewport/view_settings.h"

#include <QByteArray>

// What the shaders need to light the ground, worked out once for each snapshot. Grids may have any size over `map`.
namespace khamsin {

/// The top of the shadow that `height` casts.
Grid sunShadow(const Grid& height, const MapGeometry& map, const Sun& sun);

/// The depth under that top, in metres, at which a byte of the surface is half full, for samples `spacing` apart.
float shadowScale(double spacing, const Sun& sun);

/// Four bytes a sample: the slope eastward and southward, the depth of shadow, and the cover of sand. `cell` is that of
/// the desert itself.
QByteArray packSurface(const Grid& height, const Grid& sand, const Grid& shadow, const MapGeometry& map,
                       float halfShadow, double cell);

/// Four bytes a sample, of which three are used: the share of the sky that is open; how far overhead the caster of
/// any shadow is, which makes its edge soft; and how much sand there is around.
QByteArray packAmbience(const Grid& height, const Grid& sand, const MapGeometry& map, const Sun& sun, float halfShadow);

} // namespace khamsin
