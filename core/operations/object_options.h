#pragma once

#include "core/desert/footing.h"
#include "core/desert/tool.h"

// What the tools that place objects share.
namespace khamsin {

enum class Hold { Free, Pinned };

struct ObjectOptions {
    std::optional<double> id;
    Shape shape = Shape::Box;
    QString file;
    std::optional<Point> at;
    std::optional<double> size;
    double turn = 0;
    double lean = 0;
    std::optional<double> density;
    std::optional<double> drag;
    std::optional<double> deepest;
    Hold hold = Hold::Free;
    double drop = 0;
    double speed = 0;
    double towards = 90;
    // For scattering.
    std::optional<Point> from;
    std::optional<Point> to;
    int count = 30;
    double variety = 0.5;
    int seed = 1;
};

using ObjectTable = ParameterTable<ObjectOptions>;

void addShapeParameters(ObjectTable& table);
void addMatterParameters(ObjectTable& table);

Footing footingOf(const Desert& desert, const Finisher& ground);

/// Sets what it is made of and looks like. `prop` may have a mesh already, and shares one with `others` if it can.
void describeProp(Prop& prop, const ObjectOptions& options, const Props& others);

/// On the surface, from where it sinks; or if it `settles`, where that would end.
void putDown(Prop& prop, const Footing& ground, const Settings& settings, bool settles);

/// Throws UsageError if there is none.
void needRoomForProps(std::size_t more, const Desert& desert);

} // namespace khamsin
