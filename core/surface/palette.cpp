#include "core/surface/palette.h"

#include "core/support/text.h"

#include <algorithm>

namespace khamsin {

const std::vector<Palette>& palettes() {
    static const std::vector<Palette> all{
        {.key = "sahara",
         .label = Core::tr("Sahara"),
         .sand{0.80F, 0.44F, 0.19F},
         .plain{0.31F, 0.195F, 0.11F},
         .cliff{0.37F, 0.15F, 0.075F},
         .paleBeds{0.58F, 0.36F, 0.21F}},
        {.key = "namib",
         .label = Core::tr("Namib"),
         .sand{0.70F, 0.235F, 0.08F},
         .plain{0.33F, 0.27F, 0.225F},
         .cliff{0.20F, 0.135F, 0.11F},
         .paleBeds{0.56F, 0.48F, 0.40F},
         .zenith{0.04F, 0.19F, 0.58F}},
        {.key = "white-sands",
         .label = Core::tr("White Sands"),
         .sand{0.93F, 0.90F, 0.85F},
         .plain{0.44F, 0.385F, 0.32F},
         .cliff{0.30F, 0.25F, 0.22F},
         .paleBeds{0.60F, 0.54F, 0.46F},
         .scrub{0.17F, 0.185F, 0.08F},
         .zenith{0.05F, 0.22F, 0.64F}},
        {.key = "mars",
         .label = Core::tr("Mars"),
         .sand{0.17F, 0.115F, 0.09F},
         .plain{0.44F, 0.19F, 0.09F},
         .cliff{0.31F, 0.135F, 0.075F},
         .paleBeds{0.56F, 0.32F, 0.18F},
         .zenith{0.36F, 0.22F, 0.13F},
         .horizon{1.30F, 0.78F, 0.44F}},
    };
    return all;
}

const Palette& paletteNamed(const QString& key) {
    const auto found = std::ranges::find(palettes(), key, &Palette::key);
    return found != palettes().end() ? *found : palettes().front();
}

} // namespace khamsin
