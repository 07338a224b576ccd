#include "editor/document/path_session.h"

#include "core/desert/earthwork_table.h"
#include "core/finish/course.h"

namespace khamsin {

PathSession::PathSession(Document& document, QObject* parent) : QObject(parent), document_(document) {
    // Undoing, opening, cropping and sculpting all change the paths or their measures.
    connect(&document, &Document::stateChanged, this, &PathSession::readBack);
    readBack();
}

const Earthwork* PathSession::find(const QString& name) const {
    const auto found = std::ranges::find(paths_, name, &Earthwork::name);
    return found != paths_.end() ? &*found : nullptr;
}

void PathSession::readBack() {
    document_.worker().ask(this, [this, request = ++lastRequest_](Desert& desert) {
        QHash<QString, QString> readouts;
        for (const Course& course : coursesOf(desert))
            readouts[course.earthwork.name] = readoutOf(course, QLocale());
        return [=, this, paths = desert.earthworks] {
            if (readouts == readouts_ && paths == paths_)
                return;
            readouts_ = readouts;
            if (request == lastRequest_)
                paths_ = paths;
            Q_EMIT changed();
        };
    });
}

void PathSession::change(const QString& text, const QString& gesture, Point near,
                         const std::function<void(Desert&)>& make) {
    Q_EMIT document_.aboutToAct();
    // Only the worker touches these.
    const auto before = std::make_shared<Earthworks>();
    const auto after = std::make_shared<Earthworks>();
    document_.worker().touchUp([=](Desert& desert) {
        *before = *after = desert.earthworks;
        make(desert);
        *after = desert.earthworks;
        return regionBetween(desert.map().clamped(near), desert.map().clamped(near), desert.map());
    });
    const auto restoring = [&recorder = document_.recorder()](const std::shared_ptr<Earthworks>& paths) {
        return [&recorder, paths] { recorder.restore([paths](Desert& desert) { desert.earthworks = *paths; }); };
    };
    document_.recorder().record({text, restoring(before), restoring(after), gesture});
    Q_EMIT changed();
}

void PathSession::place(EarthworkKind kind, const QString& name, const ParameterValues& values) {
    const EarthworkType& type = typeOf(kind);
    Edit edit{type.key, values};
    edit.values["name"] = name;
    const auto found = std::ranges::find(paths_, name, &Earthwork::name);
    const bool adds = found == paths_.end();
    const Earthwork before = adds ? type.usual : *found;
    const Earthwork path = type.table.with(edit.values, before);
    if (path == before || path.points.empty())
        return;
    (adds ? paths_.emplace_back() : *found) = path;
    const auto moved = std::ranges::mismatch(path.points, before.points).in1;
    change((adds ? tr("Add %1") : tr("Change %1")).arg(name), adds ? QString() : name + ':' + QString::number(gesture_),
           (moved != path.points.end() ? *moved : path.points.back()).at,
           [edit](Desert& desert) { applyEdit(desert, edit); });
}

void PathSession::rename(const QString& from, const QString& to) {
    if (to.isEmpty() || find(to) != nullptr)
        return;
    const auto renameIn = [from, to](Earthworks& paths) {
        for (Earthwork& path : paths)
            if (path.name == from)
                path.name = to;
    };
    renameIn(paths_);
    change(tr("Rename %1").arg(from), {}, {}, [renameIn](Desert& desert) { renameIn(desert.earthworks); });
}

void PathSession::remove(const QString& name) {
    if (find(name) == nullptr)
        return;
    const Point near = find(name)->points.front().at;
    const Edit edit{"remove-path", {{"name", name}}};
    const QString text = tr("Delete %1").arg(name);
    std::erase_if(paths_, [removed = name](const Earthwork& path) { return path.name == removed; });
    change(text, {}, near, [edit](Desert& desert) { applyEdit(desert, edit); });
}

} // namespace khamsin
