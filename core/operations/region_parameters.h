#pragma once

#include "core/settings/parameter_table.h"
#include "core/support/text.h"

namespace khamsin {

/// For options whose `from` and `to` are the corners of the region that a tool works in.
template <class Options>
void addRegionParameters(ParameterTable<Options>& table) {
    table.add(&Options::from, textParameter(Parameter::Kind::Place, "from", Core::tr("From"),
                                            Core::tr("One corner of the region; with none, the north-west corner.")));
    table.add(&Options::to, textParameter(Parameter::Kind::Place, "to", Core::tr("To"),
                                          Core::tr("The opposite corner; with none, the south-east corner.")));
}

/// The corners of the middle of a map, with this share of it left out on each side.
inline ParameterValues middleOf(const MapGeometry& map, double margin) {
    return {{"from", textOf(tidied(map.extent() * margin, map))},
            {"to", textOf(tidied(map.extent() * (1 - margin), map))}};
}

} // namespace khamsin
