#pragma once

#include "core/grid/row_source.h"
#include "core/surface/survey.h"

#include <functional>

namespace khamsin {

/// A layer that can be exported: one that is stored, or one that is worked out from those.
struct ReadableLayer {
    QString key;
    QString label;
    QString unit;
    QString help;
    std::function<RowSource(Survey&)> read; ///< The survey must outlive what it returns.
    /// What an integer file's lowest and highest levels stand for, if not the layer's own extremes.
    std::optional<ValueRange> range{};
    bool stored = false;
    /// For a texture that repeats, and does not cover the map: its usual size.
    std::optional<GridSize> tile{};
};

/// The first is `height`.
const std::vector<ReadableLayer>& readableLayers();

/// The layer that holds the mask of such paths.
QString maskKeyOf(EarthworkKind kind);

/// Throws UsageError.
[[gnu::no_dangling]] const ReadableLayer& findReadableLayer(const QString& key);

/// Throws UsageError, also for a layer that is only worked out.
[[gnu::no_dangling]] const LayerInfo& findStoredLayer(const QString& key);

} // namespace khamsin
