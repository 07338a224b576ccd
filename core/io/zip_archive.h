#pragma once

#include <QString>

#include <memory>
#include <span>
#include <vector>

struct zip;

namespace khamsin {

class ZipSource;

/// A file to put in an archive, in pieces that are written straight from where they lie.
struct ZipEntry {
    QString name;
    std::vector<std::span<const std::byte>> pieces;
    bool deflated = false;
};

/// Replaces `path` atomically with a ZIP archive. Throws Error.
void writeZip(const QString& path, const std::vector<ZipEntry>& entries);

/// Reads a ZIP archive. Everything throws an Error that names the file.
class ZipReader {
public:
    explicit ZipReader(const QString& path);
    /// It reads the same open file, and may be used on another thread.
    ZipReader(const ZipReader& other);
    ~ZipReader();

    std::uint64_t sizeOf(const QString& name) const;
    /// Fills the pieces, which must add up to the entry, and verifies its checksum.
    void read(const QString& name, const std::vector<std::span<std::byte>>& pieces) const;

private:
    struct SharedFile;

    explicit ZipReader(std::shared_ptr<SharedFile> file);

    std::shared_ptr<SharedFile> file_;
    std::unique_ptr<ZipSource> source_;
    std::unique_ptr<zip, void (*)(zip*)> archive_{nullptr, nullptr};
};

} // namespace khamsin
