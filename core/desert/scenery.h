#pragma once

#include "core/desert/prop.h"
#include "core/desert/tracks.h"

namespace khamsin {

/// What lies on the ground. Dunes move in years and these in seconds, so they have a clock of their own.
struct Scenery {
    Props props; ///< In the order of their ids.
    Tracks tracks;
    double seconds = 0;

    const Prop* find(int id) const { return findProp(props, id); }
    int nextId() const { return props.empty() ? 1 : props.back().id + 1; }

    bool operator==(const Scenery&) const = default;
};

} // namespace khamsin
