#pragma once

#include "editor/viewport/offscreen_engine.h"
#include "editor/viewport/snapshot.h"

namespace khamsin {

/// Keeps the textures and uniforms that hold a snapshot. A close-up goes in rows below the whole map's, so that a
/// shader reads either with one look-up.
class GroundTextures {
public:
    explicit GroundTextures(OffscreenEngine& engine);

    void show(const SnapshotPointer& snapshot);

private:
    void uploadMap(const SnapshotPointer& owner);
    void uploadCloseUp(const Snapshot& snapshot);

    OffscreenEngine& engine_;
    Qt3DRender::QAbstractTexture* heights_;
    Qt3DRender::QAbstractTexture* surface_;
    Qt3DRender::QAbstractTexture* cover_;
    Qt3DRender::QAbstractTexture* ambience_;
    Qt3DRender::QAbstractTexture* air_;
    Qt3DRender::QAbstractTexture* flow_;
    Qt3DRender::QAbstractTexture* edgeSand_;
    SnapshotPointer shown_;
};

/// A filtered texture of floats or of bytes, that the shaders know as `uniform`.
Qt3DRender::QAbstractTexture* addTexture(OffscreenEngine& engine, const QString& uniform, bool floats = false);

/// The rows in which two snapshots may differ; all of them if `before` is null.
Region changedRows(const Snapshot* before, const Snapshot& now);

} // namespace khamsin
