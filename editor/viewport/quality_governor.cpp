#include "editor/viewport/quality_governor.h"

#include <array>

namespace khamsin {
namespace {

constexpr std::array<Quality, 8> levels{
    {{96, 0.5F}, {128, 0.7F}, {128, 1}, {176, 1}, {256, 1}, {384, 1}, {640, 1}, {1024, 1}}};
constexpr int lastLevel = int(levels.size()) - 1;

} // namespace

QualityGovernor::QualityGovernor(bool software, Use use)
    : software_(software), frameMilliseconds_(!software             ? 14
                                              : use == Use::Editing ? 33
                                                                    : 60),
      level_(!software             ? lastLevel - 1
             : use == Use::Editing ? 2
                                   : 3) {}

Quality QualityGovernor::moving() const {
    return levels[level_];
}

Quality QualityGovernor::resting() const {
    return levels[std::max(level_, software_ ? lastLevel - 1 : lastLevel)];
}

void QualityGovernor::record(qint64 milliseconds) {
    slowFrames_ = milliseconds > frameMilliseconds() ? slowFrames_ + 1 : 0;
    fastFrames_ = milliseconds < frameMilliseconds() / 2 ? fastFrames_ + 1 : 0;
    // A run of frames, so that one hiccup changes nothing; a long one to go up, so that it does not flicker.
    if (slowFrames_ >= 4 || fastFrames_ >= 20) {
        level_ = std::clamp(level_ + (slowFrames_ > 0 ? -1 : 1), 0, lastLevel);
        slowFrames_ = fastFrames_ = 0;
    }
}

} // namespace khamsin
