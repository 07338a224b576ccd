#pragma once

#include "editor/viewport/camera.h"
#include "editor/viewport/offscreen_engine.h"

#include <QHash>

#include <map>

namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
class QParameter;
} // namespace Qt3DRender

namespace khamsin {

struct Quality {
    int meshCells;
    float resolution; ///< The share of the frame's width and height that is drawn.

    bool operator==(const Quality&) const = default;
};

/// All that one picture depends on.
struct Frame {
    SnapshotPointer snapshot;
    Camera camera;
    QSize size; ///< In pixels.
    Quality quality{};
    StreamlineSettings streamlines;
    double seconds = 0;            ///< Of the streamlines' animation.
    std::optional<Layer> tinted{}; ///< One of the snapshot's factors, to colour the ground by.
};

/// The desert as a Qt3D scene, which the window and `khamsin render` share.
class Scene {
public:
    Scene();

    /// Draws what has changed since the last frame, and returns whether that included the ground.
    bool draw(const Frame& frame);

    OffscreenEngine& engine() { return engine_; }

private:
    Qt3DCore::QEntity* addEntity(OffscreenEngine::Pass pass, Qt3DRender::QMaterial* material);
    void set(const QString& uniform, const QVariant& value);
    /// Nothing for all of them.
    std::optional<Region> rowsToUpload(const Snapshot& snapshot) const;
    void showTint(const Frame& frame);
    void showTerrain(const Snapshot& snapshot);
    void useMesh(int cells);
    void traceWind(const WindFields& winds, const StreamlineSettings& streamlines);

    OffscreenEngine engine_;
    Qt3DRender::QAbstractTexture* heights_;
    Qt3DRender::QAbstractTexture* surface_;
    Qt3DRender::QAbstractTexture* cover_;
    Qt3DRender::QAbstractTexture* air_;
    Qt3DRender::QAbstractTexture* tint_;
    Qt3DRender::QMaterial* terrainMaterial_;
    Qt3DRender::QMaterial* windMaterial_;
    Qt3DCore::QEntity* wind_;
    Qt3DRender::QGeometryRenderer* ribbons_ = nullptr;
    std::map<int, Qt3DCore::QEntity*> terrains_; // By the cells in their mesh.
    QHash<QString, Qt3DRender::QParameter*> uniforms_;
    Frame drawn_;
};

} // namespace khamsin
