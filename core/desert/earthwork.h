#pragma once

#include "core/settings/places.h"

namespace khamsin {

enum class EarthworkKind { Road, Canyon, River, Pad };

/// What users call a path: a shape that is cut into the ground and stays editable. Units, ranges and meanings are in
/// earthwork_table.cpp.
struct Earthwork {
    static constexpr std::size_t most = 1000;
    static constexpr std::size_t mostPoints = 1000;

    EarthworkKind kind = EarthworkKind::Road;
    QString name{};
    Path points{};
    double width = 8;
    double shoulders = 2;
    double grade = 8;
    double raise = 0.3;
    double depth = 40;
    double banks = 27;
    double roughness = 0;
    std::optional<double> level{};
    /// For each point, the depth of sand between the dunes when it was placed. A road or a pad lies on top of that.
    std::vector<double> beds{};

    bool isCarved() const { return kind == EarthworkKind::Canyon || kind == EarthworkKind::River; }
    bool operator==(const Earthwork&) const = default;
};

using Earthworks = std::vector<Earthwork>;

} // namespace khamsin
