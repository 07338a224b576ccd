#pragma once

#include "editor/viewport/snapshot.h"

#include <QBrush>

namespace khamsin {

/// What an analysis colours the ground by, on a grid of any size over the map. Null where the view needs none: the
/// shader has slopes and heights already.
std::shared_ptr<const Grid> measure(Analysis analysis, const Snapshot& snapshot, const Desert& desert);

/// The colours of an analysis, and what they stand for.
struct ColourScale {
    QString title;
    QString unit;
    ValueRange range;
    QGradientStops stops;
    double contourInterval = 0; ///< In metres; 0 for no lines.

    /// A row of pixels from one end of the range to the other.
    QImage ramp() const;
    bool operator==(const ColourScale& other) const;
};

/// Nothing if the snapshot has no analysis.
std::optional<ColourScale> scaleOf(const Snapshot& snapshot, const AnalysisSettings& settings);

} // namespace khamsin
