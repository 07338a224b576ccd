#pragma once

#include <QSettings>

namespace khamsin {

/// The group of preferences that Reset Layout forgets.
constexpr const char* layoutGroup = "layout";

QString preferencesFolder();
/// What the editor remembers about its user, apart from any project.
QSettings preferences();

} // namespace khamsin
