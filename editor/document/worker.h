#pragma once

#include "core/simulation/motion.h"
#include "editor/document/mailbox.h"
#include "editor/viewport/scenery_snapshot.h"
#include "editor/viewport/snapshot_maker.h"
#include "editor/viewport/view_budget.h"

#include <QObject>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <thread>

namespace khamsin {

class Simulation;

/// The thread that owns the changing desert. Its functions are for the GUI thread, and none of them waits for it.
class Worker : public QObject {
    Q_OBJECT

public:
    using Command = std::function<void(Desert&)>;
    /// Returns the samples that it has changed, or nothing if it may have changed anything.
    using TouchUp = std::function<std::optional<Region>(Desert&)>;

    Worker();
    /// Finishes the commands that have been posted, so that no save is dropped.
    ~Worker() override;

    /// Runs the command between two steps, publishes a snapshot, and then calls `afterwards` on the GUI thread. It
    /// replaces the last command if that is still waiting and has the same `subject`. What it throws comes back through
    /// failed(), and if that is for want of memory, the sand stops.
    void post(Command command, const void* subject = nullptr, Reply afterwards = {});
    /// For a command that changes nothing in the view.
    void postUnseen(Command command);
    /// The same, and runs the command's reply on the GUI thread, unless `asker` has gone by then.
    void ask(QObject* asker, std::function<Reply(Desert&)> command);
    /// Runs it on the GUI thread. For any thread.
    void reply(Reply reply) { mailbox_.post(std::move(reply)); }
    /// On a large map, only what has changed is shown anew, and the sand waits until such commands have stopped.
    void touchUp(TouchUp command, Reply afterwards = {});
    /// For a command that changes objects or tracks, but not the ground, which it is given.
    void furnish(std::function<void(Desert&, const Finisher& ground)> command);
    /// Until resume(), it takes no steps and makes no snapshots, which leaves the processor to others.
    void hold();
    void resume();

    void setPlaying(bool playing);
    /// Under the default wind; see relativePace().
    void setStepsPerSecond(double rate);
    void step();
    /// Takes this many steps at full speed, in place of any that are left, and then emits hurried(ticket).
    void hurry(std::int64_t steps, int ticket);
    void setSun(const Sun& sun);
    void setAnalysis(Analysis analysis);
    /// Where snapshots of a large map have their close-up. One that follows an edit gets it only later, so that the
    /// edit is seen sooner.
    void setFocus(std::optional<Point> focus);

    void setWatch(const Watch& watch);

    /// While it steps, it publishes a snapshot only after this has been called, so none is made in vain.
    void allowSnapshot();
    /// The newest snapshot, or null if that has been taken; and the number of the last command that it follows.
    std::pair<SnapshotPointer, std::int64_t> takeNewest();

    /// The newest, or null if that has been taken.
    SceneryPointer takeScenery();

    /// Up to this moment, even in the middle of a long command.
    WorkTime workTime();
    std::int64_t stepsTaken() const { return stepsTaken_; }
    /// Of those asked for with hurry().
    std::int64_t stepsLeft() const { return stepsLeft_; }

Q_SIGNALS:
    /// On the GUI thread: the view is about to change, by the command with this number or by a draft.
    void changeDue(std::int64_t command);
    void published();
    void sceneryPublished();
    void hurried(int ticket);
    void failed(const QString& message);
    /// A step has failed or memory has run out, so it has stopped playing and hurrying.
    void stalled();

private:
    using Time = std::chrono::steady_clock::time_point;

    struct Posted {
        TouchUp command;
        const void* subject;
        Reply afterwards;
        std::int64_t number = 0;
    };

    void enqueue(Posted posted);
    void run();
    /// Waits until there is something to do; nothing, once it is time to stop.
    std::optional<std::deque<Posted>> awaitWork();
    std::chrono::nanoseconds stepInterval() const;
    Time nextStep() const;
    Time nextSnapshot() const;
    Time nextCloseUp() const;
    Time nextTick() const;
    void stepIfDue();
    void takeStep();
    /// Brings the view up to date, as far as that is due. Commands have `touched` these samples.
    void show(const Region& touched);
    void tick();
    void publishAll();
    void publishPart(const Region& changed);
    void publishCloseUp();
    void publish(SnapshotPointer snapshot);
    /// Reports what `work` throws.
    void attempt(const std::function<void()>& work);
    /// For work on the view, which is tried again from nothing if it fails.
    void attemptToShow(const std::function<void()>& work);
    void stall();

    Mailbox mailbox_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Posted> queue_;
    SnapshotPointer newest_;
    SceneryPointer newestScenery_;
    std::int64_t newestFollows_ = 0;
    std::int64_t commandsPosted_ = 0;
    WorkTime worked_;
    std::optional<Time> workingSince_ = std::chrono::steady_clock::now();
    bool stopping_ = false;
    std::atomic<bool> held_ = false;
    std::atomic<bool> snapshotAllowed_ = true;
    std::atomic<std::int64_t> stepsTaken_ = 0;
    std::atomic<std::int64_t> stepsLeft_ = 0;

    // Only the thread touches these.
    Desert desert_{{MapGeometry::minSamples, MapGeometry::minSamples}, 1};
    // Never empty. These two are made anew after a failure, which may leave what they have worked out half done.
    std::unique_ptr<Simulation> simulation_;
    std::unique_ptr<SnapshotMaker> snapshots_;
    Analysis analysis_ = Analysis::None;
    Sun sun_;
    Motion motion_;
    std::shared_ptr<const WindFields> shownWinds_;
    Watch watch_;
    SceneryPointer scenery_;
    bool desertIsShown_ = false; // The snapshots' ground is of this desert, as it now is but for steps.
    bool sceneryChanged_ = false;
    Time lastTick_;
    std::optional<Point> focus_;
    Time closeUpDue_ = Time::max();
    std::int64_t commandsDone_ = 0;
    int hurryTicket_ = 0;
    bool playing_ = false;
    int stalls_ = 0; // That the GUI thread has yet to hear of. Until it has, it may ask for steps that have no backup.
    bool viewFailed_ = false;
    Time viewRetry_;
    bool unpublished_ = false; // The last snapshot lags behind steps or touch-ups.
    bool edited_ = false;      // It lacks what the user has done.
    double stepsPerSecond_ = 1;
    Time lastStep_;
    Time nextSnapshot_;
    Time quietUntil_;

    std::thread thread_;
};

} // namespace khamsin
