#pragma once

#include "core/operations/tools.h"
#include "editor/document/side_thread.h"
#include "editor/viewport/snapshot.h"

#include <atomic>

namespace khamsin {

/// A small desert that looks like the snapshot.
Desert standInFor(const Snapshot& snapshot);

/// Tries edits on a small stand-in for the desert, on a thread of its own, so that a preview waits for neither a step
/// nor a large map.
class Drafter : public QObject {
    Q_OBJECT

public:
    struct Request {
        Edit edit;
        SnapshotPointer before; ///< What the edit is made on.
        SnapshotPointer latest; ///< For the wind, and the sand that has blown since.
        Sun sun;
        int ticket;
    };

    ~Drafter() override;

    /// It replaces a request that is still waiting.
    void request(Request request);

Q_SIGNALS:
    /// There is none for an edit that fails.
    void drafted(int ticket, const SnapshotPointer& draft);

private:
    SnapshotPointer draft(const Request& request);

    std::atomic<int> newestTicket_ = 0;
    // Only the thread touches these.
    std::optional<Desert> standIn_;
    std::weak_ptr<const Snapshot> standInSource_;
    std::uint64_t sandSeries_ = 0;

    SideThread thread_;
};

} // namespace khamsin
