#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace khamsin {

/// What another thread leaves for the GUI thread to do. It may be empty.
using Reply = std::function<void()>;

/// `reply`, unless `owner` has gone by then. Call it on the GUI thread.
Reply whileAlive(QObject* owner, Reply reply);

/// Runs replies on the GUI thread, in order, for as long as it exists. A queued call would do the same, but under a
/// lock inside Qt, where ThreadSanitizer cannot see it.
class Mailbox : public QObject {
    Q_OBJECT

public:
    Mailbox();

    /// From any thread.
    void post(Reply reply);

Q_SIGNALS:
    void posted();

private:
    Reply takeFirst();

    std::mutex mutex_;
    std::deque<Reply> replies_;
};

} // namespace khamsin
