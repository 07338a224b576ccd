#pragma once

#include <atomic>
#include <cstdint>

namespace khamsin {

/// A number that nothing else in this process has had, so that equal revisions mean equal contents.
inline std::uint64_t nextRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace khamsin
