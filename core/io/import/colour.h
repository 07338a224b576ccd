#pragma once

#include "core/io/import/raster.h"

namespace khamsin {

/// The value that a colour stands for. Its channels are levels, and its opacity is from 0 to 1.
inline float decodeColour(Coding coding, float red, float green, float blue, float opacity) {
    switch (coding) {
    case Coding::Red:
        return red;
    case Coding::Brightness:
        return (red + green + blue) / 3 * opacity;
    case Coding::Mapbox:
        return opacity > 0 ? float((65536.0 * red + 256 * green + blue) / 10 - 10000) : NAN;
    default:
        return opacity > 0 ? 256 * (red - 128) + green + blue / 256 : NAN;
    }
}

/// Records in `raster`, which has its levels, that decodeColour() gave its values. Throws Error.
void noteColours(Raster& raster, const MappedFile& file, Coding coding, bool channelsDiffer);

} // namespace khamsin
