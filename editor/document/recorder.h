#pragma once

#include "editor/document/history.h"
#include "editor/document/undo_store.h"
#include "editor/document/worker.h"

namespace khamsin {

/// Keeps the history, on the GUI thread, in step with the desert and its backups, on the worker.
class Recorder : public QObject {
    Q_OBJECT

public:
    /// It must outlive the worker's thread.
    Recorder(Worker& worker, History& history, UndoBudget budget);

    void record(History::Change change) { history_.record(std::move(change)); }
    /// Makes an undo step of an edit that has been posted.
    void recordEdit(const QString& text, const std::shared_ptr<Backup>& backup);
    /// The same, for one that is about to be. Returns what to run on the worker once it is over, made or not.
    Worker::Command recordComingEdit(const QString& text, const std::shared_ptr<Backup>& backup);
    /// For a change that may fail on the worker. Returns what to call, on any thread, with whether it was made.
    std::function<void(bool)> recordPending(History::Change change);
    /// Posts what undoes or redoes a step that has no backup. It is left out if a step before it could not be.
    void restore(Worker::Command command);

Q_SIGNALS:
    /// An edit is about to be undone or redone.
    void aboutToTurn(const Backup& backup);
    /// That has been posted; or it has failed, and the history has gone back to where the desert is.
    void turned();
    /// For want of room, some steps can no longer be undone.
    void forgot();

private:
    void turn(const std::shared_ptr<Backup>& backup, int step, bool done);
    void turnBack(int step, bool done, int newestStep);
    /// On the worker.
    void keepToBudget(const std::shared_ptr<Backup>& backup);

    Worker& worker_;
    History& history_;
    // Only the worker touches these.
    UndoStore store_;
    bool stuck_ = false; // The history has run ahead of the desert, and does not know yet.
};

} // namespace khamsin
