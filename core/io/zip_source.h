#pragma once

#include <QIODevice>
#include <zip.h>

#include <memory>
#include <mutex>

namespace khamsin {

/// Lets libzip read or write a QIODevice, so that Qt deals with paths and with replacing a file safely. It must outlive
/// whatever it is given to.
class ZipSource {
public:
    using Archive = std::unique_ptr<zip_t, void (*)(zip_t*)>;

    /// Sources that share `turns` may read one device on several threads.
    explicit ZipSource(QIODevice& device, std::mutex* turns = nullptr);

    /// The device as an archive; or null, with the reason in `cause`.
    Archive open(int flags, QString& cause);
    /// The device as an entry of `size` bytes that has been deflated already.
    zip_source_t* asDeflatedEntry(std::uint64_t size, std::uint32_t crc);

private:
    static zip_int64_t dispatch(void* state, void* data, zip_uint64_t length, zip_source_cmd_t command);
    zip_int64_t run(void* data, zip_uint64_t length, zip_source_cmd_t command);

    QIODevice& device_;
    std::mutex* turns_;
    qint64 position_ = 0;
    zip_stat_t facts_{};
    zip_error_t error_{};
};

} // namespace khamsin
