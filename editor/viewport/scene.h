#pragma once

#include "editor/viewport/analysis.h"
#include "editor/viewport/camera.h"
#include "editor/viewport/ground_textures.h"

namespace Qt3DRender {
class QGeometryRenderer;
}

namespace khamsin {

struct Mesh;

struct Quality {
    int patches;       ///< Of the ground's mesh.
    float resolution;  ///< The share of the frame's width and height that is drawn.
    bool fine = false; ///< With ripples, sharp brinks, the texture of rock, bushes and smoothed edges.

    bool operator==(const Quality&) const = default;
};

/// All that one picture depends on.
struct Frame {
    SnapshotPointer snapshot;
    Camera camera;
    QSize size; ///< In pixels.
    Quality quality{};
    ViewSettings view{};           ///< But the sun and the kind of analysis are the snapshot's.
    double seconds = 0;            ///< Of the streamlines' animation.
    std::optional<Layer> tinted{}; ///< One of the snapshot's factors, to colour the ground by.
    QImage reference{};            ///< From readReference().
    QRect tile{};                  ///< The part of the picture to draw, if not all.

    QRect part() const { return tile.isNull() ? QRect({}, size) : tile; }
};

/// The desert as a Qt3D scene, which the window and `khamsin render` share.
class Scene {
public:
    Scene();

    /// Draws what has changed since the last frame, and returns whether that included the ground.
    bool draw(const Frame& frame);

    OffscreenEngine& engine() { return engine_; }
    /// Of the last frame's analysis.
    const std::optional<ColourScale>& scale() const { return scale_; }

private:
    struct Part {
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DRender::QGeometryRenderer* renderer = nullptr;
    };

    Part addPart(OffscreenEngine::Stage stage, const QString& vertex, const QString& fragment, const Mesh& mesh,
                 const QStringList& defined = {});
    void showGround(const Frame& frame);
    void aimCamera(const Frame& frame);
    void showLight(const Frame& frame);
    void showTint(const Frame& frame);
    void showAnalysis(const Frame& frame);
    void showReference(const Frame& frame);
    void showProps(const Frame& frame);
    void chooseShading(const Frame& frame);
    void traceWind(const WindFields& winds, const StreamlineSettings& streamlines);

    OffscreenEngine engine_;
    GroundTextures textures_{engine_};
    Qt3DRender::QAbstractTexture* tint_;
    Qt3DRender::QAbstractTexture* measured_;
    Qt3DRender::QAbstractTexture* ramp_;
    Qt3DRender::QAbstractTexture* reference_;
    Part ground_;
    Part walls_;
    Part figure_;
    Part bushes_;
    Part wind_;
    /// By their macros. Software OpenGL pays for every branch, so each has only what it needs.
    std::map<QStringList, Part> shadings_;
    std::optional<ColourScale> scale_;
    Frame drawn_;
};

} // namespace khamsin
