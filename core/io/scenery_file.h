#pragma once

#include "core/desert/scenery.h"
#include "core/io/zip_archive.h"

#include <deque>
#include <map>

namespace khamsin {

/// Makes the entries of a project that hold objects, their meshes and tracks. It must outlive them.
class SceneryWriter {
public:
    explicit SceneryWriter(std::vector<ZipEntry>& entries) : entries_(entries) {}

    /// Each returns the name of its entry, or nothing if there is nothing to keep.
    QString add(const Props& props);
    QString add(const Tracks& tracks);

private:
    QString add(const QString& name, QByteArray bytes);

    std::vector<ZipEntry>& entries_;
    std::deque<QByteArray> bytes_;
    std::map<const PropMesh*, QString> meshes_;
};

/// Everything throws Error. An empty name gives nothing.
class SceneryReader {
public:
    explicit SceneryReader(const ZipReader& archive) : archive_(archive) {}

    Props props(const QString& name);
    Tracks tracks(const QString& name) const;

private:
    template <class Item>
    std::vector<Item> itemsIn(const QString& name, std::size_t most) const;
    std::shared_ptr<const PropMesh> mesh(const QString& name, const QString& label);

    const ZipReader& archive_;
    std::map<QString, std::shared_ptr<const PropMesh>> meshes_;
};

} // namespace khamsin
