#pragma once

#include "core/operations/presets.h"
#include "editor/document/backup.h"
#include "editor/document/history.h"
#include "editor/document/worker.h"

namespace khamsin {

/// The open desert as the GUI thread sees it. Whatever touches the layers is handed to the worker, and reports back
/// through signals.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    Worker& worker() { return worker_; }
    const History& history() const { return history_; }

    /// Null until the first desert is made or opened.
    const SnapshotPointer& snapshot() const { return snapshot_; }
    const Settings& settings() const { return settings_; }
    /// Empty until it is saved.
    const QString& path() const { return path_; }
    /// Sand that has only gone on blowing since the last save does not count: playing that save gives it again.
    bool isModified() const { return touched_ || isPreviewing() || !history_.isClean(); }
    bool isPreviewing() const { return preview_ != nullptr; }
    bool isPlaying() const { return playing_; }
    /// What it is doing, during which it takes no other edit of the layers; or empty.
    const QString& activity() const { return activity_; }

    /// With its dunes grown if `grown`, and playing.
    void create(const Preset& preset, const NewDesertOptions& options, bool grown);
    /// Paused. If it fails, the open desert stays.
    void open(const QString& path);
    void save(const QString& path, const std::function<void()>& afterwards = {});
    void exportLayer(const QString& layer, const QString& path);
    void importLayer(Layer layer, const QString& path);

    /// Changes of one key are one undo step until endGesture().
    void setSetting(const QString& key, const QVariant& value);
    void endGesture() { ++gesture_; }

    void setPlaying(bool playing);
    void step();
    void fastForward(std::int64_t steps);
    void growDunes();
    void resetSand();
    /// Growing dunes is taken back; fast-forwarding stops where it is.
    void cancel();

    bool canUndo() const { return activity_.isEmpty() && (isPreviewing() || history_.canUndo()); }
    bool canRedo() const { return activity_.isEmpty() && !isPreviewing() && history_.canRedo(); }
    void undo();
    void redo();

    /// Makes an undo step of an edit that has been posted to the worker.
    void recordEdit(const QString& text, const std::shared_ptr<Backup>& backup);
    /// What a tool's preview has replaced, or null when there is no preview.
    void setPreview(const Backup* backup);

Q_SIGNALS:
    void snapshotChanged();
    void settingsChanged();
    /// The path, the activity, or whether it is modified, playing or can undo.
    void stateChanged();
    /// From 0 to 1, for an activity that can be cancelled.
    void progressed(double done);
    /// Any tool's preview has to be accepted now.
    void aboutToAct();
    void noted(const QString& message);
    /// `details` are the numbers that an importer asks for.
    void exported(const QString& path, const QString& details);
    void failed(const QString& message);

private:
    /// Runs on the worker, and returns what to do on the GUI thread when it has succeeded.
    using Job = std::function<std::function<void()>(Desert&)>;

    void start(const QString& activity, Job job);
    /// An undoable job. `change` returns false if it was cancelled.
    void edit(const QString& text, std::vector<Layer> layers, std::function<bool(Desert&)> change);
    std::function<void()> adopt(const Desert& desert, const QString& path);
    void growAndPlay();
    Progress cancellableProgress();
    void applySettings(const Settings& settings);
    void noteChange();
    /// Makes an undo step of the steps that are about to be taken.
    void recordRun(const QString& text);
    void play(bool playing);
    void setActivity(const QString& activity);
    void endFastForward();
    void receiveSnapshot();

    SnapshotPointer snapshot_;
    MapGeometry map_;
    Settings settings_;
    QString path_;
    QString activity_;
    History history_;
    int gesture_ = 0;
    bool touched_ = false;
    const Backup* preview_ = nullptr;
    bool playing_ = false;
    std::int64_t fastForwardSteps_ = 0;
    int fastForwardTicket_ = 0;
    std::atomic<bool> cancelled_ = false;
    Worker worker_; // Last, so that its thread ends before anything that its commands use.
};

} // namespace khamsin
