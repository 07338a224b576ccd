#pragma once

#include "core/io/project_file.h"
#include "editor/viewport/opengl_setup.h"
#include "editor/widgets/theme.h"
#include "tests/editor/window_driver.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

namespace khamsin::test {

/// The base of a test program that opens the window.
class WindowTestCase : public QObject {
public:
    /// Qt Test calls it before the application is made.
    static void initMain() {
        prepareOpenGl();
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QStandardPaths::setTestModeEnabled(true);
    }

protected:
    WindowTestCase() { useUsualLook(); }

    static void useUsualLook() {
        QLocale::setDefault(QLocale::c());
        applyTheme();
    }

    QString path(const QString& name) const { return folder_.filePath(name); }

    void emptyFolder() const { QVERIFY(QDir(folder_.path()).removeRecursively() && QDir().mkpath(folder_.path())); }

    /// Saves the desert as `project_`.
    QString projectOf(const Desert& desert) const {
        saveProject(desert, project_);
        return project_;
    }

    const QTemporaryDir folder_;
    const QString project_ = path("sheet.khamsin");
    Desert sheet_ = sandSheet({160, 120}, 1, 6, wrapping());
};

} // namespace khamsin::test
