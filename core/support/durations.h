#pragma once

namespace khamsin {

constexpr double secondsInADay = 86400;
constexpr double secondsInAYear = 365.25 * secondsInADay;

} // namespace khamsin
