#pragma once

#include <QUndoStack>

#include <functional>

namespace khamsin {

/// The undo stack, for changes that have already been made.
class History : public QUndoStack {
    Q_OBJECT

public:
    struct Change {
        QString text;
        std::function<void()> undo;
        std::function<void()> redo;
        /// Changes in a row with the same gesture become one step, unless it is empty.
        QString gesture{};
    };

    /// Returns a name for the step, which no other has.
    int record(Change change);
    /// Drops a step that has turned out to change nothing, if it is still the last.
    void retract(int name);

    /// The lowest index that undoing may reach.
    int oldest() const;
    /// Makes the oldest quarter of the steps permanent, and frees what they hold.
    void forgetOldest();

private:
    int lastName_ = 0;
};

} // namespace khamsin
