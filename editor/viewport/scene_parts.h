#pragma once

#include "core/grid/region.h"
#include "editor/viewport/meshes.h"
#include "editor/viewport/offscreen_engine.h"

#include <QVector2D>
#include <Qt3DRender/QAbstractTexture>

namespace Qt3DRender {
class QGeometryRenderer;
} // namespace Qt3DRender

// The Qt3D nodes that the scene is made of. Each belongs to its parent.
namespace khamsin {

/// A mesh that is drawn in one stage.
struct Part {
    Qt3DCore::QEntity* entity = nullptr;
    Qt3DRender::QGeometryRenderer* renderer = nullptr;

    /// Draws it for each of these, and not at all if there are none. It calls `make` the first time that there are any.
    void show(const std::vector<QVector4D>& instances, const std::function<Part()>& make);
};

/// With resources/shaders/VERTEX.vert and FRAGMENT.frag, each after common.glsl and the macros in `defined`. MOVING is
/// defined in the overlay.
Part addPart(OffscreenEngine& engine, OffscreenEngine::Stage stage, const QString& vertex, const QString& fragment,
             const Mesh& mesh, QStringList defined = {});

inline QVector2D vectorOf(Point point) {
    return {float(point.east), float(point.south)};
}

/// The way to change a mesh: Qt3D 6.4 crashes if a renderer that it has drawn is deleted. The mesh must not be empty.
void refill(Qt3DRender::QGeometryRenderer* renderer, const Mesh& mesh);

/// Draws the mesh once for each of these, which the shader calls `instance`; or for each three, as the mesh says, and
/// then the others are `rotation` and `traits`.
void repeat(Qt3DRender::QGeometryRenderer* renderer, const std::vector<QVector4D>& instances);

Qt3DRender::QAbstractTexture* makeTexture(Qt3DRender::QAbstractTexture::TextureFormat format,
                                          Qt3DRender::QAbstractTexture::Filter filter, Qt3DCore::QNode* parent);

/// Fills an R32F or RGBA8 texture, and gives it this size. Qt3D queues every upload until a frame is drawn.
void upload(Qt3DRender::QAbstractTexture* texture, QSize size, const void* texels);
/// Fills some of its rows from `top` down, as far across as `size` goes. The texels are copied, unless they have an
/// `owner` that it can keep instead.
void uploadRows(Qt3DRender::QAbstractTexture* texture, int top, QSize size, const void* texels,
                std::shared_ptr<const void> owner = {});

} // namespace khamsin
