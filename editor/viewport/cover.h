#pragma once

#include "core/grid/grid.h"

#include <QByteArray>

#include <optional>

namespace khamsin {

/// What lies on the ground. A grid is null where there is none of it.
struct Cover {
    std::optional<double> waterLevel;
    const Grid* plants;
    const Grid* moisture;
    const Grid* springs;
    const Grid* paving;
};

/// Sets the rows from `first` to before `end` to four bytes a sample: plants, moisture, the depth of water (the shore
/// is at a half) and paving (none is a half). With no cover at all, it leaves the texture as it is.
void packCover(QByteArray& texture, const Grid& height, const Cover& cover, int first, int end);

} // namespace khamsin
