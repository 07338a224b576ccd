#pragma once

#include "editor/document/backup.h"

#include <deque>

namespace khamsin {

struct UndoBudget {
    std::size_t memory = std::size_t(2) << 30;
    std::size_t disk = std::size_t(32) << 30;
};

/// Holds the backups of undo steps to a budget, by moving those that were used longest ago to the user's cache folder.
/// It owns none of them. For the worker thread alone.
class UndoStore {
public:
    explicit UndoStore(UndoBudget budget) : budget_(budget) {}

    /// Call it when a backup has been made or exchanged. False if the disk has no room for what is over the budget.
    bool noteUse(const std::shared_ptr<Backup>& backup);

private:
    struct Resident {
        std::weak_ptr<Backup> backup;
        std::size_t bytes;
    };

    /// Null past the budget, or if none can be made.
    std::shared_ptr<QTemporaryFile> fileFor(std::size_t bytes);

    UndoBudget budget_;
    std::deque<Resident> residents_;
    std::vector<std::weak_ptr<QTemporaryFile>> files_;
};

} // namespace khamsin
