#pragma once

#include <QByteArray>

#include <cstdint>
#include <span>

namespace khamsin {

/// A piece of a deflate stream. Pieces share nothing, so each may be made on its own thread, and they are then simply
/// joined.
QByteArray deflated(std::span<const std::byte> bytes, bool last);

/// The CRC-32 of PNG and ZIP, going on from that of the bytes before.
std::uint32_t crcOf(std::span<const std::byte> bytes, std::uint32_t before = 0);

/// The checksum that ends a zlib stream.
struct Adler32 {
    std::uint32_t value = 1;
    std::uint64_t length = 0;

    static Adler32 of(std::span<const std::byte> bytes);
    void append(const Adler32& next);
};

} // namespace khamsin
