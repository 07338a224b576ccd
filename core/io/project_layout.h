#pragma once

#include "core/settings/parameter.h"

#include <functional>

// What saving and opening a project agree on.
namespace khamsin {

constexpr int formatVersion = 4;
constexpr const char* formatName = "khamsin-project";
constexpr const char* manifestName = "project.json";
constexpr std::uint64_t largestManifest = 64 << 20;

inline QString layerEntry(const QString& key) {
    return "layers/" + key + ".r32";
}

inline QString carriedEntry(const QString& key) {
    return "carried/" + key + ".r32";
}

/// `view`, with `change` made to the path of each file that it names.
inline QVariantMap withFiles(QVariantMap view, const std::function<QString(const QString&)>& change) {
    for (auto entry = view.begin(); entry != view.end(); ++entry)
        if (entry.key().endsWith(".file") && !entry->toString().isEmpty() && !isNone(entry->toString()))
            *entry = change(entry->toString());
    return view;
}

} // namespace khamsin
