#include "editor/document/mailbox.h"

#include <QPointer>

namespace khamsin {

Reply whileAlive(QObject* owner, Reply reply) {
    return [alive = QPointer(owner), reply = std::move(reply)] {
        if (alive)
            reply();
    };
}

Mailbox::Mailbox() {
    connect(this, &Mailbox::posted, this, [this] { takeFirst()(); }, Qt::QueuedConnection);
}

void Mailbox::post(Reply reply) {
    if (!reply)
        return;
    const std::scoped_lock lock(mutex_);
    replies_.push_back(std::move(reply));
    Q_EMIT posted();
}

Reply Mailbox::takeFirst() {
    const std::scoped_lock lock(mutex_);
    Reply first = std::move(replies_.front());
    replies_.pop_front();
    return first;
}

} // namespace khamsin
