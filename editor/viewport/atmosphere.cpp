#include "editor/viewport/atmosphere.h"

#include "core/support/angles.h"
#include "core/support/easing.h"

namespace khamsin {

QVector3D towards(const Sun& sun) {
    const auto level = float(std::cos(radians(sun.height)));
    const Vector2 away = downwind(sun.bearing);
    return {-away.east * level, float(std::sin(radians(sun.height))), -away.south * level};
}

Daylight::Daylight(const Sun& sun, const Look& look, float storm) : towardsSun(towards(sun)) {
    const Palette& palette = paletteNamed(look.palette);
    const float up = towardsSun.y();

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

    // What the dust takes from the sun comes back from all sides, in its own colour.
    const QVector3D dust =
        exposure * (1 - 0.4F * dusk) * (0.85F * vectorOf(palette.sand) + QVector3D(0.11F, 0.1F, 0.07F));
    const auto veil = [&](QVector3D& light, QVector3D veiled) { light += storm * (veiled - light); };
    veil(sunlight, 0.24F * sunlight * QVector3D(1, 0.92F, 0.8F));
    // Even a little of it hides the blue.
    zenith += std::min(2 * storm, 1.0F) * (0.36F * dust - zenith);
    veil(horizon, dust);
    veil(glow, 0.5F * glow * QVector3D(1, 0.8F, 0.5F));
    veil(skylight, 0.3F * dust + 0.15F * exposure * QVector3D(1, 1, 1));
}

} // namespace khamsin
