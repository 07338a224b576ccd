#include "core/io/import/prop_mesh.h"

#include "core/objects/shapes.h"
#include "core/support/files.h"
#include "core/support/text.h"

#include <QFileInfo>
#include <QMatrix4x4>
#include <QQuaternion>
#include <tiny_gltf.h>

#include <cstring>

namespace khamsin {
namespace {

class MeshReader {
public:
    explicit MeshReader(const QString& path) : path_(path) {
        constexpr qint64 largestFile = 1 << 30;
        QFile file(path);
        openToRead(file);
        if (file.size() > largestFile)
            throw readError(path, Core::tr("a mesh file may be no larger than 1 GiB."));
        const QByteArray bytes = file.readAll();
        tinygltf::TinyGLTF loader;
        // Textures are not used, so they need not be there or be readable.
        loader.SetImageLoader([](auto...) { return true; }, nullptr);
        std::string error;
        std::string warning;
        const std::string folder = QFileInfo(path).absolutePath().toStdString();
        if (!(bytes.startsWith("glTF")
                  ? loader.LoadBinaryFromMemory(&model_, &error, &warning,
                                                reinterpret_cast<const unsigned char*>(bytes.constData()),
                                                unsigned(bytes.size()), folder)
                  : loader.LoadASCIIFromString(&model_, &error, &warning, bytes.constData(), unsigned(bytes.size()),
                                               folder)))
            throw readError(path, Core::tr("it is damaged, or is not a glTF file (%1).")
                                      .arg(QString::fromStdString(error).simplified().left(200)));
        for (const std::string& extension : model_.extensionsRequired)
            if (extension.find("compression") != std::string::npos ||
                extension.find("quantization") != std::string::npos)
                throw readError(path, Core::tr("it needs %1. Export it again without compression.")
                                          .arg(QString::fromStdString(extension)));
    }

    PropMesh read() {
        if (model_.scenes.empty())
            for (const tinygltf::Mesh& mesh : model_.meshes)
                addMesh(mesh, {});
        else
            for (const int node : item(model_.scenes, std::max(model_.defaultScene, 0)).nodes)
                addNode(node, {}, 0);
        PropMesh mesh = fitted(QFileInfo(path_).completeBaseName(), std::move(corners_));
        if (mesh.corners.empty())
            throw readError(path_, Core::tr("it has no triangles."));
        return mesh;
    }

private:
    Error damaged() const { return readError(path_, Core::tr("it refers to data that it does not hold.")); }

    template <class Item>
    const Item& item(const std::vector<Item>& items, int index) const {
        if (index < 0 || std::size_t(index) >= items.size())
            throw damaged();
        return items[index];
    }

    /// Element `index` of an accessor, whose elements are one `Value` each.
    template <class Value>
    Value element(const tinygltf::Accessor& accessor, std::size_t index) const {
        const tinygltf::BufferView& view = item(model_.bufferViews, accessor.bufferView);
        const std::vector<unsigned char>& data = item(model_.buffers, view.buffer).data;
        const double start =
            double(view.byteOffset) + double(accessor.byteOffset) + double(index) * accessor.ByteStride(view);
        if (index >= accessor.count || start < 0 || start + sizeof(Value) > double(data.size()))
            throw damaged();
        Value value;
        std::memcpy(&value, data.data() + std::size_t(start), sizeof(Value));
        return value;
    }

    /// Null unless it has one, in floats.
    const tinygltf::Accessor* floatsOf(const tinygltf::Primitive& primitive, const char* attribute) const {
        const auto found = primitive.attributes.find(attribute);
        const tinygltf::Accessor* accessor =
            found != primitive.attributes.end() ? &item(model_.accessors, found->second) : nullptr;
        return accessor != nullptr && accessor->componentType == TINYGLTF_COMPONENT_TYPE_FLOAT ? accessor : nullptr;
    }

    std::size_t vertexAt(const tinygltf::Primitive& primitive, std::size_t place) const {
        if (primitive.indices < 0)
            return place;
        const tinygltf::Accessor& indices = item(model_.accessors, primitive.indices);
        return indices.componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE ? element<std::uint8_t>(indices, place)
               : indices.componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT
                   ? element<std::uint16_t>(indices, place)
                   : element<std::uint32_t>(indices, place);
    }

    /// Where a texture would give the colour, it is that of stone.
    QVector3D colourOf(const tinygltf::Primitive& primitive) const {
        const QVector3D stone(0.45F, 0.37F, 0.29F);
        if (primitive.material < 0)
            return floatsOf(primitive, "COLOR_0") != nullptr ? QVector3D(1, 1, 1) : stone;
        const tinygltf::PbrMetallicRoughness& look = item(model_.materials, primitive.material).pbrMetallicRoughness;
        const QVector3D factor(float(item(look.baseColorFactor, 0)), float(item(look.baseColorFactor, 1)),
                               float(item(look.baseColorFactor, 2)));
        return look.baseColorTexture.index >= 0 ? factor * stone : factor;
    }

    void addPrimitive(const tinygltf::Primitive& primitive, const QMatrix4x4& placing) {
        const tinygltf::Accessor* positions = floatsOf(primitive, "POSITION");
        const bool strip = primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP;
        const bool fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
        if (positions == nullptr || (primitive.mode >= 0 && primitive.mode < TINYGLTF_MODE_TRIANGLES))
            return;
        const std::size_t count =
            primitive.indices < 0 ? positions->count : item(model_.accessors, primitive.indices).count;
        const std::size_t triangles = strip || fan ? std::max<std::size_t>(count, 2) - 2 : count / 3;
        if (triangles > PropMesh::mostTriangles - corners_.size() / 3)
            throw readError(path_,
                            Core::tr("an object may have no more than %1 triangles.").arg(PropMesh::mostTriangles));
        const tinygltf::Accessor* normals = floatsOf(primitive, "NORMAL");
        const tinygltf::Accessor* colours = floatsOf(primitive, "COLOR_0");
        const QVector3D colour = colourOf(primitive);
        const QMatrix4x4 turning(placing.normalMatrix());
        const auto plain = [this](QVector3D vector) {
            if (!std::isfinite(vector.lengthSquared()))
                throw readError(path_, Core::tr("it holds values that are not numbers."));
            return Triple{vector.x(), vector.y(), vector.z()};
        };
        for (std::size_t triangle = 0; triangle < triangles; ++triangle) {
            const bool mirrored = (placing.determinant() < 0) != (strip && triangle % 2 == 1);
            for (const std::size_t corner : {0, mirrored ? 2 : 1, mirrored ? 1 : 2}) {
                const std::size_t vertex =
                    vertexAt(primitive, fan && corner == 0 ? 0 : (strip || fan ? triangle : 3 * triangle) + corner);
                corners_.push_back(
                    {plain(placing.map(element<QVector3D>(*positions, vertex))),
                     normals != nullptr ? plain(turning.mapVector(element<QVector3D>(*normals, vertex)).normalized())
                                        : Triple{},
                     plain(colours != nullptr ? colour * element<QVector3D>(*colours, vertex) : colour)});
            }
        }
    }

    void addMesh(const tinygltf::Mesh& mesh, const QMatrix4x4& placing) {
        for (const tinygltf::Primitive& primitive : mesh.primitives)
            addPrimitive(primitive, placing);
    }

    void addNode(int index, QMatrix4x4 placing, int depth) {
        constexpr int deepest = 200;
        const tinygltf::Node& node = item(model_.nodes, index);
        // Nodes make a tree, so none comes twice.
        if (++visited_ > model_.nodes.size() || depth > deepest)
            throw readError(path_, Core::tr("its nodes do not make a tree."));
        const auto three = [](const std::vector<double>& values) {
            return QVector3D(float(values[0]), float(values[1]), float(values[2]));
        };
        if (node.matrix.size() == 16)
            placing *= QMatrix4x4(std::vector<float>(node.matrix.begin(), node.matrix.end()).data()).transposed();
        if (node.translation.size() == 3)
            placing.translate(three(node.translation));
        if (node.rotation.size() == 4)
            placing.rotate(QQuaternion(float(node.rotation[3]), three(node.rotation)));
        if (node.scale.size() == 3)
            placing.scale(three(node.scale));
        if (node.mesh >= 0)
            addMesh(item(model_.meshes, node.mesh), placing);
        for (const int child : node.children)
            addNode(child, placing, depth + 1);
    }

    QString path_;
    tinygltf::Model model_;
    std::vector<PropMesh::Vertex> corners_;
    std::size_t visited_ = 0;
};

} // namespace

std::shared_ptr<const PropMesh> readPropMesh(const QString& path) {
    return std::make_shared<PropMesh>(MeshReader(path).read());
}

} // namespace khamsin
