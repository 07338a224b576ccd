#pragma once

#include "core/desert/footing.h"

namespace khamsin {

/// A boot's or a camel's print, or a metre of rut.
Track usualTrack(TrackKind kind, Point at, double heading);

/// Adds the track to the desert's, as of now, and no deeper than the sand. False if it would not show, as on bare rock.
bool leaveTrack(Desert& desert, const Footing& ground, Track track);

/// The groove of an object that has been pulled to where it is.
void leaveDragMarks(Desert& desert, const Footing& ground, const Prop& prop, Point from);

/// Removes those that are old, and looks at `count` more for sand that has moved.
void sweepTracks(Desert& desert, std::size_t count);

/// The compass bearing of a way.
double headingOf(Point way);

} // namespace khamsin
