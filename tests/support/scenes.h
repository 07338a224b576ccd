#pragma once

#include "core/desert/desert.h"
#include "core/settings/parameter.h"
#include "core/surface/survey.h"

#include <functional>

namespace khamsin::test {

/// A grid whose value at each sample is `value(x, y)`.
Grid gridOf(GridSize size, const std::function<double(int x, int y)>& value);

/// Flat rock under a slightly rough sheet of sand, `depth` metres deep.
Desert sandSheet(GridSize size, double cell, double depth, const Settings& settings, int seed = 1);

/// 300 m by 180 m, with a tower of rock in the north-east and sand in the west, on a slope that rises southward.
Desert lopsidedDesert(Edges edges = Edges::Open);

/// A layer that can be exported, at the map's size or this one.
Channels layerOf(const Desert& desert, const QString& key, Green green = Green::Up, std::optional<GridSize> size = {});

/// A preset, with its dunes grown.
Desert grown(const QString& preset, std::optional<GridSize> size = {});

/// The default settings, with `values` set.
Settings settingsWith(const ParameterValues& values);

/// As settingsWith(), on a wrapping map.
Settings wrapping(const ParameterValues& values = {});

/// With no options, but for the size that a raw file is likely to have.
Grid readHeightmap(const QString& path, const LayerInfo& layer, std::optional<GridSize> expected);

/// As a .r32 file holds it.
QByteArray rawBytes(const Grid& grid);

} // namespace khamsin::test
