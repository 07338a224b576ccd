#pragma once

#include "core/grid/geometry.h"

#include <functional>

namespace khamsin {

/// Calls `work(i)` for each i below `count`, on all threads.
void parallelFor(int count, const std::function<void(int)>& work);

/// Calls `work(first, end)` for bands that cover the rows; a small grid is one band, on this thread.
void forEachBand(GridSize size, const std::function<void(int first, int end)>& work);

template <class Work>
void forEachRow(GridSize size, const Work& work) {
    forEachBand(size, [&](int first, int end) {
        for (int y = first; y < end; ++y)
            work(y);
    });
}

/// How many threads parallel work started from here may use.
int threadCount();

/// Runs `work` with its parallel loops on at most `threads` threads.
void withThreads(int threads, const std::function<void()>& work);

} // namespace khamsin
