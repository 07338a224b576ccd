#pragma once

#include "core/grid/row_source.h"
#include "core/settings/parameter.h"
#include "core/surface/survey.h"

namespace khamsin {

enum Material { OpenSand, SlipFace, LevelRock, Cliff, Damp, Plants, MaterialCount };

/// In the order of Material.
std::vector<Choice> materials();

/// The share of each sample that each material covers; they add up to 1.
RowSource weighMaterials(Survey& survey);

/// Red, green and blue in sRGB, with no light or shade.
RowSource colourOf(Survey& survey);

} // namespace khamsin
