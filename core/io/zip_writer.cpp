#include "core/grid/parallel.h"
#include "core/io/zip_archive.h"
#include "core/io/zip_source.h"
#include "core/support/deflate.h"
#include "core/support/files.h"

#include <QBuffer>

#include <list>

namespace khamsin {
namespace {

/// libzip would deflate it on one thread, and take longer than the disk does to store it whole.
class DeflatedEntry {
public:
    explicit DeflatedEntry(const ZipEntry& entry) {
        constexpr int piecesInABand = 32;
        const auto count = int(entry.pieces.size());
        QByteArrayList bands(count / piecesInABand + 1);
        parallelFor(int(bands.size()), [&, packed = bands.data(), last = bands.size() - 1](int band) {
            std::vector<std::byte> bytes;
            for (int i = band * piecesInABand; i < std::min((band + 1) * piecesInABand, count); ++i)
                bytes.insert(bytes.end(), entry.pieces[i].begin(), entry.pieces[i].end());
            packed[band] = deflated(bytes, band == last);
            packed[band].squeeze();
        });
        for (const std::span<const std::byte> piece : entry.pieces) {
            size_ += piece.size();
            crc_ = crcOf(piece, crc_);
        }
        packed_.setData(bands.join());
        packed_.open(QIODevice::ReadOnly);
    }

    zip_source_t* source() { return source_.asDeflatedEntry(size_, crc_); }

private:
    std::uint64_t size_ = 0;
    std::uint32_t crc_ = 0;
    QBuffer packed_;
    ZipSource source_{packed_};
};

zip_source_t* storedSource(zip_t* archive, const ZipEntry& entry) {
    std::vector<zip_buffer_fragment_t> fragments;
    fragments.reserve(entry.pieces.size());
    for (const std::span<const std::byte> piece : entry.pieces)
        fragments.push_back({reinterpret_cast<zip_uint8_t*>(const_cast<std::byte*>(piece.data())), piece.size()});
    return zip_source_buffer_fragment(archive, fragments.data(), fragments.size(), 0);
}

bool addEntry(zip_t* archive, const ZipEntry& entry, zip_source_t* source) {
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
        std::list<DeflatedEntry> packed;
        ZipSource file(device);
        QString cause;
        ZipSource::Archive archive = file.open(ZIP_CREATE | ZIP_TRUNCATE, cause);
        if (!archive)
            throw writeError(path, cause);
        const auto add = [&](const ZipEntry& entry) {
            return addEntry(archive.get(), entry,
                            entry.deflated ? packed.emplace_back(entry).source() : storedSource(archive.get(), entry));
        };
        if (!std::ranges::all_of(entries, add) || zip_close(archive.get()) != 0)
            throw writeError(path, zip_strerror(archive.get()));
        std::ignore = archive.release();
    });
}

} // namespace khamsin
