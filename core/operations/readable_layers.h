#pragma once

#include "core/desert/desert.h"

#include <functional>

namespace khamsin {

/// A layer that can be exported: one that is stored, or one that is worked out from those.
struct ReadableLayer {
    QString key;
    QString label;
    QString unit;
    QString help;
    bool stored;
    std::function<Channels(const Desert&)> read; ///< At the map's size.
};

/// The first is `height`.
const std::vector<ReadableLayer>& readableLayers();

/// Throws UsageError.
const ReadableLayer& findReadableLayer(const QString& key);

/// Throws UsageError, also for a layer that is only worked out.
const LayerInfo& findStoredLayer(const QString& key);

} // namespace khamsin
