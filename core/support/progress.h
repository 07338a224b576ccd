#pragma once

#include <functional>

namespace khamsin {

/// Told what fraction of some long work is done, on the thread that started it. Returns false to stop the work.
using Progress = std::function<bool(double done)>;

inline bool ignoreProgress(double /*done*/) {
    return true;
}

} // namespace khamsin
