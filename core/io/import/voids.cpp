// Laplace's equation inside the voids, with the ground as its boundary, solved from coarse to fine. Every value is a
// mean of others, so none lies outside the range of the ground.
#include "core/io/import/voids.h"

#include "core/grid/parallel.h"

#include <atomic>

namespace khamsin {
namespace {

struct Run {
    int first;
    int end;
};

std::vector<std::vector<Run>> voidsByRow(const Grid& values) {
    std::vector<std::vector<Run>> runs(values.height());
    forEachRow(values.size(), [&, width = values.width()](int y) {
        const float* row = values[y];
        for (int x = 0; x < width; ++x) {
            if (!std::isnan(row[x]))
                continue;
            if (runs[y].empty() || runs[y].back().end != x)
                runs[y].push_back({x, x});
            ++runs[y].back().end;
        }
    });
    return runs;
}

/// Each sample is the mean of those of its four that are not void.
Grid halved(const Grid& fine) {
    const GridSize size = fine.size();
    Grid coarse({(size.width + 1) / 2, (size.height + 1) / 2});
    forEachRow(coarse.size(), [&, width = coarse.width()](int y) {
        const float* north = fine[2 * y];
        const float* south = fine[std::min(2 * y + 1, size.height - 1)];
        for (int x = 0; x < width; ++x) {
            const int east = std::min(2 * x + 1, size.width - 1);
            float sum = 0;
            float count = 0;
            for (const float value : {north[2 * x], north[east], south[2 * x], south[east]}) {
                sum += std::isnan(value) ? 0 : value;
                count += std::isnan(value) ? 0 : 1;
            }
            coarse[y][x] = count > 0 ? sum / count : NAN;
        }
    });
    return coarse;
}

/// Even rows and then odd ones, so that no thread reads what another writes.
void relax(Grid& values, const std::vector<std::vector<Run>>& voids) {
    const GridSize size = values.size();
    for (const int parity : {0, 1}) {
        forEachRow({size.width, (size.height + 1 - parity) / 2}, [&](int half) {
            const int y = 2 * half + parity;
            const float* north = values[std::max(y - 1, 0)];
            const float* south = values[std::min(y + 1, size.height - 1)];
            float* row = values[y];
            for (const Run& run : voids[y])
                for (const int start : {run.first, run.first + 1})
                    for (int x = start; x < run.end; x += 2)
                        row[x] =
                            ((north[x] + south[x]) + (row[std::max(x - 1, 0)] + row[std::min(x + 1, size.width - 1)])) /
                            4;
        });
    }
}

void fill(Grid& values, int sweeps) {
    const std::vector<std::vector<Run>> voids = voidsByRow(values);
    if (std::ranges::all_of(voids, &std::vector<Run>::empty))
        return;
    Grid coarse = halved(values);
    constexpr int mostSweeps = 64;
    fill(coarse, std::min(2 * sweeps, mostSweeps));
    forEachRow(values.size(), [&](int y) {
        for (const Run& run : voids[y])
            for (int x = run.first; x < run.end; ++x)
                values[y][x] = interpolate(coarse, (x - 0.5) / 2, (y - 0.5) / 2, Edges::Open);
    });
    for (int sweep = 0; sweep < sweeps; ++sweep)
        relax(values, voids);
}

} // namespace

int fillVoids(Grid& values) {
    std::atomic<int> count = 0;
    forEachRow(values.size(), [&](int y) {
        int found = 0;
        for (float& value : values.row(y)) {
            const bool isVoid =
                !(std::abs(value) < 1e30F) || value == -32768 || value == -32767 || value == -9999 || value == -99999;
            value = isVoid ? NAN : value;
            found += int(isVoid);
        }
        count += found;
    });
    if (count > 0 && count < values.size().samples())
        fill(values, 8);
    return count;
}

} // namespace khamsin
