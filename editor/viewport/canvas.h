#pragma once

#include <functional>

class QWidget;

namespace khamsin {

class OffscreenEngine;

/// Puts what an engine has drawn on the screen.
class Canvas {
public:
    virtual ~Canvas() = default;

    virtual QWidget& widget() = 0;
    /// It shows a copy of what was presented, so the engine may draw the next ground bit by bit.
    virtual bool keepsItsPicture() const = 0;
    /// Call it after each frame that the engine draws.
    virtual void present(bool groundChanged, bool withOverlay) = 0;
};

/// A canvas that belongs to `parent`, and calls `painted` each time that it has shown a frame. Under software OpenGL
/// it is a plain widget, since with a QOpenGLWidget Qt composes the whole window in OpenGL, which takes as long as the
/// desert does. KHAMSIN_CANVAS=opengl or =raster overrides that choice.
Canvas* makeCanvas(OffscreenEngine& engine, QWidget* parent, const std::function<void()>& painted);

} // namespace khamsin
