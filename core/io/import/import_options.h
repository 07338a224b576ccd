#pragma once

#include "core/io/import/raster.h"
#include "core/settings/parameter_table.h"

namespace khamsin {

struct ImportOptions {
    enum class Map { Fit, File };
    enum class Terraces { Keep, Smooth };
    enum class Rows { NorthFirst, SouthFirst };
    enum class HeightUnit { Automatic, Metres, Feet };

    ReadOptions read{};
    /// What the lowest and highest possible values stand for.
    std::optional<double> lowest{};
    std::optional<double> highest{};
    Terraces terraces = Terraces::Keep;
    Rows rows = Rows::NorthFirst;
    HeightUnit heightUnit = HeightUnit::Automatic;
    /// For bedrock: whether the file is fitted to the map, or the map to the file.
    Map map = Map::Fit;
    std::optional<double> cell{}; ///< In place of the file's own.
};

const ParameterTable<ImportOptions>& importTable();

} // namespace khamsin
