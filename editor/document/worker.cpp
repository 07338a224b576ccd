#include "editor/document/worker.h"

#include "core/simulation/air.h"
#include "core/simulation/simulation.h"
#include "core/support/error.h"

#include <QPointer>

namespace khamsin {
namespace {

using namespace std::chrono_literals;

auto now() {
    return std::chrono::steady_clock::now();
}

Worker::TouchUp changing(std::optional<Region> region, Worker::Command command) {
    return [region, command = std::move(command)](Desert& desert) {
        command(desert);
        return region;
    };
}

/// Past this, a step or a whole snapshot would hold up a brush.
constexpr int mostSamplesOfASmallMap = 1100 * 1100;

} // namespace

Worker::Worker()
    : simulation_(std::make_unique<Simulation>(desert_)), snapshots_(std::make_unique<SnapshotMaker>()),
      thread_([this] { run(); }) {}

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Worker::enqueue(Posted posted) {
    const std::scoped_lock lock(mutex_);
    if (posted.subject != nullptr && !queue_.empty() && queue_.back().subject == posted.subject)
        queue_.pop_back();
    posted.number = ++commandsPosted_;
    queue_.push_back(std::move(posted));
    wake_.notify_one();
}

void Worker::post(Command command, const void* subject, Reply afterwards) {
    enqueue({changing(std::nullopt, std::move(command)), subject, std::move(afterwards)});
    Q_EMIT changeDue(commandsPosted_);
}

void Worker::postUnseen(Command command) {
    enqueue({changing(Region(), std::move(command)), nullptr, {}});
}

void Worker::ask(QObject* asker, std::function<Reply(Desert&)> command) {
    postUnseen([this, alive = QPointer(asker), command = std::move(command)](Desert& desert) {
        reply([alive, answer = command(desert)] {
            if (alive && answer)
                answer();
        });
    });
}

void Worker::touchUp(TouchUp command, Reply afterwards) {
    enqueue({std::move(command), nullptr, std::move(afterwards)});
    Q_EMIT changeDue(commandsPosted_);
}

void Worker::furnish(std::function<void(Desert&, const Finisher&)> command) {
    postUnseen([this, command = std::move(command)](Desert& desert) {
        // A command just before it may have changed the ground.
        if (!desertIsShown_)
            attemptToShow([this] { publishAll(); });
        if (!desertIsShown_)
            throw std::bad_alloc();
        sceneryChanged_ = true;
        motion_.wake();
        command(desert, snapshots_->ground());
    });
}

void Worker::setWatch(const Watch& watch) {
    postUnseen([this, watch](Desert&) { sceneryChanged_ = std::exchange(watch_, watch) != watch || sceneryChanged_; });
}

SceneryPointer Worker::takeScenery() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(newestScenery_, nullptr);
}

void Worker::hold() {
    held_ = true;
    Q_EMIT changeDue(commandsPosted_ + 1);
}

void Worker::resume() {
    const std::scoped_lock lock(mutex_);
    held_ = false;
    wake_.notify_one();
}

void Worker::setPlaying(bool playing) {
    postUnseen([this, playing](Desert&) { playing_ = playing; });
}

void Worker::setStepsPerSecond(double rate) {
    postUnseen([this, rate](Desert&) { stepsPerSecond_ = rate; });
}

void Worker::step() {
    post([this](Desert&) {
        if (stalls_ == 0)
            takeStep();
    });
}

void Worker::hurry(std::int64_t steps, int ticket) {
    postUnseen([this, steps, ticket](Desert&) {
        stepsLeft_ = steps;
        hurryTicket_ = ticket;
    });
}

void Worker::setSun(const Sun& sun) {
    post([this, sun](Desert&) { sun_ = sun; }, &sun_);
}

void Worker::setAnalysis(Analysis analysis) {
    post([this, analysis](Desert&) { analysis_ = analysis; }, &analysis_);
}

void Worker::setFocus(std::optional<Point> focus) {
    postUnseen([this, focus](Desert&) {
        focus_ = focus;
        closeUpDue_ = Time();
    });
}

void Worker::allowSnapshot() {
    const std::scoped_lock lock(mutex_);
    snapshotAllowed_ = true;
    wake_.notify_one();
}

std::pair<SnapshotPointer, std::int64_t> Worker::takeNewest() {
    const std::scoped_lock lock(mutex_);
    return {std::exchange(newest_, nullptr), newestFollows_};
}

WorkTime Worker::workTime() {
    const std::scoped_lock lock(mutex_);
    return {worked_.all + (workingSince_ ? now() - *workingSince_ : Seconds()), worked_.onSnapshots};
}

std::chrono::nanoseconds Worker::stepInterval() const {
    constexpr double slowestPace = 0.02; // Near the threshold, slopes must still be seen to slide.
    const double rate = stepsPerSecond_ * std::max(relativePace(desert_.settings()), slowestPace);
    return std::chrono::nanoseconds(std::llround(1e9 / std::max(rate, 1.0)));
}

Worker::Time Worker::nextStep() const {
    if (held_ || stalls_ > 0 || (stepsLeft_ == 0 && !playing_))
        return Time::max();
    return stepsLeft_ > 0 ? Time() : std::max(lastStep_ + stepInterval(), quietUntil_);
}

Worker::Time Worker::nextSnapshot() const {
    if (held_ || !(edited_ || (unpublished_ && snapshotAllowed_)))
        return Time::max();
    return edited_ ? viewRetry_ : std::max(nextSnapshot_, quietUntil_);
}

Worker::Time Worker::nextCloseUp() const {
    // While the last snapshot lags, the next one brings the close-up.
    return !focus_ || held_ || !desertIsShown_ || edited_ || unpublished_ ? Time::max() : closeUpDue_;
}

Worker::Time Worker::nextTick() const {
    const Scenery& scenery = desert_.scenery;
    if (held_ || !desertIsShown_)
        return Time::max();
    if (sceneryChanged_ || (!motion_.isAtRest() && !scenery.props.empty()))
        return lastTick_ + 16ms;
    return scenery.tracks.size() > 0 ? lastTick_ + 1s : Time::max();
}

void Worker::tick() {
    const Time start = now();
    const bool running = desert_.scenery.tracks.size() > 0 || !motion_.isAtRest();
    // The clock stands still while there is nothing for it to time.
    const double seconds =
        std::min(std::chrono::duration<double>(start - std::exchange(lastTick_, start)).count(), 1.5);
    const Footing ground{desert_.map(), snapshots_->ground().rock(), snapshots_->ground().sand()};
    sceneryChanged_ = false;
    if (running && (!desert_.scenery.props.empty() || desert_.scenery.tracks.size() > 0)) {
        if (const Region dug = motion_.tick(desert_, ground, &windNow(desert_, *shownWinds_), seconds); !dug.empty())
            publishPart(dug);
    }
    scenery_ = khamsin::takeScenery(desert_, ground, watch_, scenery_.get());
    {
        const std::scoped_lock lock(mutex_);
        newestScenery_ = scenery_;
    }
    viewFailed_ = false;
    Q_EMIT sceneryPublished();
}

std::optional<std::deque<Worker::Posted>> Worker::awaitWork() {
    std::unique_lock lock(mutex_);
    while (queue_.empty()) {
        if (stopping_)
            return std::nullopt;
        const Time due = std::min({nextStep(), nextSnapshot(), nextCloseUp(), nextTick()});
        if (due <= now())
            break;
        worked_.all += now() - std::exchange(workingSince_, std::nullopt).value_or(now());
        if (due == Time::max())
            wake_.wait(lock);
        else
            wake_.wait_until(lock, due);
        workingSince_ = now();
    }
    return std::exchange(queue_, {});
}

void Worker::run() {
    while (std::optional<std::deque<Posted>> commands = awaitWork()) {
        Region touched;
        for (Posted& posted : *commands) {
            std::optional<Region> changed;
            attempt([&] { changed = std::exchange(posted.command, {})(desert_); });
            touched = touched.united(changed.value_or(Region()));
            edited_ = edited_ || !changed;
            desertIsShown_ = desertIsShown_ && changed;
            viewRetry_ = changed ? viewRetry_ : Time();
            commandsDone_ = posted.number;
        }
        show(touched);
        for (Posted& posted : *commands)
            reply(std::move(posted.afterwards));
        attempt([this] { stepIfDue(); });
    }
}

void Worker::show(const Region& touched) {
    if (!touched.empty() && !edited_ && desertIsShown_ && desert_.map().size.samples() > mostSamplesOfASmallMap)
        attemptToShow([&] { publishPart(touched); });
    else
        edited_ = edited_ || !touched.empty();
    if (const Time due = nextSnapshot(); due <= now())
        attemptToShow([this] { publishAll(); });
    if (const Time due = nextCloseUp(); due <= now())
        attemptToShow([this] { publishCloseUp(); });
    if (const Time due = nextTick(); due <= now())
        attemptToShow([this] { tick(); });
}

void Worker::stepIfDue() {
    if (const Time due = nextStep(); now() < due)
        return;
    // Lateness is made up, but only a little, so that a pause is not followed by a rush.
    lastStep_ = std::clamp(lastStep_ + stepInterval(), now() - 100ms, now() + 1ms);
    takeStep();
    ++stepsTaken_;
    unpublished_ = true;
    if (stepsLeft_ > 0 && stepsLeft_.fetch_sub(1) == 1)
        reply([this, ticket = hurryTicket_] { Q_EMIT hurried(ticket); });
}

void Worker::takeStep() {
    try {
        simulation_->step();
    } catch (...) {
        stall();
        throw;
    }
}

void Worker::publishAll() {
    const bool hasty = edited_ || stepsLeft_ > 0;
    unpublished_ = edited_ = false;
    closeUpDue_ = Time::max();
    const Time start = now();
    snapshots_->setAnalysis(analysis_);
    publish(snapshots_->take(desert_, simulation_->winds(), sun_, hasty ? std::nullopt : focus_));
    if (hasty)
        closeUpDue_ = now() + 300ms;
    const Time::duration took = now() - start;
    // Most of the time goes to the sand; in a hurry nearly all, since drawing may share the processor.
    nextSnapshot_ = now() + std::max<Time::duration>(3 * took, stepsLeft_ > 0 ? 250ms : 10ms);
    const std::scoped_lock lock(mutex_);
    worked_.onSnapshots += took;
}

void Worker::publishPart(const Region& changed) {
    unpublished_ = true;
    publish(snapshots_->retouch(desert_, changed));
    quietUntil_ = now() + 600ms;
}

void Worker::publishCloseUp() {
    closeUpDue_ = Time::max();
    try {
        publish(snapshots_->sharpen(desert_, focus_.value_or(Point())));
    } catch (const std::bad_alloc&) {
        focus_.reset(); // The view can do without.
    }
}

void Worker::publish(SnapshotPointer snapshot) {
    shownWinds_ = snapshot->winds;
    desertIsShown_ = !edited_;
    motion_.wake();
    sceneryChanged_ = !desert_.scenery.props.empty() || desert_.scenery.tracks.size() > 0 || !scenery_ ||
                      !scenery_->props.empty() || !scenery_->tracks->empty();
    {
        const std::scoped_lock lock(mutex_);
        std::swap(newest_, snapshot);
        newestFollows_ = commandsDone_;
        snapshotAllowed_ = false;
    }
    Q_EMIT published();
}

void Worker::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr)
            stall();
        reply([this, message = messageOf(error)] { Q_EMIT failed(message); });
    }
}

void Worker::attemptToShow(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        stall();
        snapshots_ = std::make_unique<SnapshotMaker>();
        scenery_.reset();
        desertIsShown_ = false;
        edited_ = true;
        viewRetry_ = now() + 2s;
        if (!std::exchange(viewFailed_, true))
            reply([this, cause = messageOf(error)] {
                //: %1 is a sentence that gives the cause.
                Q_EMIT failed(tr("The view is out of date, but the desert is safe and can be saved. %1").arg(cause));
            });
    }
}

void Worker::stall() {
    simulation_ = std::make_unique<Simulation>(desert_);
    ++stalls_;
    reply([this] {
        postUnseen([this](Desert&) {
            playing_ = false;
            stepsLeft_ = 0;
            --stalls_;
        });
        Q_EMIT stalled();
    });
}

} // namespace khamsin
