#pragma once

#include <QObject>

#include <functional>
#include <optional>

namespace khamsin {

/// The undo steps, for changes that have already been made. Unlike a QUndoStack it can drop any of them, which it must
/// since what a step has changed is known only once the worker is done with it.
class History : public QObject {
    Q_OBJECT

public:
    struct Change {
        QString text;
        std::function<void()> undo;
        std::function<void()> redo;
        /// Changes in a row with the same gesture become one step, unless it is empty.
        QString gesture{};
    };

    int count() const { return int(steps_.size()); }
    /// How many steps are done.
    int index() const { return index_; }
    /// Empty beyond either end.
    QString text(int index) const;
    bool isClean() const { return clean_ == index_; }
    void setClean() { clean_ = index_; }

    /// A change with this gesture would join the last step.
    bool continues(const QString& gesture) const;
    void record(Change change);
    /// For a change that may turn out to be none. Returns the name to settle() it by.
    int recordPending(Change change);
    /// One that has changed nothing is dropped; if it is still the last, the steps that could be redone come back.
    void settle(int name, bool hasChanged);

    /// Names go up by one with each step that is recorded.
    int newestName() const { return lastName_; }

    /// Undoes or redoes up to there.
    void setIndex(int index);
    /// Moves to just after that step if it is `done`, or else just before, without undoing or redoing any. False if
    /// there is no such step.
    bool standAt(int name, bool done);
    /// Makes the oldest quarter of the steps permanent, and frees what they hold.
    void forgetOldest();
    void forgetAll();
    /// For a desert that is as it was saved.
    void clear();

Q_SIGNALS:
    void changed();

private:
    struct Step {
        Change change;
        int name;
    };

    /// What the last step has taken the place of.
    struct Displaced {
        int by;
        std::vector<Step> steps;
        std::optional<int> clean;
    };

    std::vector<Step> steps_;
    int index_ = 0;
    std::optional<int> clean_ = 0; // Nothing once no undo leads back to what was saved.
    std::optional<Displaced> displaced_;
    int lastName_ = 0;
};

} // namespace khamsin
