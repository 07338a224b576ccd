#include "editor/document/history.h"

namespace khamsin {
namespace {

class ChangeCommand : public QUndoCommand {
public:
    explicit ChangeCommand(History::Change made) : QUndoCommand(made.text), change(std::move(made)) {}

    void undo() override { change.undo(); }

    void redo() override {
        if (std::exchange(pushed_, true))
            change.redo();
    }

    int id() const override { return change.gesture.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const History::Change& next = static_cast<const ChangeCommand*>(other)->change;
        if (next.gesture != change.gesture)
            return false;
        change.redo = next.redo;
        return true;
    }

    History::Change change;

private:
    bool pushed_ = false;
};

} // namespace

void History::record(Change change) {
    push(new ChangeCommand(std::move(change)));
    std::size_t held = 0;
    for (int i = count() - 1; i >= 0; --i) {
        auto* step = static_cast<ChangeCommand*>(const_cast<QUndoCommand*>(command(i)));
        const bool newest = held == 0;
        held += step->change.bytes;
        if (held > budget_ && !newest && step->change.bytes > 0 && !step->isObsolete()) {
            step->change.release();
            step->setText(tr("%1 (too old to undo)").arg(step->text()));
            step->setObsolete(true);
            if (cleanIndex() <= i)
                resetClean(); // No undo leads back to what was saved.
        }
    }
}

} // namespace khamsin
