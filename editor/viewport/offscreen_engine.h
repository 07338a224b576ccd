#pragma once

#include <QImage>
#include <QOffscreenSurface>

#include <memory>

class QOpenGLContext;

namespace Qt3DCore {
class QAspectEngine;
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QAbstractTexture;
class QClearBuffers;
class QFrameGraphNode;
class QLayer;
class QNoDraw;
class QRenderSurfaceSelector;
class QViewport;
} // namespace Qt3DRender

namespace khamsin {

/// Runs Qt3D by hand, into two textures that share a depth buffer: the ground, and an overlay that the ground hides.
/// The overlay can so be drawn again by itself.
class OffscreenEngine {
public:
    enum class Pass { Ground, Overlay };

    /// Throws Error where there is no OpenGL 3.3.
    OffscreenEngine();
    ~OffscreenEngine();

    Qt3DCore::QEntity* root() const { return root_; }
    /// The component that puts an entity in a pass.
    Qt3DRender::QLayer* layer(Pass pass) const { return branch(pass).layer; }

    /// Draws into the lower left `share` of textures of `size`, and waits until that is done.
    void draw(QSize size, float share, bool withGround);

    /// Of the last frame; 0 before the first.
    float drawnShare() const { return share_; }
    /// True when the processor does the drawing.
    bool isSoftware() const { return software_; }

    /// The OpenGL name of a pass's texture, for any context that shares with the application's.
    unsigned texture(Pass pass) const;
    /// What a pass drew, with premultiplied alpha.
    QImage readBack(Pass pass);

private:
    struct Branch {
        Qt3DRender::QAbstractTexture* colour;
        Qt3DRender::QLayer* layer;
        Qt3DRender::QClearBuffers* clear;
    };

    const Branch& branch(Pass pass) const { return pass == Pass::Ground ? ground_ : overlay_; }
    Branch addBranch();

    QOffscreenSurface surface_;
    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    QOpenGLContext* context_ = nullptr;
    Qt3DCore::QEntity* root_ = nullptr;
    Qt3DRender::QRenderSurfaceSelector* selector_ = nullptr;
    Qt3DRender::QViewport* viewport_ = nullptr;
    Qt3DRender::QAbstractTexture* depth_ = nullptr;
    Qt3DRender::QNoDraw* skipGround_ = nullptr;
    Branch ground_{};
    Branch overlay_{};
    QSize size_;
    float share_ = 0;
    bool software_ = false;
};

} // namespace khamsin
