#include "core/io/zip_source.h"

namespace khamsin {

ZipSource::ZipSource(QIODevice& device, std::mutex* turns) : device_(device), turns_(turns) {
    zip_error_init(&error_);
    zip_stat_init(&facts_);
}

ZipSource::Archive ZipSource::open(int flags, QString& cause) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_function_create(dispatch, this, &error);
    Archive archive(source != nullptr ? zip_open_from_source(source, flags, &error) : nullptr, zip_discard);
    if (!archive) {
        cause = zip_error_strerror(&error);
        zip_source_free(source);
    }
    zip_error_fini(&error);
    return archive;
}

zip_source_t* ZipSource::asDeflatedEntry(std::uint64_t size, std::uint32_t crc) {
    facts_.size = size;
    facts_.comp_size = device_.size();
    facts_.comp_method = ZIP_CM_DEFLATE;
    facts_.crc = crc;
    facts_.valid = ZIP_STAT_SIZE | ZIP_STAT_COMP_SIZE | ZIP_STAT_COMP_METHOD | ZIP_STAT_CRC;
    return zip_source_function_create(dispatch, this, nullptr);
}

zip_int64_t ZipSource::dispatch(void* state, void* data, zip_uint64_t length, zip_source_cmd_t command) {
    auto* self = static_cast<ZipSource*>(state);
    if (command == ZIP_SOURCE_FREE)
        return 0;
    const auto turn = self->turns_ != nullptr ? std::unique_lock(*self->turns_) : std::unique_lock<std::mutex>();
    const bool inPlace = self->device_.pos() == self->position_ || self->device_.seek(self->position_);
    const zip_int64_t result = inPlace ? self->run(data, length, command) : -1;
    self->position_ = self->device_.pos();
    if (result < 0)
        zip_error_set(&self->error_, self->device_.isWritable() ? ZIP_ER_WRITE : ZIP_ER_READ, errno);
    return result;
}

zip_int64_t ZipSource::run(void* data, zip_uint64_t length, zip_source_cmd_t command) {
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_WRITABLE;
    case ZIP_SOURCE_STAT:
        if ((facts_.valid & ZIP_STAT_SIZE) == 0)
            facts_.size = device_.size();
        facts_.valid |= ZIP_STAT_SIZE;
        *static_cast<zip_stat_t*>(data) = facts_;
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

} // namespace khamsin
