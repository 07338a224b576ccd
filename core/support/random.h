#pragma once

#include <cstdint>
#include <initializer_list>

namespace khamsin {

/// Randomness as a pure function of a seed, a step, a position and so on, so that no order of work can change it.
constexpr std::uint64_t hashOf(std::initializer_list<std::int64_t> keys) {
    std::uint64_t state = 0;
    for (const std::int64_t key : keys) {
        // The SplitMix64 finaliser.
        state += static_cast<std::uint64_t>(key) + 0x9e3779b97f4a7c15U;
        state = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9U;
        state = (state ^ (state >> 27)) * 0x94d049bb133111ebU;
        state ^= state >> 31;
    }
    return state;
}

/// Uniform in [0, 1).
constexpr float randomUnit(std::initializer_list<std::int64_t> keys) {
    return static_cast<float>(hashOf(keys) >> 40) * 0x1p-24F;
}

/// Uniform in [−1, 1).
constexpr float randomSigned(std::initializer_list<std::int64_t> keys) {
    return 2 * randomUnit(keys) - 1;
}

} // namespace khamsin
