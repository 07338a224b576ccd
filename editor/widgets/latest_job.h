#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <functional>

namespace khamsin {

/// Works out a preview away from the GUI thread, one job at a time. Requests that come meanwhile make one more job.
template <class Result>
class LatestJob {
public:
    /// It must not throw, and must hold nothing of its owner's, which does not wait for it.
    using Job = std::function<Result()>;

    /// Both are called on the GUI thread. `receive` gets every result, and isBusy() then says if it is out of date.
    LatestJob(std::function<Job()> makeJob, std::function<void(Result)> receive) : makeJob_(std::move(makeJob)) {
        QObject::connect(&watcher_, &QFutureWatcherBase::finished, &watcher_, [this, receive = std::move(receive)] {
            busy_ = std::exchange(outdated_, false);
            const bool again = busy_;
            receive(watcher_.result());
            if (again)
                start();
        });
    }

    void request() {
        outdated_ = std::exchange(busy_, true);
        if (!outdated_)
            start();
    }

    bool isBusy() const { return busy_; }

private:
    void start() {
        const auto promise = std::make_shared<QPromise<Result>>();
        promise->start();
        watcher_.setFuture(promise->future());
        QThreadPool::globalInstance()->start([promise, job = makeJob_()] {
            promise->addResult(job());
            promise->finish();
        });
    }

    std::function<Job()> makeJob_;
    QFutureWatcher<Result> watcher_;
    bool busy_ = false;
    bool outdated_ = false;
};

} // namespace khamsin
