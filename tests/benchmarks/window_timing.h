#pragma once

#include "tests/editor/window_driver.h"

namespace khamsin::test {

/// Runs the event loop, with no polling, until a frame that meets the condition is on the screen.
inline void awaitFrame(Viewport& view, const std::function<bool(const Snapshot&)>& condition) {
    QEventLoop loop;
    QObject::connect(&view, &Viewport::painted, &loop, [&] {
        if (view.shownSnapshot() && condition(*view.shownSnapshot()))
            loop.quit();
    });
    loop.exec();
}

inline void idleFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The window's own, when it first opens.
constexpr QSize usualWindowSize(1400, 900);

} // namespace khamsin::test
