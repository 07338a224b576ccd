#include "editor/viewport/atmosphere.h"

#include "core/support/angles.h"
#include "core/support/easing.h"

namespace khamsin {

Daylight::Daylight(const Sun& sun, const Look& look) {
    const Palette& palette = paletteNamed(look.palette);
    const auto up = float(std::sin(radians(sun.height)));
    const auto level = float(std::cos(radians(sun.height)));
    const Vector2 away = downwind(sun.bearing);
    towardsSun = {-away.east * level, up, -away.south * level};

    // A low sun shines through more air, which takes out the blue first.
    const float airMass = 1 / (up + 0.04F);
    const auto passed = [&](float depth) { return std::exp(-depth * (airMass - 1)); };
    const QVector3D tint(passed(0.02F), passed(0.055F), passed(0.11F));
    const float dusk = 1 - ease(0.03F, 0.33F, up);
    // As an eye adapts, so that level ground is about as bright under any sun.
    const auto exposure = float(std::exp2(look.exposure));
    sunlight = exposure * 1.18F / (up + 0.2F) * tint;
    zenith = exposure * (1 - 0.3F * dusk) * vectorOf(palette.zenith);
    horizon = exposure * vectorOf(palette.horizon) * (QVector3D(1, 1, 1) - dusk * QVector3D(0.05F, 0.36F, 0.6F));
    glow = exposure * (0.8F + 1.4F * dusk) * tint * tint;
    skylight = (1 + 0.4F * dusk) * (0.38F * zenith + 0.04F * horizon);
}

} // namespace khamsin
