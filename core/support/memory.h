#pragma once

#include <QString>

#include <cstddef>

namespace khamsin {

/// The bytes that this program has filled, in memory or in swap; 0 where the system does not say.
std::size_t usedMemory(const QString& root = "/");

/// The bytes that this program can still take, and leave a reserve for the window and for saving. Unbounded where the
/// system does not say. `root` holds the folders proc and sys.
std::size_t spareMemory(const QString& root = "/");

/// Call it before allocating and filling that much; it throws std::bad_alloc if that is not spare. Linux would grant
/// the memory anyway, and kill the program on its first use.
void requireMemory(std::size_t bytes);

/// Gives the system back what has been freed in the middle of the heap, which would otherwise stay at its peak.
void returnFreedMemory();

/// That cannot reach the end of another thread's heap, where glibc would leave up to 64 MiB for each thread.
void limitIdleHeaps();

} // namespace khamsin
