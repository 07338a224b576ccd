#pragma once

#include "core/grid/geometry.h"

namespace khamsin {

// Units, ranges and meanings are in settings_table.cpp.

struct WindSettings {
    double from = 270;
    double speed = 10;
    double gusts = 0.5;
    double terrain = 0.5;
    double smoothing = 30;

    bool operator==(const WindSettings&) const = default;
};

struct DuneSettings {
    double size = 50;

    bool operator==(const DuneSettings&) const = default;
};

struct SandSettings {
    double repose = 33;
    double ramp = 0.36;
    double supply = 0.75;
    double density = 1600;

    bool operator==(const SandSettings&) const = default;
};

struct MapSettings {
    Edges edges = Edges::Open;

    bool operator==(const MapSettings&) const = default;
};

struct Settings {
    WindSettings wind;
    DuneSettings dunes;
    SandSettings sand;
    MapSettings map;

    bool operator==(const Settings&) const = default;
};

} // namespace khamsin
