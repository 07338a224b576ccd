#pragma once

#include "core/wind/wind_field.h"

namespace khamsin {

/// The wind that is blowing and what it carries, as the four channels of a texture, each from 0 to 1.
struct Air {
    static constexpr float fastest = 64; ///< In m/s.

    Grid bearing;    ///< That it blows from, over 360°.
    Grid speed;      ///< Over `fastest`, without gusts.
    Grid saturation; ///< The sand that it carries, over what it could carry on flat sand.
    Grid humidity;
};

/// The one of `winds` whose turn it is.
const WindField& windNow(const Desert& desert, const WindFields& winds);

Air airOver(const Desert& desert, const WindField& wind, GridSize size);

} // namespace khamsin
