#include "editor/document/worker.h"

#include "core/simulation/scales.h"
#include "core/support/error.h"

namespace khamsin {
namespace {

using namespace std::chrono_literals;

auto now() {
    return std::chrono::steady_clock::now();
}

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

void Worker::post(Command command, const void* subject) {
    const std::scoped_lock lock(mutex_);
    if (subject != nullptr && !queue_.empty() && queue_.back().subject == subject)
        queue_.pop_back();
    queue_.push_back({std::move(command), subject});
    wake_.notify_one();
}

void Worker::setPlaying(bool playing) {
    post([this, playing](Desert&) { playing_ = playing; });
}

void Worker::setStepsPerSecond(double rate) {
    post([this, rate](Desert&) { stepsPerSecond_ = rate; }, &stepsPerSecond_);
}

void Worker::step() {
    post([this](Desert&) { simulation_.step(); });
}

void Worker::hurry(std::int64_t steps, int ticket) {
    post([this, steps, ticket](Desert&) {
        stepsLeft_ = steps;
        hurryTicket_ = ticket;
    });
}

void Worker::setSun(const Sun& sun) {
    post([this, sun](Desert&) { sun_ = sun; }, &sun_);
}

void Worker::allowSnapshot() {
    const std::scoped_lock lock(mutex_);
    snapshotAllowed_ = true;
    wake_.notify_one();
}

SnapshotPointer Worker::takeNewest() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(newest_, nullptr);
}

std::chrono::nanoseconds Worker::stepInterval() const {
    constexpr double slowestPace = 0.02; // Near the threshold, slopes must still be seen to slide.
    const double rate = stepsPerSecond_ * std::max(relativePace(desert_.settings()), slowestPace);
    return std::chrono::nanoseconds(std::llround(1e9 / std::max(rate, 1.0)));
}

std::optional<std::deque<Worker::Posted>> Worker::awaitWork() {
    std::unique_lock lock(mutex_);
    while (queue_.empty()) {
        if (stopping_)
            return std::nullopt;
        Time due = playing_ ? lastStep_ + stepInterval() : Time::max();
        if (unpublished_ && snapshotAllowed_)
            due = std::min(due, nextSnapshot_);
        if (stepsLeft_ > 0 || due <= now())
            break;
        if (due == Time::max())
            wake_.wait(lock);
        else
            wake_.wait_until(lock, due);
    }
    return std::exchange(queue_, {});
}

void Worker::run() {
    while (const std::optional<std::deque<Posted>> commands = awaitWork()) {
        for (const Posted& posted : *commands)
            attempt([&] { posted.command(desert_); });
        // What the user has just done is shown at once.
        if (!commands->empty() || (unpublished_ && snapshotAllowed_ && now() >= nextSnapshot_))
            attempt([this] { publish(); });
        if (!attempt([this] { stepIfDue(); })) {
            playing_ = false;
            stepsLeft_ = 0;
            Q_EMIT stalled();
        }
    }
}

void Worker::stepIfDue() {
    const Time due = lastStep_ + stepInterval();
    if (stepsLeft_ == 0 && (!playing_ || now() < due))
        return;
    // Lateness is made up, but only a little, so that a pause is not followed by a rush.
    lastStep_ = std::clamp(due, now() - 100ms, now() + 1ms);
    simulation_.step();
    ++stepsTaken_;
    unpublished_ = true;
    if (stepsLeft_ > 0 && --stepsLeft_ == 0)
        Q_EMIT hurried(hurryTicket_);
}

void Worker::publish() {
    unpublished_ = false;
    const Time start = now();
    SnapshotPointer snapshot = takeSnapshot(desert_, simulation_.wind(), sun_);
    // Most of the time goes to the sand; in a hurry nearly all, since drawing may share the processor.
    nextSnapshot_ = now() + std::max<Time::duration>(3 * (now() - start), stepsLeft_ > 0 ? 250ms : 10ms);
    {
        const std::scoped_lock lock(mutex_);
        std::swap(newest_, snapshot);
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
