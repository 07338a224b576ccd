#include "core/io/import/import_options.h"

#include "core/support/text.h"

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

void addMeanings(ParameterTable<ImportOptions>& table) {
    constexpr double highest = 100000;
    table.add(
        &ImportOptions::map,
        choiceParameter("map", Core::tr("Map"),
                        Core::tr("Whether bedrock is stretched over the map, or gives it its own size and cell."),
                        {{"fit", Core::tr("Fit the file to the map")}, {"file", Core::tr("Take the file's size")}}));
    table.add(&ImportOptions::cell, {"cell", Core::tr("Cell"), "m", Kind::Logarithmic, MapGeometry::minCell,
                                     MapGeometry::maxCell, Core::tr("The distance between samples.")});
    table.add(&ImportOptions::lowest, {"lowest", Core::tr("Black is"), "", Kind::Wide, -highest, highest,
                                       Core::tr("What the lowest value that the file could hold stands for.")});
    table.add(&ImportOptions::highest, {"highest", Core::tr("White is"), "", Kind::Wide, -highest, highest,
                                        Core::tr("What the highest value that the file could hold stands for.")});
    table.add(&ImportOptions::terraces,
              choiceParameter("terraces", Core::tr("Terraces"), Core::tr("What to do with the steps in an 8-bit file."),
                              {{"keep", Core::tr("Keep")}, {"smooth", Core::tr("Smooth away")}}));
    table.add(&ImportOptions::rows,
              choiceParameter("rows", Core::tr("First row"),
                              Core::tr("Which row is first in a file that does not say; in Unity's, the south."),
                              {{"north-first", Core::tr("North")}, {"south-first", Core::tr("South")}}));
    table.add(
        &ImportOptions::heightUnit,
        choiceParameter("height-unit", Core::tr("Heights are in"),
                        Core::tr("The unit of an elevation file's heights: what it says, or else metres."),
                        {{"auto", Core::tr("Automatic")}, {"metres", Core::tr("Metres")}, {"feet", Core::tr("Feet")}}));
}

void addReading(ParameterTable<ImportOptions>& table) {
    constexpr auto read = &ImportOptions::read;
    table.add(read, &ReadOptions::cellUnit,
              choiceParameter("cell-unit", Core::tr("Cells are in"), Core::tr("The unit of an elevation file's cells."),
                              {{"auto", Core::tr("Automatic")},
                               {"metres", Core::tr("Metres")},
                               {"feet", Core::tr("Feet")},
                               {"degrees", Core::tr("Degrees")}}));
    table.add(read, &ReadOptions::coding,
              choiceParameter("coding", Core::tr("Coding"), Core::tr("How a colour stands for a value."),
                              {{"red", Core::tr("Red")},
                               {"brightness", Core::tr("Brightness")},
                               {"mapbox", Core::tr("Mapbox")},
                               {"terrarium", Core::tr("Terrarium")}}));
    table.add(read, &ReadOptions::width,
              {"width", Core::tr("Width"), Core::tr("samples"), Kind::Integer, Raster::minSamples,
               MapGeometry::maxSamples, Core::tr("The samples in a row of a raw file.")});
    table.add(read, &ReadOptions::sample,
              choiceParameter("sample", Core::tr("Samples"),
                              Core::tr("What a raw file holds: floats if it is .r32, and otherwise 16 bits."),
                              {{"auto", Core::tr("By extension")},
                               {"uint8", Core::tr("8-bit")},
                               {"uint16", Core::tr("16-bit")},
                               {"int16", Core::tr("16-bit signed")},
                               {"float32", Core::tr("32-bit float")}}));
    table.add(read, &ReadOptions::byteOrder,
              choiceParameter("byte-order", Core::tr("Byte order"), Core::tr("The byte order of a raw file."),
                              {{"little", Core::tr("Little-endian")}, {"big", Core::tr("Big-endian")}}));
}

} // namespace

const ParameterTable<ImportOptions>& importTable() {
    static const auto table = [] {
        ParameterTable<ImportOptions> made;
        addMeanings(made);
        addReading(made);
        return made;
    }();
    return table;
}

} // namespace khamsin
