#include "editor/document/history.h"

namespace khamsin {
namespace {

class ChangeCommand : public QUndoCommand {
public:
    ChangeCommand(History::Change made, int madeName)
        : QUndoCommand(made.text), change(std::move(made)), name(madeName) {}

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
    int name;

private:
    bool pushed_ = false;
};

ChangeCommand& stepOf(const History& history, int index) {
    return *static_cast<ChangeCommand*>(const_cast<QUndoCommand*>(history.command(index)));
}

} // namespace

int History::record(Change change) {
    push(new ChangeCommand(std::move(change), ++lastName_));
    return lastName_;
}

void History::retract(int name) {
    if (index() == oldest() || canRedo() || stepOf(*this, index() - 1).name != name)
        return;
    const bool wasClean = isClean();
    stepOf(*this, index() - 1).setObsolete(true);
    undo(); // Which deletes an obsolete step.
    if (wasClean)
        setClean();
}

int History::oldest() const {
    int first = 0;
    while (first < count() && !stepOf(*this, first).change.undo)
        ++first;
    return first;
}

void History::forgetOldest() {
    const int first = oldest();
    for (int i = first; i < first + (index() - first + 2) / 4; ++i)
        stepOf(*this, i).change = {};
}

} // namespace khamsin
