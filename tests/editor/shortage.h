#pragma once

// It replaces the program's operator new, so only one file of a program may include it.

#include <QtGlobal>

#include <atomic>
#include <cstdlib>
#include <new>

namespace khamsin::test {

/// While one exists, large allocations fail, on every thread.
class Shortage {
public:
    static constexpr std::size_t large = 5000;

    /// The first few are `granted`, and the next is refused; if it is `lasting`, so are all the rest.
    Shortage(int granted, bool lasting) {
        lasting_ = lasting;
        left_ = granted;
        on_ = true;
    }

    ~Shortage() { on_ = false; }

    static bool hasRefused() { return left_ < 0; }

    static bool refuses(std::size_t bytes) {
        if (bytes < large || !on_.load(std::memory_order_relaxed))
            return false;
        const int left = left_.fetch_sub(1, std::memory_order_relaxed);
        return left == 0 || (left < 0 && lasting_);
    }

private:
    static inline std::atomic<bool> on_ = false;
    static inline std::atomic<bool> lasting_ = false;
    static inline std::atomic<int> left_ = 0;
};

} // namespace khamsin::test

// NOLINTBEGIN(misc-definitions-in-headers): a replacement may not be inline.

[[gnu::noinline]] void* operator new(std::size_t bytes) {
    void* block = khamsin::test::Shortage::refuses(bytes) ? nullptr : std::malloc(bytes);
    return block != nullptr ? block : throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    operator delete(block);
}

void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
    return std::malloc(bytes);
}

void* operator new(std::size_t bytes, std::align_val_t alignment) {
    void* block = khamsin::test::Shortage::refuses(bytes) ? nullptr : qMallocAligned(bytes, std::size_t(alignment));
    return block != nullptr ? block : throw std::bad_alloc();
}

void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    qFreeAligned(block);
}

void operator delete(void* block, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
    qFreeAligned(block);
}

// NOLINTEND(misc-definitions-in-headers)
