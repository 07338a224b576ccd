#include "core/io/import/colour.h"

#include "core/support/text.h"

namespace khamsin {

void noteColours(Raster& raster, const MappedFile& file, Coding coding, bool channelsDiffer) {
    if (channelsDiffer || coding != Coding::Red)
        raster.options << "coding";
    if (channelsDiffer && coding == Coding::Red)
        raster.notes << Core::tr("Its colour channels differ, and red is used. If the colours are Mapbox or Terrarium "
                                 "heights, choose that coding.");
    if (coding != Coding::Mapbox && coding != Coding::Terrarium)
        return;
    if (!raster.levels || raster.levels->max != 255)
        file.refuse(Core::tr("Mapbox and Terrarium heights need three channels of 8 bits."));
    raster.levels.reset();
    raster.statedRange.reset();
    raster.isPicture = false;
    raster.heightUnit = 1;
}

} // namespace khamsin
