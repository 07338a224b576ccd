#pragma once

#include "editor/viewport/camera.h"

namespace khamsin {

struct Bookmark {
    QString key; ///< Its name.
    Camera camera;

    bool operator==(const Bookmark&) const = default;
};

/// Desert::view, as the editor and `khamsin render` understand it.
struct SavedView {
    SavedView() = default;
    /// What it cannot use stays at its default, and is explained in `problems`.
    explicit SavedView(const QVariantMap& saved, QStringList* problems = nullptr);

    /// `saved` with this in place of any view that it held. Defaults are left out.
    QVariantMap writtenInto(QVariantMap saved) const;

    ViewSettings settings;
    std::optional<Camera> camera; ///< Nothing while the camera frames the map.
    std::vector<Bookmark> bookmarks;
};

} // namespace khamsin
