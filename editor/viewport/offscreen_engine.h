#pragma once

#include <QHash>
#include <QImage>
#include <QOffscreenSurface>

#include <chrono>
#include <map>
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
class QParameter;
class QRenderSurfaceSelector;
class QScissorTest;
class QTechniqueFilter;
class QViewport;
} // namespace Qt3DRender

namespace khamsin {

/// Runs Qt3D by hand, into two pictures: the ground, and an overlay of all that moves. The overlay reads the ground's
/// depth buffer as the uniform `solidDepths`, and can so be drawn again by itself.
class OffscreenEngine {
public:
    enum class Pass { Ground, Overlay };
    /// The steps of a frame, in order. The ground is shaded only once its depth is known, since a mesh of small
    /// triangles would shade each pixel several times over.
    enum class Stage {
        Casting,      ///< The depth of objects from the sun, into the uniform `casters`. Optional.
        Depth,        ///< Into the uniform `depths`.
        Shading,      ///< Into the uniform `shaded`.
        Stains,       ///< Blended over that.
        Solids,       ///< Drawn over that.
        Smoothing,    ///< Optional.
        MovingStains, ///< From here on, into the overlay.
        MovingSolids,
        Overlay
    };

    static constexpr int castingSide = 2048;

    /// What a frame draws of the ground: all of it, or in turn its depth, bands of its shading, and the rest.
    enum class Pieces { None, All, Depth, Band, Finish };

    struct Work {
        QSize size;
        float share; ///< It draws into the lower left share of textures of that size.
        Pieces ground;
        bool smoothing;
        bool casting;
        int firstRow = 0; ///< Of a band, from the bottom.
        int rows = 0;
    };

    /// Throws Error where there is no OpenGL 3.3.
    OffscreenEngine();
    ~OffscreenEngine();

    Qt3DCore::QEntity* root() const { return root_; }
    /// The component that puts an entity in a stage.
    Qt3DRender::QLayer* layer(Stage stage) const { return branches_.at(stage).layer; }
    /// For every shader that has it.
    void set(const QString& uniform, const QVariant& value);
    /// Call it after making a material, which Qt3D takes a frame to load.
    void warmUp() { warm_ = false; }

    /// Waits until it is done.
    void draw(const Work& work);

    /// By all engines so far, in draw() and readBack().
    static std::chrono::nanoseconds timeSpent();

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
        Qt3DRender::QAbstractTexture* depth;
        Qt3DRender::QLayer* layer;
        Qt3DRender::QClearBuffers* clear;
        Qt3DRender::QNoDraw* skip;
    };

    void addBranches();
    /// Sets which stages the next frame draws.
    void choose(const Work& work, bool resized);
    void addBranch(Stage stage, Qt3DRender::QFrameGraphNode* parent, Qt3DRender::QAbstractTexture* colour,
                   Qt3DRender::QAbstractTexture* depth);

    QOffscreenSurface surface_;
    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    QOpenGLContext* context_ = nullptr;
    Qt3DCore::QEntity* root_ = nullptr;
    Qt3DRender::QRenderSurfaceSelector* selector_ = nullptr;
    Qt3DRender::QViewport* viewport_ = nullptr;
    Qt3DRender::QScissorTest* band_ = nullptr;
    Qt3DRender::QTechniqueFilter* uniformHolder_ = nullptr;
    QHash<QString, Qt3DRender::QParameter*> uniforms_;
    std::map<Stage, Branch> branches_;
    bool warm_ = false;
    bool smoothed_ = false;
    QSize size_;
    float share_ = 0;
    bool software_ = false;
};

} // namespace khamsin
