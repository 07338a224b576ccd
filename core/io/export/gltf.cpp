#include "core/io/export/ground_mesh.h"

#include <tiny_gltf.h>

#include <sstream>

namespace khamsin {
namespace {

int addView(tinygltf::Model& model, std::span<const std::byte> bytes, int target, std::size_t stride = 0) {
    std::vector<unsigned char>& data = model.buffers.front().data;
    tinygltf::BufferView& view = model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.byteStride = stride;
    view.target = target;
    const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
    data.insert(data.end(), first, first + bytes.size());
    return int(model.bufferViews.size()) - 1;
}

int addAccessor(tinygltf::Model& model, int view, std::size_t offset, int type, std::size_t count) {
    tinygltf::Accessor& accessor = model.accessors.emplace_back();
    accessor.bufferView = view;
    accessor.byteOffset = offset;
    accessor.type = type;
    accessor.componentType =
        type == TINYGLTF_TYPE_SCALAR ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.count = count;
    return int(model.accessors.size()) - 1;
}

void addMaterial(tinygltf::Model& model, const QByteArray& picture) {
    tinygltf::Image& image = model.images.emplace_back();
    image.mimeType = "image/png";
    image.bufferView = addView(model, std::as_bytes(std::span(picture.data(), picture.size())), 0);
    tinygltf::Sampler& sampler = model.samplers.emplace_back();
    sampler.wrapS = sampler.wrapT = TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    tinygltf::Texture& texture = model.textures.emplace_back();
    texture.source = texture.sampler = 0;
    tinygltf::Material& material = model.materials.emplace_back();
    material.name = "desert";
    material.pbrMetallicRoughness.baseColorTexture.index = 0;
    material.pbrMetallicRoughness.metallicFactor = 0;
}

/// With their bounds, which glTF requires.
template <class Vertex>
int addPositions(tinygltf::Model& model, int view, const std::vector<Vertex>& vertices) {
    const int accessor = addAccessor(model, view, offsetof(Vertex, position), TINYGLTF_TYPE_VEC3, vertices.size());
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto [least, most] =
            std::ranges::minmax(vertices, {}, [&](const Vertex& vertex) { return vertex.position.at(axis); });
        model.accessors.back().minValues.push_back(least.position.at(axis));
        model.accessors.back().maxValues.push_back(most.position.at(axis));
    }
    return accessor;
}

tinygltf::Node& addNode(tinygltf::Model& model, const QString& name, int mesh) {
    model.scenes.front().nodes.push_back(int(model.nodes.size()));
    tinygltf::Node& node = model.nodes.emplace_back();
    node.name = name.toStdString();
    node.mesh = mesh;
    return node;
}

void addProps(tinygltf::Model& model, const Props& props) {
    using Vertex = PropMesh::Vertex;
    if (props.empty())
        return;
    tinygltf::Material& material = model.materials.emplace_back();
    material.name = "objects";
    material.pbrMetallicRoughness.metallicFactor = 0;
    std::map<const PropMesh*, int> meshes;
    for (const Prop& prop : props) {
        const auto [entry, added] = meshes.try_emplace(prop.mesh.get(), int(model.meshes.size()));
        if (added) {
            const std::vector<Vertex>& corners = prop.mesh->corners;
            const int view =
                addView(model, std::as_bytes(std::span(corners)), TINYGLTF_TARGET_ARRAY_BUFFER, sizeof(Vertex));
            tinygltf::Primitive& primitive = model.meshes.emplace_back().primitives.emplace_back();
            model.meshes.back().name = prop.mesh->name.toStdString();
            primitive.mode = TINYGLTF_MODE_TRIANGLES;
            primitive.material = int(model.materials.size()) - 1;
            primitive.attributes = {
                {"POSITION", addPositions(model, view, corners)},
                {"NORMAL", addAccessor(model, view, offsetof(Vertex, normal), TINYGLTF_TYPE_VEC3, corners.size())},
                {"COLOR_0", addAccessor(model, view, offsetof(Vertex, colour), TINYGLTF_TYPE_VEC3, corners.size())}};
        }
        tinygltf::Node& node = addNode(model, prop.mesh->name + '-' + QString::number(prop.id), entry->second);
        node.translation = {prop.at.east, prop.base + prop.height() / 2, prop.at.south};
        std::ranges::copy(prop.rotation(), std::back_inserter(node.rotation));
        node.scale.assign(3, prop.size);
    }
}

void addGround(tinygltf::Model& model, const GroundMesh& mesh) {
    using Vertex = GroundMesh::Vertex;
    tinygltf::Primitive& primitive = model.meshes.emplace_back().primitives.emplace_back();
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = 0;
    const int vertices =
        addView(model, std::as_bytes(std::span(mesh.vertices)), TINYGLTF_TARGET_ARRAY_BUFFER, sizeof(Vertex));
    const std::size_t count = mesh.vertices.size();
    primitive.attributes = {
        {"POSITION", addPositions(model, vertices, mesh.vertices)},
        {"NORMAL", addAccessor(model, vertices, offsetof(Vertex, normal), TINYGLTF_TYPE_VEC3, count)},
        {"TEXCOORD_0", addAccessor(model, vertices, offsetof(Vertex, place), TINYGLTF_TYPE_VEC2, count)}};
    const int corners = addView(model, std::as_bytes(std::span(mesh.corners)), TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    primitive.indices = addAccessor(model, corners, 0, TINYGLTF_TYPE_SCALAR, mesh.corners.size());
    addMaterial(model, mesh.colours);
    addNode(model, "terrain", 0);
}

void writeModel(QIODevice& file, const GroundMesh& mesh, bool binary) {
    tinygltf::Model model;
    model.asset.generator = "Khamsin";
    model.buffers.emplace_back();
    model.scenes.emplace_back();
    if (!mesh.vertices.empty())
        addGround(model, mesh);
    addProps(model, mesh.props);
    model.defaultScene = 0;

    std::ostringstream stream;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    writer.WriteGltfSceneToStream(&model, stream, false, binary);
    const std::string_view bytes = stream.view();
    file.write(bytes.data(), qint64(bytes.size()));
}

} // namespace

void writeGlb(QIODevice& file, const GroundMesh& mesh) {
    writeModel(file, mesh, true);
}

void writeGltf(QIODevice& file, const GroundMesh& mesh) {
    writeModel(file, mesh, false);
}

} // namespace khamsin
