#include "editor/document/recorder.h"

namespace khamsin {

Recorder::Recorder(Worker& worker, History& history, UndoBudget budget)
    : worker_(worker), history_(history), store_(budget) {}

void Recorder::recordEdit(const QString& text, const std::shared_ptr<Backup>& backup) {
    worker_.postUnseen(recordComingEdit(text, backup));
}

Worker::Command Recorder::recordComingEdit(const QString& text, const std::shared_ptr<Backup>& backup) {
    const auto turning = [=, this, step = history_.newestName() + 1](bool done) {
        return [=, this] { turn(backup, step, done); };
    };
    return [this, backup, settle = recordPending({text, turning(true), turning(false)})](Desert& desert) {
        backup->compact(desert);
        settle(!backup->empty());
        keepToBudget(backup);
    };
}

std::function<void(bool)> Recorder::recordPending(History::Change change) {
    return [this, step = history_.recordPending(std::move(change))](bool made) {
        worker_.reply([=, this] { history_.settle(step, made); });
    };
}

void Recorder::restore(Worker::Command command) {
    worker_.post([this, command = std::move(command)](Desert& desert) {
        if (!stuck_)
            command(desert);
    });
}

void Recorder::turn(const std::shared_ptr<Backup>& backup, int step, bool done) {
    Q_EMIT aboutToTurn(*backup);
    worker_.touchUp([=, this, newestStep = history_.newestName()](Desert& desert) -> std::optional<Region> {
        if (stuck_)
            return Region();
        std::optional<Region> changed;
        try {
            changed = backup->exchange(desert);
        } catch (...) {
            stuck_ = true;
            worker_.reply([=, this] { turnBack(step, done, newestStep); });
            throw;
        }
        keepToBudget(backup);
        return changed;
    });
    Q_EMIT turned();
}

void Recorder::turnBack(int step, bool done, int newestStep) {
    worker_.postUnseen([this](Desert&) { stuck_ = false; });
    // A step that was recorded meanwhile has been put in the wrong place.
    if (newestStep != history_.newestName() || !history_.standAt(step, done)) {
        history_.forgetAll();
        Q_EMIT forgot();
    }
    Q_EMIT turned();
}

void Recorder::keepToBudget(const std::shared_ptr<Backup>& backup) {
    if (store_.noteUse(backup))
        return;
    worker_.reply([this] {
        history_.forgetOldest();
        Q_EMIT forgot();
    });
}

} // namespace khamsin
