#include "editor/widgets/preferences.h"

#include <QStandardPaths>

namespace khamsin {

QString preferencesFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
}

QSettings preferences() {
    return {preferencesFolder() + "/preferences.ini", QSettings::IniFormat};
}

} // namespace khamsin
