#pragma once

#include "editor/viewport/frame.h"

namespace khamsin {

/// Picks the best quality at which a changing view still keeps up.
class QualityGovernor {
public:
    /// A view that is being edited has to answer sooner than one that is being watched.
    enum class Use { Watching, Editing };

    /// Software OpenGL shares the processor with the sand, so it starts lower and is allowed fewer frames.
    QualityGovernor(bool software, Use use);

    Quality moving() const;
    /// For a view that has stopped changing, which can take its time.
    Quality resting() const;

    /// What a frame at moving() should take at most.
    int frameMilliseconds() const { return frameMilliseconds_; }
    /// Reports how long one took.
    void record(qint64 milliseconds);

private:
    bool software_;
    int frameMilliseconds_;
    int level_;
    int slowFrames_ = 0;
    int fastFrames_ = 0;
};

} // namespace khamsin
