#pragma once

#include "core/io/export/target.h"
#include "editor/viewport/snapshot.h"

#include <QImage>

namespace khamsin {

/// What an export would hold.
struct ExportPreview {
    static constexpr int side = 320;

    /// A small desert made from the snapshot, which the next preview of that can use again.
    std::shared_ptr<const Desert> standIn;
    /// With the tiles marked. Null if the target cannot be exported.
    QImage picture;
    /// The numbers that an importer will ask for, or else the problem.
    QString text;
};

/// For any thread. It does not throw.
ExportPreview previewExport(const Snapshot& snapshot, const ExportTarget& target, const ExportPreview& last);

} // namespace khamsin
