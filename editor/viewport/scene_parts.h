#pragma once

#include "core/grid/region.h"
#include "editor/viewport/meshes.h"

#include <Qt3DRender/QAbstractTexture>

namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
class QRenderState;
} // namespace Qt3DRender

// The Qt3D nodes that the scene is made of. Each belongs to its parent.
namespace khamsin {

/// A material from resources/shaders/VERTEX.vert and FRAGMENT.frag, each after common.glsl and the macros in `defined`,
/// for the OpenGL or OpenGL ES that is in use.
Qt3DRender::QMaterial* makeMaterial(const QString& vertex, const QString& fragment, const QStringList& defined,
                                    const std::vector<Qt3DRender::QRenderState*>& states, Qt3DCore::QNode* parent);

Qt3DRender::QGeometryRenderer* makeRenderer(const Mesh& mesh, Qt3DCore::QNode* parent);

/// The way to change a mesh: Qt3D 6.4 crashes if a renderer that it has drawn is deleted. The mesh must not be empty.
void refill(Qt3DRender::QGeometryRenderer* renderer, const Mesh& mesh);

/// Draws the mesh once for each of these, which the shader calls `instance`.
void repeat(Qt3DRender::QGeometryRenderer* renderer, const std::vector<QVector4D>& instances);

Qt3DRender::QAbstractTexture* makeTexture(Qt3DRender::QAbstractTexture::TextureFormat format,
                                          Qt3DRender::QAbstractTexture::Filter filter, Qt3DCore::QNode* parent);

/// Fills an R32F or RGBA8 texture, and gives it this size. Qt3D queues every upload until a frame is drawn.
void upload(Qt3DRender::QAbstractTexture* texture, QSize size, const void* texels);
/// Fills some of its rows from `top` down, as far across as `size` goes.
void uploadRows(Qt3DRender::QAbstractTexture* texture, int top, QSize size, const void* texels);

} // namespace khamsin
