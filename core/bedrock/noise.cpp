#include "core/bedrock/noise.h"

#include "core/grid/fractal.h"
#include "core/grid/per_sample.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

enum class Blend { Add, Replace, Min, Max };

struct NoiseOptions {
    NoiseType type = NoiseType::Perlin;
    Blend mode = Blend::Add;
    double height = 10;
    double base = 0;
    double size = 200;
    int octaves = 6;
    double roughness = 0.45;
    int seed = 1;
};

void blendNoise(Desert& desert, const NoiseOptions& options) {
    const Grid noise =
        fractalNoise(desert.map(), {options.type, options.size, options.octaves, options.roughness, options.seed});
    const auto blended = [mode = options.mode, height = float(options.height), base = float(options.base),
                          limits = infoOf(Layer::Bedrock).limits](float rock, float value) {
        const float shape = base + height * value;
        const float result = mode == Blend::Add   ? rock + shape
                             : mode == Blend::Min ? std::min(rock, shape)
                             : mode == Blend::Max ? std::max(rock, shape)
                                                  : shape;
        return std::clamp(result, limits.min, limits.max);
    };
    Grid& rock = desert.edit(Layer::Bedrock);
    setEach(rock, blended, rock, noise);
}

} // namespace

Tool noiseTool() {
    using Kind = Parameter::Kind;
    ParameterTable<NoiseOptions> table;
    table.add(&NoiseOptions::type,
              choiceParameter("type", Core::tr("Type"),
                              Core::tr("Rolling hills, rounded lumps, sharp ridges, flat-topped blocks, or swirls."),
                              {{"perlin", Core::tr("Perlin")},
                               {"billow", Core::tr("Billow")},
                               {"ridged", Core::tr("Ridged")},
                               {"voronoi", Core::tr("Voronoi")},
                               {"turbulence", Core::tr("Turbulence")}}));
    table.add(&NoiseOptions::mode,
              choiceParameter("mode", Core::tr("Mode"),
                              Core::tr("Add the noise to the rock, replace the rock with it, or keep the lower or the "
                                       "higher of the two."),
                              {{"add", Core::tr("Add")},
                               {"replace", Core::tr("Replace")},
                               {"min", Core::tr("Min")},
                               {"max", Core::tr("Max")}}));
    table.add(&NoiseOptions::height, {"height", Core::tr("Height"), "m", Kind::Wide, 0, 10000,
                                      Core::tr("About how far the noise rises above its base and falls below it.")});
    table.add(&NoiseOptions::base, {"base", Core::tr("Base"), "m", Kind::Wide, -10000, 10000,
                                    Core::tr("The height about which the noise varies.")});
    table.add(&NoiseOptions::size, {"size", Core::tr("Size"), "m", Kind::Logarithmic, 1, 100000,
                                    Core::tr("The width of the largest features.")});
    table.add(&NoiseOptions::octaves,
              {"octaves", Core::tr("Octaves"), "", Kind::Integer, 1, 12,
               Core::tr("How many layers of detail there are, each half the size of the last.")});
    table.add(&NoiseOptions::roughness, {"roughness", Core::tr("Roughness"), "", Kind::Linear, 0, 1,
                                         Core::tr("How strong each layer of detail is, as a share of the last.")});
    table.add(&NoiseOptions::seed, seedParameter());
    return Tool{"noise", Core::tr("Noise"), Core::tr("Shapes the bedrock with fractal noise."), {Layer::Bedrock}}
        .running(blendNoise, table);
}

} // namespace khamsin
