#pragma once

#include "core/operations/presets.h"
#include "editor/document/recorder.h"
#include "editor/document/side_thread.h"

namespace khamsin {

/// The open desert as the GUI thread sees it. Whatever touches the layers is handed to the worker, and reports back
/// through signals.
class Document : public QObject {
    Q_OBJECT

public:
    /// Work that takes longer shows its progress.
    static constexpr int patienceMilliseconds = 200;

    explicit Document(UndoBudget budget = {});
    ~Document() override;

    Worker& worker() { return worker_; }
    const History& history() const { return history_; }

    /// What to show: a draft, if there is one. Null until the first desert is made or opened.
    const SnapshotPointer& snapshot() const { return draft_ ? draft_ : snapshot_; }
    /// Never null.
    const SceneryPointer& scenery() const { return scenery_; }
    const Sun& sun() const { return sun_; }
    void setSun(const Sun& sun);
    const Settings& settings() const { return settings_; }
    /// Empty until it is saved.
    const QString& path() const { return path_; }
    /// Sand that has only gone on blowing since the last save does not count: playing that save gives it again.
    bool isModified() const { return touched_ || isPreviewing() || !history_.isClean(); }
    bool isPreviewing() const { return preview_ != nullptr; }
    bool isPlaying() const { return playing_; }
    /// What it is doing, during which it takes no other edit of the layers; or empty.
    const QString& activity() const { return activity_; }
    /// A tool that is taking a while, or else the activity.
    const QString& work() const { return slowTool_.isEmpty() ? activity_ : slowTool_; }

    /// With its dunes grown if `grown`, and playing if it has sand.
    void create(const Preset& preset, const NewDesertOptions& options, bool grown);
    /// Paused. If it fails, the open desert stays.
    void open(const QString& path);
    void save(const QString& path, const std::function<void()>& afterwards = {});
    /// Opens an autosaved `copy` as unsaved changes to `original`, which may be empty.
    void recover(const QString& copy, const QString& original, const std::function<void()>& afterwards);
    const std::vector<ParameterValues>& exports() const { return exports_; }
    void setExports(const std::vector<ParameterValues>& exports);
    /// Desert::view. Changing it is no undo step.
    const QVariantMap& view() const { return view_; }
    /// The next save keeps it. Unless it is `worthSaving`, it does not make the document modified.
    void setView(const QVariantMap& view, bool worthSaving);
    /// Hands a copy of the desert to `use` on `thread`, so that the sand blows on meanwhile.
    void withCopy(SideThread& thread, const std::function<Reply(const Desert&)>& use, const FailureHandler& fail);
    /// An undoable job, on the worker. `change` writes only `layers`, and returns false if it was cancelled.
    void edit(const QString& text, std::vector<Layer> layers, std::function<bool(Desert&)> change);
    /// The same, for a job that may replace the map, the paths and the settings too.
    void editAll(const QString& text, std::function<bool(Desert&)> change);

    /// Changes of one key are one undo step until endGesture().
    void setSetting(const QString& key, const QVariant& value);
    void endGesture() { ++gesture_; }

    void setPlaying(bool playing);
    void step();
    void fastForward(std::int64_t steps);
    void growDunes();
    void resetSand();
    /// Growing dunes is taken back; fast-forwarding stops where it is.
    void cancelActivity();
    /// That, or else the tool or stroke that is the work() is taken back.
    void cancel();

    bool canUndo() const { return activity_.isEmpty() && (isPreviewing() || history_.index() > 0); }
    bool canRedo() const { return activity_.isEmpty() && !isPreviewing() && history_.index() < history_.count(); }
    QString undoText() const { return previewIsLast() ? tr("Preview") : history_.text(history_.index() - 1); }
    void undo();
    void redo();
    /// Undoes or redoes until the history is at `index`.
    void goTo(int index);

    // For tools and strokes, which post their own edits to the worker.

    Recorder& recorder() { return recorder_; }
    /// For a change that is no undo step.
    void markModified();
    /// Makes an undo step of the steps that are about to be taken under these settings.
    void recordRun(const QString& text, const Settings& settings);
    /// What an edit that is not yet an undo step has replaced, or null when there is none. Call it again
    /// whenever that edit changes.
    void setPreview(const Backup* backup);
    /// Shown in place of the worker's snapshots, until it is null again.
    void showDraft(SnapshotPointer draft);
    void setSlowTool(const QString& label);
    /// Reports through progressed(), from any one thread, and stops the work once `stopped` says so.
    Progress progressUntil(std::function<bool()> stopped);
    /// Call it when an edit that may change the map has been made.
    void readBackSettings();

Q_SIGNALS:
    /// It follows the worker's commands up to this one; a draft follows them all.
    void snapshotChanged(std::int64_t command);
    void sceneryChanged();
    void settingsChanged();
    /// Another desert has been made or opened.
    void adopted();
    /// The path, the activity, or whether it is modified, playing or can undo.
    void stateChanged();
    /// From 0 to 1, for an activity that can be cancelled.
    void progressed(double done);
    /// Any tool's preview has to be accepted now.
    void aboutToAct();
    /// Whatever is to be done before the next step has to be posted now.
    void aboutToRun();
    /// Any preview is about to be undone, so it need not be finished.
    void aboutToUndo();
    /// The work() is to stop.
    void cancelled();
    /// Another desert is to take this one's place, so all work on it is to stop.
    void abandoned();
    void noted(const QString& message);
    /// A project has been opened or saved.
    void used(const QString& path);
    void failed(const QString& message);

private:
    /// Runs on the worker, and returns what to do on the GUI thread when it has succeeded.
    using Job = std::function<Reply(Desert&)>;

    void start(const QString& activity, Job job);
    Reply adopt(const Desert& desert, const QString& path);
    void edit(const QString& text, const std::shared_ptr<Backup>& backup, std::function<bool(Desert&)> change);
    void load(const QString& file, const QString& path, const std::function<void()>& afterwards);
    void growAndPlay();
    Progress cancellableProgress();
    void showSetting(const QString& key, const QVariant& value);
    /// Until they are read back, the desert may have other settings than settings().
    void doubtSettings();
    std::shared_ptr<Backup> backupOf(std::vector<Layer> layers, Settings settings) const;
    /// No setting has been changed, and no run begun, since the preview last changed.
    bool previewIsLast() const { return isPreviewing() && history_.index() <= previewIndex_; }
    void noteChange();
    void play(bool playing);
    void setActivity(const QString& activity);
    void endFastForward();
    void receiveSnapshot();

    SnapshotPointer snapshot_;
    SnapshotPointer draft_;
    SceneryPointer scenery_ = std::make_shared<ScenerySnapshot>();
    Sun sun_;
    Settings settings_;
    std::vector<ParameterValues> exports_;
    QVariantMap view_;
    QString path_;
    QString activity_;
    QString slowTool_;
    History history_;
    Recorder recorder_;
    int settingEdits_ = 0;
    bool settingsInDoubt_ = false;
    bool adopted_ = false;
    int gesture_ = 0;
    bool touched_ = false;
    bool markedSinceStart_ = false; // Of the last activity.
    const Backup* preview_ = nullptr;
    int previewIndex_ = 0;
    bool playing_ = false;
    std::int64_t fastForwardSteps_ = 0;
    int fastForwardTicket_ = 0;
    std::atomic<bool> cancelled_ = false;
    Worker worker_; // Last, so that its thread ends before anything that its commands use.
};

} // namespace khamsin
