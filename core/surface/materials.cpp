#include "core/surface/materials.h"

#include "core/grid/slope.h"
#include "core/support/easing.h"
#include "core/support/text.h"
#include "core/surface/palette.h"

namespace khamsin {

std::vector<Choice> materials() {
    return {{"sand", Core::tr("Sand")},   {"slip-face", Core::tr("Slip face")}, {"rock", Core::tr("Rock")},
            {"cliff", Core::tr("Cliff")}, {"damp", Core::tr("Damp ground")},    {"plants", Core::tr("Plants")}};
}

RowSource weighMaterials(Survey& survey) {
    const Desert& desert = survey.desert;
    const float repose = slopeOf(desert.settings().sand.repose);
    const auto perDepth = float(1 / std::min(0.15 * survey.map.cell, 0.3));
    const auto water = float(desert.settings().water.level.value_or(-1e9));
    const auto used = [&](Layer layer) { return desert.layer(layer).empty() ? nullptr : &survey.layer(layer); };
    const std::array cover{used(Layer::Moisture), used(Layer::Springs), used(Layer::Vegetation)};
    const Grid& sand = survey.layer(Layer::Sand);
    const Grid& height = survey.height();

    const auto read = [=, &sand, &height, slopeRows = slopeRowsOf(height, survey.map),
                       none = std::vector<float>(survey.size.width)](int y, RowSet& weights) {
        const RowSet slopes = slopeRows.row(y);
        const auto rowOf = [&](const Grid* grid) { return grid != nullptr ? (*grid)[y] : none.data(); };
        // Each takes its share of what those before it have left.
        const float* plants = weights.set(Plants, [](float green) { return saturated(green); }, rowOf(cover[2]));
        const float* damp = weights.set(
            Damp,
            [water](float green, float moisture, float spring, float ground) {
                return (1 - green) *
                       saturated(4 * std::max(moisture, spring) + std::clamp(10 * (water - ground), 0.0F, 1.0F));
            },
            plants, rowOf(cover[0]), rowOf(cover[1]), height[y]);
        // These two rows hold the steepness and the sandy share, until their own turn.
        const float* steep = weights.set(
            Cliff, [](float east, float south) { return std::sqrt(east * east + south * south); }, slopes[0],
            slopes[1]);
        const float* sandy = weights.set(
            OpenSand,
            [=](float green, float wet, float depth, float slope) {
                return saturated(1 - green - wet) * std::min(perDepth * depth, 1.0F) * saturated(4 * (1.6F - slope));
            },
            plants, damp, sand[y], steep);
        const float* slipping = weights.set(
            SlipFace, [repose](float share, float slope) { return share * saturated(5 * (slope / repose - 0.6F)); },
            sandy, steep);
        const float* rocky = weights.set(
            LevelRock, [](float green, float wet, float share) { return saturated(1 - green - wet - share); }, plants,
            damp, sandy);
        const float* cliff = weights.set(
            Cliff, [](float share, float slope) { return share * saturated(2 * (slope - 0.65F)); }, rocky, steep);
        weights.set(LevelRock, std::minus<>(), rocky, cliff);
        weights.set(OpenSand, std::minus<>(), sandy, slipping);
    };
    return {survey.size, MaterialCount, read};
}

RowSource colourOf(Survey& survey) {
    const Palette& palette = paletteNamed(survey.desert.view.value(paletteKey).toString());
    return weighMaterials(survey).turnedInto(3, [&palette](const RowSet& weights, RowSet& colour) {
        for (int i = 0; i < 3; ++i) {
            const auto blended = [sand = palette.sand.at(i), plain = palette.plain.at(i), cliff = palette.cliff.at(i),
                                  scrub = palette.scrub.at(i)](float open, float slipping, float rock, float steep,
                                                               float damp, float plants) {
                const float light =
                    sand * (open + 0.94F * slipping + 0.5F * damp) + plain * rock + cliff * steep + scrub * plants;
                // Within a level of the sRGB curve for these colours, and it vectorises.
                const float root = std::sqrt(light);
                return 0.4661F * std::sqrt(root) + 0.6545F * root - 0.1196F;
            };
            colour.set(i, blended, weights[OpenSand], weights[SlipFace], weights[LevelRock], weights[Cliff],
                       weights[Damp], weights[Plants]);
        }
    });
}

} // namespace khamsin
