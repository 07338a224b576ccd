#include "editor/document/backup.h"

namespace khamsin {

void Backup::keepOrRestore(Desert& desert) {
    if (!grids_.empty()) {
        Backup(*this).exchange(desert);
        return;
    }
    std::vector<Grid> copies;
    for (const Layer layer : layers_)
        copies.push_back(desert.layer(layer));
    grids_ = std::move(copies);
    clock_ = desert.clock;
}

void Backup::exchange(Desert& desert) {
    for (std::size_t i = 0; i < grids_.size(); ++i)
        grids_[i] = desert.replace(layers_[i], std::move(grids_[i]));
    if (holdsSand() && !grids_.empty())
        std::swap(clock_, desert.clock);
}

} // namespace khamsin
