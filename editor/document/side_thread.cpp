#include "editor/document/side_thread.h"

#include "core/support/error.h"

#include <QDeadlineTimer>

namespace khamsin {

Reply replyOrFailure(const std::function<Reply()>& work, const FailureHandler& fail) {
    try {
        return work();
    } catch (const std::exception& error) {
        return fail ? [fail, message = messageOf(error)] { fail(message); } : Reply();
    }
}

Progress sparseProgress(std::function<void(double)> report, std::function<bool()> stopped) {
    return [report = std::move(report), stopped = std::move(stopped), next = QDeadlineTimer(0)](double done) mutable {
        if (next.hasExpired() || done >= 1) {
            next.setRemainingTime(100);
            report(done);
        }
        return !stopped();
    };
}

SideThread::SideThread()
    : thread_([this] {
          while (std::function<Reply()> job = awaitJob()) {
              Reply outcome = job();
              job = {}; // It may hold a whole desert.
              reply(std::move(outcome));
          }
      }) {}

SideThread::~SideThread() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void SideThread::start(std::function<Reply()> job, FailureHandler fail) {
    const std::scoped_lock lock(mutex_);
    jobs_.emplace_back([job = std::move(job), fail = std::move(fail)] { return replyOrFailure(job, fail); });
    wake_.notify_one();
}

void SideThread::clear() {
    const std::scoped_lock lock(mutex_);
    jobs_.clear();
}

std::function<Reply()> SideThread::awaitJob() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
    if (jobs_.empty())
        return {};
    std::function<Reply()> job = std::move(jobs_.front());
    jobs_.pop_front();
    return job;
}

} // namespace khamsin
