#pragma once

#include "core/grid/geometry.h"
#include "core/support/progress.h"

#include <functional>

namespace khamsin {

/// How many threads parallel work started from here may use.
int threadCount();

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

/// As above, checking in with `progress` every million samples or so. Throws Cancelled.
template <class Work>
void forEachRow(GridSize size, const Progress& progress, const Work& work) {
    const int rows = std::max(2 * threadCount(), (1 << 20) / std::max(size.width, 1));
    for (int first = 0; first < size.height; first += rows) {
        checkIn(progress, double(first) / size.height);
        forEachRow({size.width, std::min(rows, size.height - first)}, [&](int y) { work(first + y); });
    }
}

/// Runs `work` with its parallel loops on at most `threads` threads.
void withThreads(int threads, const std::function<void()>& work);

} // namespace khamsin
