#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// What some layers held on the other side of an edit. Its contents are for the worker thread alone.
class Backup {
public:
    explicit Backup(std::vector<Layer> layers) : layers_(std::move(layers)) {}

    /// Going back to other sand means going back in time, so it also keeps the clock.
    bool holdsSand() const { return std::ranges::count(layers_, Layer::Sand) > 0; }
    std::size_t layerCount() const { return layers_.size(); }

    /// Copies the layers, the first time; after that, puts that copy back.
    void keepOrRestore(Desert& desert);
    /// Trades contents with the desert, so undoing and redoing are the same, and neither loses anything.
    void exchange(Desert& desert);
    void release() { grids_.clear(); }

private:
    std::vector<Layer> layers_;
    std::vector<Grid> grids_;
    Clock clock_;
};

} // namespace khamsin
