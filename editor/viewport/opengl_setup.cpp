#include "editor/viewport/opengl_setup.h"

#include "core/support/error.h"

#include <QCoreApplication>
#include <QLoggingCategory>
#include <QOpenGLContext>

namespace khamsin {

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

void prepareOpenGl() {
    // Qt3D's default renderer silently draws nothing for an OpenGL technique.
    qputenv("QT3D_RENDERER", "opengl");
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat format;
    if (hasDisplay()) {
        format.setVersion(3, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
    } else {
        // The offscreen platform has no OpenGL without X, and this one has only OpenGL ES.
        for (const auto& [name, value] : {std::pair{"QT_QPA_PLATFORM", "eglfs"},
                                          {"EGL_PLATFORM", "surfaceless"},
                                          {"QT_QPA_EGLFS_INTEGRATION", "none"},
                                          {"QT_QPA_EGLFS_FB", "/dev/null"},
                                          {"QT_QPA_EGLFS_DISABLE_INPUT", "1"},
                                          {"QT_QPA_EGLFS_HIDECURSOR", "1"}})
            qputenv(name, value);
        // It warns at length that there is no screen.
        QLoggingCategory::setFilterRules("default.warning=false");
        format.setRenderableType(QSurfaceFormat::OpenGLES);
        format.setVersion(3, 0);
    }
    QSurfaceFormat::setDefaultFormat(format);
}

void requireOpenGl() {
    const QOpenGLContext* context = QOpenGLContext::globalShareContext();
    if (context == nullptr || !context->isValid() ||
        context->format().version() < QSurfaceFormat::defaultFormat().version())
        throw Error(QCoreApplication::translate("OpenGL",
                                                "Khamsin needs OpenGL 3.3 to draw, and cannot find it. Check the "
                                                "graphics driver."));
}

} // namespace khamsin
