#include "core/grid/parallel.h"

#include <tbb/blocked_range.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace khamsin {

void parallelFor(int count, const std::function<void(int)>& work) {
    // With one item each, a static split gives a thread the same one every time, so its data stays in its cache.
    if (count <= threadCount())
        tbb::parallel_for(0, count, work, tbb::static_partitioner());
    else
        tbb::parallel_for(0, count, work);
}

void forEachBand(GridSize size, const std::function<void(int, int)>& work) {
    constexpr int samplesWorthATask = 8192;
    const int grain = std::max(1, samplesWorthATask / std::max(1, size.width));
    if (size.height <= grain) {
        work(0, size.height);
        return;
    }
    tbb::parallel_for(tbb::blocked_range<int>(0, size.height, grain),
                      [&](const tbb::blocked_range<int>& rows) { work(rows.begin(), rows.end()); });
}

int threadCount() {
    return tbb::this_task_arena::max_concurrency();
}

void withThreads(int threads, const std::function<void()>& work) {
    tbb::task_arena(std::min(threads, tbb::info::default_concurrency())).execute(work);
}

} // namespace khamsin
