#pragma once

#include "core/desert/prop.h"
#include "core/desert/tracks.h"

namespace khamsin {

/// What lies on the ground. Dunes move in years and these in seconds, so they have a clock of their own.
struct Scenery {
    Props props; ///< In the order of their ids.
    Tracks tracks;
    double seconds = 0;

    /// Null if there is none. It takes constant time while none has been removed, and a binary search otherwise.
    const Prop* find(int id) const {
        if (id > 0 && std::size_t(id) <= props.size() && props[id - 1].id == id)
            return &props[id - 1];
        const auto found = std::ranges::lower_bound(props, id, {}, &Prop::id);
        return found != props.end() && found->id == id ? &*found : nullptr;
    }
    int nextId() const { return props.empty() ? 1 : props.back().id + 1; }

    bool operator==(const Scenery&) const = default;
};

} // namespace khamsin
