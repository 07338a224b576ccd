#include "core/io/zip_archive.h"

#include "core/support/files.h"
#include "core/support/text.h"

#include <zip.h>

namespace khamsin {
namespace {

/// Lets libzip read or write a QIODevice, so that Qt deals with paths and with replacing a file safely.
class DeviceSource {
public:
    /// The archive, or null with the reason in `cause`.
    static zip_t* open(QIODevice& device, int flags, QString& cause) {
        zip_error_t error;
        zip_error_init(&error);
        auto owned = std::make_unique<DeviceSource>(device);
        zip_source_t* source = zip_source_function_create(&DeviceSource::dispatch, owned.get(), &error);
        zip_t* archive = nullptr;
        if (source != nullptr) {
            std::ignore = owned.release();
            archive = zip_open_from_source(source, flags, &error);
        }
        if (archive == nullptr) {
            cause = zip_error_strerror(&error);
            zip_source_free(source);
        }
        zip_error_fini(&error);
        return archive;
    }

    explicit DeviceSource(QIODevice& device) : device_(device) { zip_error_init(&error_); }

private:
    static zip_int64_t dispatch(void* state, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        auto* self = static_cast<DeviceSource*>(state);
        if (command == ZIP_SOURCE_FREE) {
            delete self;
            return 0;
        }
        const zip_int64_t result = self->run(data, length, command);
        if (result < 0)
            zip_error_set(&self->error_, self->device_.isWritable() ? ZIP_ER_WRITE : ZIP_ER_READ, errno);
        return result;
    }

    zip_int64_t run(void* data, zip_uint64_t length, zip_source_cmd_t command) {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_WRITABLE;
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = device_.size();
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_READ:
            return device_.read(static_cast<char*>(data), qint64(length));
        case ZIP_SOURCE_WRITE:
            return device_.write(static_cast<const char*>(data), qint64(length));
        case ZIP_SOURCE_SEEK:
        case ZIP_SOURCE_SEEK_WRITE: {
            const zip_int64_t to = zip_source_seek_compute_offset(device_.pos(), device_.size(), data, length, &error_);
            return to >= 0 && device_.seek(to) ? 0 : -1;
        }
        case ZIP_SOURCE_TELL:
        case ZIP_SOURCE_TELL_WRITE:
            return device_.pos();
        case ZIP_SOURCE_ERROR:
            return zip_error_to_data(&error_, data, length);
        default: // Opening, closing and committing are up to the device's owner.
            return 0;
        }
    }

    QIODevice& device_;
    zip_error_t error_{};
};

bool addEntry(zip_t* archive, const ZipEntry& entry) {
    std::vector<zip_buffer_fragment_t> fragments;
    for (const std::span<const std::byte> piece : entry.pieces)
        fragments.push_back({reinterpret_cast<zip_uint8_t*>(const_cast<std::byte*>(piece.data())), piece.size()});
    zip_source_t* source = zip_source_buffer_fragment(archive, fragments.data(), fragments.size(), 0);
    const zip_int64_t index = zip_file_add(archive, entry.name.toUtf8(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0)
        zip_source_free(source);
    // One date for all, 1 January 1980, so that the same desert always saves as the same bytes.
    constexpr zip_uint16_t date = 1 << 5 | 1;
    return index >= 0 && zip_file_set_dostime(archive, index, 0, date, 0) == 0 &&
           zip_set_file_compression(archive, index, entry.deflated ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 1) == 0;
}

} // namespace

void writeZip(const QString& path, const std::vector<ZipEntry>& entries) {
    writeAtomically(path, [&](QIODevice& device) {
        QString cause;
        std::unique_ptr<zip, void (*)(zip*)> archive(DeviceSource::open(device, ZIP_CREATE | ZIP_TRUNCATE, cause),
                                                     zip_discard);
        if (!archive)
            throw writeError(path, cause);
        const auto add = [&](const ZipEntry& entry) { return addEntry(archive.get(), entry); };
        if (!std::ranges::all_of(entries, add) || zip_close(archive.get()) != 0)
            throw writeError(path, zip_strerror(archive.get()));
        std::ignore = archive.release();
    });
}

ZipReader::ZipReader(const QString& path) : file_(path), archive_(nullptr, zip_discard) {
    openToRead(file_);
    QString cause;
    archive_.reset(DeviceSource::open(file_, ZIP_RDONLY, cause));
    if (!archive_)
        throw readError(path, Core::tr("it is not a Khamsin project, or it has been cut short (%1).").arg(cause));
}

std::uint64_t ZipReader::sizeOf(const QString& name) const {
    zip_stat_t entry;
    if (zip_stat(archive_.get(), name.toUtf8(), 0, &entry) != 0)
        throw readError(file_.fileName(), Core::tr("it is not a whole Khamsin project: %1 is missing.").arg(name));
    // Another program may have compressed it, but deflate has a limit.
    const std::uint64_t mostShrinking = entry.comp_method == ZIP_CM_STORE ? 1 : 1032;
    if (entry.comp_size > std::uint64_t(file_.size()) || entry.size > mostShrinking * entry.comp_size)
        throw readError(file_.fileName(), Core::tr("%1 claims more than the file holds.").arg(name));
    return entry.size;
}

void ZipReader::read(const QString& name, const std::vector<std::span<std::byte>>& pieces) const {
    const auto damaged = [&](const char* cause) {
        return readError(file_.fileName(), Core::tr("%1 is damaged (%2).").arg(name, cause));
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
