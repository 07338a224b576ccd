#pragma once

#include "core/desert/desert.h"

#include <numeric>

namespace khamsin {

/// Gives and takes sand a row at a time, on any thread, and keeps count.
class SandLedger {
public:
    explicit SandLedger(Desert& desert)
        : desert_(desert), sand_(desert.evolving(Layer::Sand)), given_(sand_.height()), taken_(sand_.height()) {}

    /// Adds each of `gains` to its sample, or takes what there is.
    void addToRow(int y, const float* gains) {
        float* row = sand_[y];
        for (int x = 0; x < sand_.width(); ++x) {
            if (gains[x] == 0)
                continue;
            const float before = row[x];
            row[x] = std::max(before + gains[x], 0.0F);
            (gains[x] > 0 ? given_ : taken_)[y] += std::abs(row[x] - before);
        }
    }

    void enterInBudget() {
        const double area = desert_.map().cell * desert_.map().cell;
        desert_.clock.sandIn += area * std::accumulate(given_.begin(), given_.end(), 0.0);
        desert_.clock.sandOut += area * std::accumulate(taken_.begin(), taken_.end(), 0.0);
    }

private:
    Desert& desert_;
    Grid& sand_;
    std::vector<double> given_;
    std::vector<double> taken_;
};

} // namespace khamsin
