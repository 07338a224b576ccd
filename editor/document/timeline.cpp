#include "editor/document/timeline.h"

namespace khamsin {

Timeline::Timeline(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::adopted, this, &Timeline::readBack);
}

void Timeline::readBack() {
    document_.worker().ask(this, [this](Desert& desert) {
        return [this, milestones = desert.milestones] {
            milestones_ = milestones;
            Q_EMIT changed();
        };
    });
}

void Timeline::change(const Worker::Command& make) {
    document_.worker().postUnseen(make);
    document_.markModified();
    readBack();
}

void Timeline::take(const QByteArray& picture) {
    Q_EMIT document_.aboutToAct();
    change([picture](Desert& desert) { takeMilestone(desert, {}, picture); });
}

void Timeline::rename(const std::shared_ptr<const Milestone>& milestone, const QString& name) {
    const auto renamed = std::make_shared<Milestone>(*milestone);
    renamed->name = name.simplified();
    if (renamed->name.isEmpty() || std::ranges::count(milestones_, renamed->name, &Milestone::name) > 0)
        readBack();
    else
        change([=](Desert& desert) { std::ranges::replace(desert.milestones, milestone, renamed); });
}

void Timeline::remove(const std::shared_ptr<const Milestone>& milestone) {
    change([milestone](Desert& desert) { std::erase(desert.milestones, milestone); });
}

void Timeline::goBackTo(const std::shared_ptr<const Milestone>& milestone) {
    document_.editAll(tr("Go back to %1").arg(milestone->name), [milestone](Desert& desert) {
        returnTo(desert, *milestone);
        return true;
    });
}

} // namespace khamsin
