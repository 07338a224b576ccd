#pragma once

#include "editor/viewport/scene.h"

namespace khamsin {

/// Picks the best quality at which a changing view still keeps up.
class QualityGovernor {
public:
    /// Software OpenGL shares the processor with the sand, so it starts lower and is allowed fewer frames.
    explicit QualityGovernor(bool software);

    Quality moving() const;
    /// For a view that has stopped changing, which can take its time.
    Quality resting() const;

    /// Reports how long a frame at moving() took.
    void record(double seconds);

private:
    bool software_;
    int level_;
    int slowFrames_ = 0;
    int fastFrames_ = 0;
};

} // namespace khamsin
