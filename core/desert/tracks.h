#pragma once

#include "core/grid/geometry.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace khamsin {

enum class TrackKind : std::uint32_t { LeftFoot, RightFoot, Hoof, Tyre, Drag, Hole };

/// One mark in the sand. Lengths are in metres. A project holds these as they are.
struct Track {
    double born = 0; ///< On the scenery's clock.
    float east = 0;
    float south = 0;
    float heading = 0; ///< In compass degrees.
    float length = 0;
    float width = 0;
    float depth = 0; ///< When it was new; 0 once it has been removed.
    float sand = 0;  ///< The depth of sand that it was made in.
    TrackKind kind = TrackKind::Drag;

    Point at() const { return {east, south}; }
    /// No part of it lies further than this from its middle.
    float reach() const { return 0.75F * std::sqrt(length * length + width * width); }

    bool operator==(const Track&) const = default;
};

/// Tracks in a ring that holds them from the oldest to the newest, with an index by place. When the ring is full, each
/// new one takes the place of the oldest.
class Tracks {
public:
    static constexpr std::size_t capacity = 1 << 18;

    /// Not counting those that have been removed.
    std::size_t size() const { return alive_; }
    /// Changes whenever one is added or removed.
    std::uint64_t revision() const { return revision_; }
    std::size_t bytes() const { return sizeof(Slot) * ring_.capacity() + sizeof(std::uint64_t) * heads_.capacity(); }

    void add(const Track& track);

    /// Adds to `found` those that reach into the square around `middle`. It removes any that it meets which were born
    /// before `bornSince`.
    void query(Point middle, double halfSide, double bornSince, std::vector<Track>& found);
    /// From the oldest to the newest.
    std::vector<Track> all() const;

    /// Removes those born before `bornSince`, from the old end. Then it looks at the next `count` of the rest, going
    /// round from one call to the next, and removes those that `isGone`.
    void sweep(double bornSince, std::size_t count, const std::function<bool(const Track&)>& isGone);

    bool operator==(const Tracks& other) const { return all() == other.all(); }

private:
    /// Every track has a serial number, from 1. Those in one bucket are chained from the newest to the oldest, so a
    /// chain ends by itself where the ring has moved on, and nothing is ever unlinked.
    struct Slot {
        Track track;
        std::uint64_t older;
    };

    Slot& slotOf(std::uint64_t serial) { return ring_[(serial - 1) % capacity]; }
    void remove(Track& track);

    std::vector<Slot> ring_;
    std::vector<std::uint64_t> heads_; // The newest in each bucket.
    std::uint64_t oldest_ = 1;
    std::uint64_t next_ = 1;
    std::uint64_t cursor_ = 1;
    std::size_t alive_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace khamsin
