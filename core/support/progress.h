#pragma once

#include <exception>
#include <functional>

namespace khamsin {

/// Told what fraction of some long work is done, on the thread that started it. Returns false to stop the work.
using Progress = std::function<bool(double done)>;

inline bool ignoreProgress(double /*done*/) {
    return true;
}

/// Thrown by work that has been stopped and leaves nothing behind.
class Cancelled : public std::exception {};

/// Throws Cancelled if `progress` stops the work.
inline void checkIn(const Progress& progress, double done) {
    if (!progress(done))
        throw Cancelled();
}

/// For the part numbered `part`, from 0, of `parts` equal ones. It refers to `whole`.
inline Progress within(const Progress& whole, double part, double parts) {
    return [&whole, part, parts](double done) { return whole((part + done) / parts); };
}

} // namespace khamsin
