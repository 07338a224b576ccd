#include "core/support/deflate.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <memory>
#include <stdexcept>
#include <vector>

namespace khamsin {
namespace {

std::uint8_t* octets(std::span<const std::byte> bytes) {
    return reinterpret_cast<std::uint8_t*>(const_cast<std::byte*>(bytes.data()));
}

} // namespace

QByteArray deflated(std::span<const std::byte> bytes, bool last) {
    const auto stream = std::make_unique<isal_zstream>();
    std::vector<std::uint8_t> workspace(ISAL_DEF_LVL1_DEFAULT);
    // What does not compress is stored, at five bytes a block.
    QByteArray packed(qsizetype(bytes.size() + bytes.size() / 1024 + ISAL_DEF_MAX_HDR_SIZE), Qt::Uninitialized);
    isal_deflate_stateless_init(stream.get());
    stream->level = 1;
    stream->level_buf = workspace.data();
    stream->level_buf_size = workspace.size();
    stream->next_in = octets(bytes);
    stream->avail_in = bytes.size();
    stream->next_out = reinterpret_cast<std::uint8_t*>(packed.data());
    stream->avail_out = packed.size();
    stream->end_of_stream = last ? 1 : 0;
    stream->flush = last ? NO_FLUSH : FULL_FLUSH;
    if (isal_deflate_stateless(stream.get()) != COMP_OK)
        throw std::logic_error("Deflating took more room than storing");
    packed.truncate(stream->total_out);
    return packed;
}

std::uint32_t crcOf(std::span<const std::byte> bytes, std::uint32_t before) {
    return crc32_gzip_refl(before, octets(bytes), bytes.size());
}

Adler32 Adler32::of(std::span<const std::byte> bytes) {
    return {isal_adler32(1, octets(bytes), bytes.size()), bytes.size()};
}

void Adler32::append(const Adler32& next) {
    // The low half is 1 plus the sum of the bytes, and the high half is the sum of the low half after each byte.
    constexpr std::uint64_t modulus = 65521;
    const std::uint64_t sum = (value & 0xffff) + modulus - 1;
    const std::uint64_t high = ((value >> 16) + (next.value >> 16) + next.length % modulus * sum) % modulus;
    value = std::uint32_t(high << 16 | (sum + (next.value & 0xffff)) % modulus);
    length += next.length;
}

} // namespace khamsin
