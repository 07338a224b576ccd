#pragma once

#include "core/settings/parameter_table.h"

namespace khamsin {

/// How the simulation is played. None of it changes what a step does, so it is not part of a project.
struct Playback {
    double speed = 200;
    double fastForward = 2000;
};

const ParameterTable<Playback>& playbackTable();

} // namespace khamsin
