#pragma once

#include <array>

namespace khamsin {

/// Red, green and blue, in linear light.
using Colour = std::array<float, 3>;

/// The colours of the ground, in the viewport and in exports.
struct Palette {
    Colour sand{0.80F, 0.44F, 0.19F};
    Colour plain{0.27F, 0.175F, 0.125F};
    Colour cliff{0.36F, 0.17F, 0.105F};
    Colour scrub{0.13F, 0.145F, 0.045F};
};

} // namespace khamsin
