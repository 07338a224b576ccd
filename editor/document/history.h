#pragma once

#include <QUndoStack>

#include <functional>

namespace khamsin {

/// The undo stack, for changes that have already been made, under a memory budget.
class History : public QUndoStack {
    Q_OBJECT

public:
    struct Change {
        QString text;
        std::function<void()> undo;
        std::function<void()> redo;
        /// Changes in a row with the same gesture become one step, unless it is empty.
        QString gesture{};
        std::size_t bytes = 0;
        std::function<void()> release{}; ///< Frees those bytes; the change is then never undone.
    };

    explicit History(std::size_t budget = std::size_t(3) << 30) : budget_(budget) {}

    /// Past the budget, the oldest large changes become permanent; the newest never does.
    void record(Change change);

private:
    std::size_t budget_;
};

} // namespace khamsin
