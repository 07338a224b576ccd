#include "editor/document/undo_store.h"

#include "core/support/memory.h"

#include <QDir>
#include <QStandardPaths>

namespace khamsin {

bool UndoStore::noteUse(const std::shared_ptr<Backup>& backup) {
    std::erase_if(residents_,
                  [&](const Resident& other) { return other.backup.expired() || other.backup.lock() == backup; });
    residents_.push_back({backup, backup->bytes()});
    std::size_t held = 0;
    for (const Resident& resident : residents_)
        held += resident.bytes;
    // Undo gives way to the work itself.
    const std::size_t room = std::min(budget_.memory, held / 2 + spareMemory() / 2);
    for (; held > room && residents_.size() > 1; residents_.pop_front()) {
        if (const std::shared_ptr<Backup> oldest = residents_.front().backup.lock()) {
            const std::shared_ptr<QTemporaryFile> file = fileFor(residents_.front().bytes);
            if (!file || !oldest->spill(file))
                return false;
        }
        held -= residents_.front().bytes;
    }
    return true;
}

std::shared_ptr<QTemporaryFile> UndoStore::fileFor(std::size_t bytes) {
    std::erase_if(files_, [](const auto& file) { return file.expired(); });
    std::shared_ptr<QTemporaryFile> newest;
    for (const auto& file : files_) {
        newest = file.lock();
        bytes += newest ? newest->size() : 0;
    }
    if (bytes > budget_.disk)
        return nullptr;
    // Several files, since space comes back only when every step in one has gone.
    constexpr std::size_t mostFiles = 32;
    if (newest && std::size_t(newest->size()) < budget_.disk / mostFiles)
        return newest;
    // The temporary folder is often in memory itself.
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    auto file = std::make_shared<QTemporaryFile>(folder.filePath("undo-XXXXXX"));
    if (!folder.mkpath(".") || !file->open())
        return nullptr;
    files_.push_back(file);
    return file;
}

} // namespace khamsin
