#include "editor/document/object_session.h"

#include "core/objects/shapes.h"

#include <QScopeGuard>

namespace khamsin {

void ObjectSession::run(const QString& text, const Edit& edit, const QString& gesture) {
    Q_EMIT document_.aboutToAct();
    Worker& worker = document_.worker();
    // Only the worker touches these, and leaves them empty if the change fails.
    const auto before = std::make_shared<std::optional<Props>>();
    const auto after = std::make_shared<std::optional<Props>>();
    const auto restoring = [&recorder = document_.recorder()](const std::shared_ptr<std::optional<Props>>& props) {
        return [&recorder, props] {
            recorder.restore([props](Desert& desert) { desert.scenery.props = props->value_or(desert.scenery.props); });
        };
    };
    // It will dig a crater when it lands, so the sand has to be kept too.
    const bool launched = edit.values.value("drop").toDouble() > 0 || edit.values.value("speed").toDouble() > 0;
    const auto backup = launched ? std::make_shared<Backup>(findTool(edit.tool), document_.settings()) : nullptr;
    std::function<void(bool)> settle = [](bool) {};
    if (!launched && gesture.isEmpty())
        settle = document_.recorder().recordPending({text, restoring(before), restoring(after)});
    else if (!launched)
        document_.recorder().record({text, restoring(before), restoring(after), gesture});

    worker.furnish([=](Desert& desert, const Finisher& ground) {
        if (backup)
            backup->keepAll(desert);
        const Props props = desert.scenery.props;
        QScopeGuard dropBackup([&] {
            if (backup)
                backup->clear();
        });
        applyEdit(desert, edit, {.live = true, .ground = &ground});
        dropBackup.dismiss();
        *before = props;
        *after = desert.scenery.props;
    });
    worker.postUnseen([settle, after](Desert&) { settle(after->has_value()); });
    if (backup)
        document_.recorder().recordEdit(text, backup);
    windIsStale_ = true;
}

void ObjectSession::add(const ParameterValues& values) {
    if (document_.isPlaying()) {
        document_.setPlaying(false);
        Q_EMIT document_.noted(tr("The dunes are paused, or they would bury it within seconds."));
    }
    run(tr("Add an object"), {"object", values}, {});
    endGesture();
}

void ObjectSession::change(const Prop& prop, ParameterValues values) {
    values["id"] = prop.id;
    const QString text = values.contains("drop")    ? tr("Drop %1")
                         : values.contains("speed") ? tr("Throw %1")
                                                    : tr("Change %1");
    run(text.arg(nameOf(prop)), {"object", values}, QString("object %1:%2").arg(prop.id).arg(gesture_));
}

void ObjectSession::endGesture() {
    ++gesture_;
    // The streamlines come with a snapshot of the ground.
    if (std::exchange(windIsStale_, false))
        document_.worker().post([](Desert&) {});
}

void ObjectSession::remove(const Prop& prop) {
    run(tr("Delete %1").arg(nameOf(prop)), {"remove-object", {{"id", prop.id}}}, {});
    endGesture();
}

} // namespace khamsin
