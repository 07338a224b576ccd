#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// The ground that objects and tracks lie on.
struct Footing {
    MapGeometry map;
    const Grid& rock;
    const Grid& sand;

    double rockAt(Point place) const { return valueAt(rock, map, place.east, place.south); }
    double sandAt(Point place) const { return valueAt(sand, map, place.east, place.south); }
    double heightAt(Point place) const { return rockAt(place) + sandAt(place); }
};

} // namespace khamsin
