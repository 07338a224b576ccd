#include "core/io/zip_archive.h"

#include "core/io/zip_source.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace khamsin {

struct ZipReader::SharedFile {
    explicit SharedFile(const QString& name) : path(name), device(name) {
        openToRead(device);
        size = device.size();
    }

    QString path;
    QFile device;
    std::uint64_t size;
    std::mutex turns;
};

ZipReader::ZipReader(const QString& path) : ZipReader(std::make_shared<SharedFile>(path)) {}

ZipReader::ZipReader(const ZipReader& other) : ZipReader(other.file_) {}

ZipReader::ZipReader(std::shared_ptr<SharedFile> file)
    : file_(std::move(file)), source_(std::make_unique<ZipSource>(file_->device, &file_->turns)) {
    QString cause;
    archive_ = source_->open(ZIP_RDONLY, cause);
    if (!archive_)
        throw readError(file_->path,
                        Core::tr("it is not a Khamsin project, or it has been cut short (%1).").arg(cause));
}

ZipReader::~ZipReader() = default;

std::uint64_t ZipReader::sizeOf(const QString& name) const {
    zip_stat_t entry;
    if (zip_stat(archive_.get(), name.toUtf8(), 0, &entry) != 0)
        throw readError(file_->path, Core::tr("it is not a whole Khamsin project: %1 is missing.").arg(name));
    // Another program may have compressed it, but deflate has a limit.
    const std::uint64_t mostShrinking = entry.comp_method == ZIP_CM_STORE ? 1 : 1032;
    if (entry.comp_size > file_->size || entry.size > mostShrinking * entry.comp_size)
        throw readError(file_->path, Core::tr("%1 claims more than the file holds.").arg(name));
    return entry.size;
}

void ZipReader::read(const QString& name, const std::vector<std::span<std::byte>>& pieces) const {
    const auto damaged = [&](const char* cause) {
        return readError(file_->path, Core::tr("%1 is damaged (%2).").arg(name, cause));
    };
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> entry(zip_fopen(archive_.get(), name.toUtf8(), 0),
                                                                  zip_fclose);
    if (!entry)
        throw damaged(zip_strerror(archive_.get()));
    const auto fill = [&](std::span<std::byte> piece) {
        return zip_fread(entry.get(), piece.data(), piece.size()) == zip_int64_t(piece.size());
    };
    // The checksum is compared only on reading past the end.
    char beyond = 0;
    if (!std::ranges::all_of(pieces, fill) || zip_fread(entry.get(), &beyond, 1) != 0)
        throw damaged(zip_file_strerror(entry.get()));
}

} // namespace khamsin
