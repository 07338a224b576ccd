#pragma once

#include "editor/viewport/snapshot.h"

namespace khamsin {

/// Works out Snapshot::cover from the rest of the snapshot, for the rows from `first` to before `end`.
void paintCover(Snapshot& snapshot, int first, int end);

} // namespace khamsin
