#pragma once

#include <chrono>

namespace khamsin {

using Seconds = std::chrono::duration<double>;

/// How long the thread that owns the desert has worked so far.
struct WorkTime {
    Seconds all{};
    Seconds onSnapshots{}; ///< A part of that.
};

/// Shares the processor between the sand and a view that nobody is moving, for when the processor does the drawing
/// too. The view gets the time that the worker leaves idle, and at least a fixed share, which includes its snapshots.
/// It counts time and not steps, so it holds at any step rate.
class ViewBudget {
public:
    static constexpr double leastShare = 0.52;

    /// `now` is from any fixed moment.
    void observe(Seconds now, const WorkTime& worked);
    /// How long to leave the processor alone after a frame that took this long.
    Seconds pauseAfter(Seconds frame) const;

private:
    Seconds observed_{};
    WorkTime worked_;
    // Of late, as shares of the time.
    double working_ = 0;
    double takingSnapshots_ = 0;
};

} // namespace khamsin
