#pragma once

#include "core/desert/desert.h"
#include "core/settings/parameter.h"

namespace khamsin {

/// How a tool that makes a whole landscape puts it together with the rock that is there.
enum class Blend { Add, Replace, Min, Max };

Parameter blendParameter();

/// Blends `base + height × shape` into the bedrock.
void blendIntoRock(Desert& desert, Grid shape, double base, double height, Blend mode);

} // namespace khamsin
