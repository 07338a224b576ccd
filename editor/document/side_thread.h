#pragma once

#include "core/support/progress.h"
#include "editor/document/mailbox.h"

#include <condition_variable>
#include <thread>

namespace khamsin {

/// Gets the message of a failure, on the GUI thread.
using FailureHandler = std::function<void(const QString& message)>;

/// Runs `work`, and returns its reply; or, if it throws, one that tells `fail`, which may be empty.
Reply replyOrFailure(const std::function<Reply()>& work, const FailureHandler& fail);

/// Progress that is passed to `report` ten times a second and at the end, and stops the work once `stopped` says so.
Progress sparseProgress(std::function<void(double)> report, std::function<bool()> stopped);

/// Runs jobs one after another, beside the GUI thread and the worker. Declare it after all that its jobs use.
class SideThread {
public:
    SideThread();
    /// Finishes the jobs, but drops their replies.
    ~SideThread();

    /// From any thread.
    void start(std::function<Reply()> job, FailureHandler fail = {});
    /// Drops the jobs that have not begun.
    void clear();
    /// From any thread.
    void reply(Reply reply) { mailbox_.post(std::move(reply)); }

private:
    /// Empty once it is time to stop.
    std::function<Reply()> awaitJob();

    Mailbox mailbox_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::function<Reply()>> jobs_;
    bool stopping_ = false;
    std::thread thread_;
};

} // namespace khamsin
