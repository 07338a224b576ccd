#include "core/io/scenery_file.h"

#include "core/objects/shapes.h"
#include "core/support/text.h"
#include "core/support/unknown_name.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace khamsin {
namespace {

static_assert(sizeof(Track) == 40 && sizeof(PropMesh::Vertex) == 36, "The project format relies on these");

struct Field {
    const char* key;
    double Prop::* value;
    double least = -1e12;
};

constexpr std::array fields{Field{"turn", &Prop::turn},       Field{"lean", &Prop::lean},
                            Field{"size", &Prop::size, 1e-3}, Field{"density", &Prop::density, 1e-3},
                            Field{"drag", &Prop::drag, 0},    Field{"base", &Prop::base},
                            Field{"rock", &Prop::rock},       Field{"seat", &Prop::seat, 0},
                            Field{"climb", &Prop::climb},     Field{"since_mark", &Prop::sinceMark, 0}};

template <class Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), qsizetype(sizeof(Item) * items.size())};
}

UsageError damaged(const QString& name) {
    return UsageError(Core::tr("%1 holds values that are missing or wrong.").arg(name));
}

bool isSane(double value) {
    return std::abs(value) <= 1e12;
}

} // namespace

QString SceneryWriter::add(const QString& name, QByteArray bytes) {
    const QByteArray& kept = bytes_.emplace_back(std::move(bytes));
    entries_.push_back({name, {std::as_bytes(std::span(kept.constData(), kept.size()))}});
    return name;
}

QString SceneryWriter::add(const Props& props) {
    if (props.empty())
        return {};
    QJsonArray list;
    for (const Prop& prop : props) {
        QJsonObject json{{"id", prop.id},
                         {"shape", infoOf(prop.shape).key},
                         {"at", QJsonArray{prop.at.east, prop.at.south}},
                         {"velocity", QJsonArray{prop.velocity.east, prop.velocity.south}},
                         {"pinned", prop.pinned},
                         {"flying", prop.flying}};
        for (const Field& field : fields)
            json[field.key] = prop.*field.value;
        if (prop.deepest)
            json["deepest"] = *prop.deepest;
        if (prop.shape == Shape::Mesh) {
            QString& entry = meshes_[prop.mesh.get()];
            if (entry.isEmpty())
                entry = add(QString("meshes/%1.bin").arg(meshes_.size()),
                            QByteArray(reinterpret_cast<const char*>(prop.mesh->extent.data()), sizeof(Triple)) +
                                QByteArray(2 * sizeof(Triple), 0) + bytesOf(prop.mesh->corners));
            json["mesh"] = entry;
            json["name"] = prop.mesh->name;
        }
        list.append(json);
    }
    return add(QString("objects/%1.json").arg(bytes_.size()), QJsonDocument(list).toJson(QJsonDocument::Compact));
}

QString SceneryWriter::add(const Tracks& tracks) {
    return tracks.size() == 0 ? QString() : add("tracks.bin", bytesOf(tracks.all()));
}

template <class Item>
std::vector<Item> SceneryReader::itemsIn(const QString& name, std::size_t most) const {
    const std::uint64_t size = archive_.sizeOf(name);
    if (size % sizeof(Item) != 0 || size / sizeof(Item) > most)
        throw damaged(name);
    std::vector<Item> items(size / sizeof(Item));
    archive_.read(name, {std::as_writable_bytes(std::span(items))});
    return items;
}

std::shared_ptr<const PropMesh> SceneryReader::mesh(const QString& name, const QString& label) {
    if (!meshes_.contains(name)) {
        // The first of them holds its extent.
        const std::vector<PropMesh::Vertex> corners = itemsIn<PropMesh::Vertex>(name, 3 * PropMesh::mostTriangles + 1);
        if (corners.size() < 4 || corners.size() % 3 != 1 ||
            !std::ranges::all_of(corners[0].position, [](float side) { return side > 0 && side <= 1; }) ||
            !std::ranges::all_of(
                corners, [](const PropMesh::Vertex& corner) { return std::ranges::all_of(corner.position, isSane); }))
            throw damaged(name);
        meshes_[name] =
            std::make_shared<PropMesh>(PropMesh{label, {corners.begin() + 1, corners.end()}, corners[0].position});
    }
    return meshes_[name];
}

Props SceneryReader::props(const QString& name) {
    if (name.isEmpty())
        return {};
    const std::vector<char> text = itemsIn<char>(name, 1000 * Prop::most);
    const QJsonArray list = QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), std::ssize(text))).array();
    if (list.isEmpty() || std::size_t(list.size()) > Prop::most)
        throw damaged(name);
    const auto number = [&](const QJsonValue& value, double least = -1e12) {
        if (!isSane(value.toDouble(NAN)) || value.toDouble() < least)
            throw damaged(name);
        return value.toDouble();
    };
    Props props;
    for (const auto& entry : list) {
        const QJsonObject json = entry.toObject();
        const ShapeInfo& shape = findByKey(shapes(), json["shape"].toString(), Core::tr("shape"));
        Prop prop{json["id"].toInt(),
                  shape.shape,
                  shape.mesh ? shape.mesh : mesh(json["mesh"].toString(), json["name"].toString()),
                  {number(json["at"][0]), number(json["at"][1])}};
        if (prop.id <= (props.empty() ? 0 : props.back().id))
            throw damaged(name);
        for (const Field& field : fields)
            prop.*field.value = number(json[field.key], field.least);
        if (json.contains("deepest"))
            prop.deepest = number(json["deepest"], 0);
        prop.velocity = {number(json["velocity"][0]), number(json["velocity"][1])};
        prop.pinned = json["pinned"].toBool();
        prop.flying = json["flying"].toBool();
        props.push_back(prop);
    }
    return props;
}

Tracks SceneryReader::tracks(const QString& name) const {
    Tracks tracks;
    for (const Track& track : name.isEmpty() ? std::vector<Track>() : itemsIn<Track>(name, Tracks::capacity)) {
        if (!std::ranges::all_of(std::array<double, 8>{track.born, track.east, track.south, track.heading, track.length,
                                                       track.width, track.depth, track.sand},
                                 isSane) ||
            std::min(track.length, track.width) <= 0 || track.length > 1e6 || track.kind > TrackKind::Hole)
            throw damaged(name);
        tracks.add(track);
    }
    return tracks;
}

} // namespace khamsin
