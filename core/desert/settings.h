#pragma once

#include "core/grid/geometry.h"
#include "core/settings/series.h"

#include <optional>

namespace khamsin {

// Units, ranges and meanings are in settings_table.cpp.

enum class WindRegime { Steady, ByRose, ByLatitude };

struct WindSettings {
    WindRegime regime = WindRegime::Steady;
    double from = 270;
    double speed = 10;
    double gusts = 0.5;
    double terrain = 0.5;
    double smoothing = 30;
    double significantHeight = 25;
    Rose rose{{210, 10, 1}, {330, 10, 1}};
    double season = 0.1;
    double latitude = 20;
    double latitudeSpan = 0;
    /// The Hadley, Ferrel and polar cells, veered by Coriolis, with lulls where they meet.
    Curve bearingCurve{{0, 90}, {20, 45}, {28, 20}, {32, 195}, {45, 225}, {58, 250}, {62, 20}, {75, 45}, {90, 70}};
    Curve speedCurve{{0, 0.6}, {12, 1}, {24, 1}, {30, 0.6}, {38, 1}, {52, 1}, {60, 0.6}, {70, 0.9}, {90, 0.6}};

    bool operator==(const WindSettings&) const = default;
};

struct DuneSettings {
    double size = 50;
    double riders = 0;
    double height = 1;

    bool operator==(const DuneSettings&) const = default;
};

struct SandSettings {
    double repose = 33;
    double ramp = 0.36;
    double supply = 0.75;
    double density = 1600;
    double sourceRate = 10;
    double creep = 0.2;
    double saltation = 0.8;
    double suspension = 0;
    double launch = 0.1;
    double abrasion = 0;

    bool operator==(const SandSettings&) const = default;
};

struct WaterSettings {
    std::optional<double> level{};
    double landWind = 0.5;
    double reach = 80;
    double drying = 20;
    double shoreSand = 0;

    bool operator==(const WaterSettings&) const = default;
};

struct PlantSettings {
    double growth = 8;
    double height = 1;
    double rain = 0;

    bool operator==(const PlantSettings&) const = default;
};

struct ObjectSettings {
    double buoyancy = 1;
    double impact = 1;

    bool operator==(const ObjectSettings&) const = default;
};

struct TrackSettings {
    std::optional<double> lifetime = 1800;

    bool operator==(const TrackSettings&) const = default;
};

struct MapSettings {
    Edges edges = Edges::Open;

    bool operator==(const MapSettings&) const = default;
};

struct Settings {
    WindSettings wind;
    DuneSettings dunes;
    SandSettings sand;
    WaterSettings water;
    PlantSettings plants;
    ObjectSettings objects;
    TrackSettings tracks;
    MapSettings map;

    bool operator==(const Settings&) const = default;
};

} // namespace khamsin
