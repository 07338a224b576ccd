#pragma once

#include "core/desert/desert.h"

namespace khamsin {

/// What users call a snapshot: a desert as it once was, to go back to. Those of one desert share the layers that are
/// the same.
struct Milestone {
    static constexpr std::size_t most = 64;

    QString name;
    QByteArray picture; ///< A JPEG, or empty.
    MapGeometry map;
    Settings settings;
    Clock clock;
    Earthworks earthworks;
    Props props{};
    std::map<Layer, std::shared_ptr<const Grid>> layers{};
};

/// With no name. It shares what it can with the desert's own milestones.
Milestone milestoneOf(const Desert& desert);

/// Adds the desert as it is to its own milestones. Throws UsageError if it has the most that it may.
void takeMilestone(Desert& desert, const QString& name, const QByteArray& picture = {});

/// Returns all but the exports, the view and the milestones to what they were. Tracks stay, on the same ground.
void returnTo(Desert& desert, const Milestone& milestone);

} // namespace khamsin
