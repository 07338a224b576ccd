#include "core/bedrock/noise.h"

#include "core/bedrock/blend.h"
#include "core/grid/fractal.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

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

void blendNoise(Desert& desert, const NoiseOptions& options, ToolRun& run) {
    const Fractal fractal{options.type, options.size, options.octaves, options.roughness, options.seed};
    blendIntoRock(desert, fractalNoise(desert.map(), fractal, run.progress), options.base, options.height,
                  options.mode);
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
    table.add(&NoiseOptions::mode, blendParameter());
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
