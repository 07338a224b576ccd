#include "editor/document/worker.h"

#include "core/simulation/air.h"
#include "core/simulation/scales.h"
#include "core/support/error.h"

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

Worker::Worker() : thread_([this] { run(); }) {}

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

void Worker::post(Command command, const void* subject, std::function<void()> afterwards) {
    enqueue({changing(std::nullopt, std::move(command)), subject, std::move(afterwards)});
    Q_EMIT changeDue(commandsPosted_);
}

void Worker::postUnseen(Command command) {
    enqueue({changing(Region(), std::move(command)), nullptr, {}});
}

void Worker::touchUp(TouchUp command, std::function<void()> afterwards) {
    enqueue({std::move(command), nullptr, std::move(afterwards)});
    Q_EMIT changeDue(commandsPosted_);
}

void Worker::furnish(std::function<void(Desert&, const Finisher&)> command) {
    postUnseen([this, command = std::move(command)](Desert& desert) {
        // A command just before it may have changed the ground.
        if (!desertIsShown_)
            publishAll();
        sceneryChanged_ = true;
        motion_.wake();
        command(desert, snapshots_.ground());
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
    post([this](Desert&) { simulation_.step(); });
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
    post([this, analysis](Desert&) { snapshots_.setAnalysis(analysis); }, &snapshots_);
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

std::chrono::nanoseconds Worker::stepInterval() const {
    constexpr double slowestPace = 0.02; // Near the threshold, slopes must still be seen to slide.
    const double rate = stepsPerSecond_ * std::max(relativePace(desert_.settings()), slowestPace);
    return std::chrono::nanoseconds(std::llround(1e9 / std::max(rate, 1.0)));
}

Worker::Time Worker::nextStep() const {
    if (held_ || (stepsLeft_ == 0 && !playing_))
        return Time::max();
    return stepsLeft_ > 0 ? Time() : std::max(lastStep_ + stepInterval(), quietUntil_);
}

Worker::Time Worker::nextSnapshot() const {
    if (held_ || !(edited_ || (unpublished_ && snapshotAllowed_)))
        return Time::max();
    return edited_ ? Time() : std::max(nextSnapshot_, quietUntil_);
}

Worker::Time Worker::nextCloseUp() const {
    // While the last snapshot lags, the next one brings the close-up.
    return !focus_ || held_ || edited_ || unpublished_ ? Time::max() : closeUpDue_;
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
    const Footing ground{desert_.map(), snapshots_.ground().rock(), snapshots_.ground().sand()};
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
        if (due == Time::max())
            wake_.wait(lock);
        else
            wake_.wait_until(lock, due);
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
            commandsDone_ = posted.number;
        }
        if (!touched.empty() && !edited_ && desert_.map().size.samples() > mostSamplesOfASmallMap)
            attempt([&] { publishPart(touched); });
        else
            edited_ = edited_ || !touched.empty();
        if (const Time due = nextSnapshot(); due <= now())
            attempt([this] { publishAll(); });
        if (const Time due = nextCloseUp(); due <= now())
            attempt([this] { publishCloseUp(); });
        if (const Time due = nextTick(); due <= now() && !attempt([this] { tick(); }))
            desertIsShown_ = false;
        for (const Posted& posted : *commands)
            if (posted.afterwards)
                QMetaObject::invokeMethod(this, posted.afterwards);
        if (!attempt([this] { stepIfDue(); })) {
            playing_ = false;
            stepsLeft_ = 0;
            Q_EMIT stalled();
        }
    }
}

void Worker::stepIfDue() {
    if (const Time due = nextStep(); now() < due)
        return;
    // Lateness is made up, but only a little, so that a pause is not followed by a rush.
    lastStep_ = std::clamp(lastStep_ + stepInterval(), now() - 100ms, now() + 1ms);
    simulation_.step();
    ++stepsTaken_;
    unpublished_ = true;
    if (stepsLeft_ > 0 && --stepsLeft_ == 0)
        Q_EMIT hurried(hurryTicket_);
}

void Worker::publishAll() {
    const bool hasty = edited_ || stepsLeft_ > 0;
    unpublished_ = edited_ = false;
    closeUpDue_ = Time::max();
    const Time start = now();
    publish(snapshots_.take(desert_, simulation_.winds(), sun_, hasty ? std::nullopt : focus_));
    if (hasty)
        closeUpDue_ = now() + 300ms;
    // Most of the time goes to the sand; in a hurry nearly all, since drawing may share the processor.
    nextSnapshot_ = now() + std::max<Time::duration>(3 * (now() - start), stepsLeft_ > 0 ? 250ms : 10ms);
}

void Worker::publishPart(const Region& changed) {
    unpublished_ = true;
    publish(snapshots_.retouch(desert_, changed));
    quietUntil_ = now() + 600ms;
}

void Worker::publishCloseUp() {
    closeUpDue_ = Time::max();
    publish(snapshots_.sharpen(desert_, focus_.value_or(Point())));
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

bool Worker::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        Q_EMIT failed(messageOf(error));
        return false;
    }
}

} // namespace khamsin
