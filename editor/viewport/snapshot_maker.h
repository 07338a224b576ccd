#pragma once

#include "core/finish/finisher.h"
#include "editor/viewport/snapshot.h"

namespace khamsin {

/// Makes snapshots of one desert, on any thread, and reuses what it can from one to the next.
class SnapshotMaker {
public:
    /// The grids have at most `maxSide` samples a side.
    explicit SnapshotMaker(int maxSide = 2049) : maxSide_(maxSide) {}

    /// As it was at the last snapshot.
    const Finisher& ground() const { return ground_; }

    /// For the snapshots from now on.
    void setAnalysis(Analysis analysis) { analysis_ = analysis; }

    /// With a close-up around `focus`, if the map is large enough to need one.
    SnapshotPointer take(const Desert& desert, std::shared_ptr<const WindFields> winds, const Sun& sun,
                         std::optional<Point> focus = {});
    /// The last snapshot of a desert that has not changed since, with a close-up around `focus`.
    SnapshotPointer sharpen(const Desert& desert, Point focus);
    /// The last snapshot, brought up to date around the samples that have `changed`. The wind and long shadows lag,
    /// and it has no close-up.
    SnapshotPointer retouch(const Desert& desert, const Region& changed);

private:
    void relight(Snapshot& snapshot, const Region& region);
    /// What is worked out from the finished grids, which have changed in these rows.
    void derive(Snapshot& snapshot, const Desert& desert, int first, int end);
    void addCloseUp(Snapshot& snapshot, const Desert& desert, Point focus) const;

    int maxSide_;
    Analysis analysis_ = Analysis::None;
    Finisher ground_;
    SnapshotPointer last_;
    Grid shadow_;
    Grid paving_;
    Grid roughHeight_;
    Grid roughSand_;
    std::map<Layer, std::uint64_t> revisions_; // Of the factors.
};

} // namespace khamsin
