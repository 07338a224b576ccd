#include "editor/viewport/quality_governor.h"

#include <array>

namespace khamsin {
namespace {

constexpr std::array<Quality, 10> levels{{{40, 0.3F},
                                          {48, 0.45F},
                                          {64, 0.6F},
                                          {80, 0.8F},
                                          {100, 1},
                                          {180, 1},
                                          {320, 1},
                                          {700, 1, true},
                                          {2000, 1, true},
                                          {5000, 1, true}}};
constexpr int lastLevel = int(levels.size()) - 1;
constexpr int firstFineLevel = 7;

} // namespace

QualityGovernor::QualityGovernor(bool software, Use use)
    : software_(software), frameMilliseconds_(!software             ? 14
                                              : use == Use::Editing ? 33
                                                                    : 54),
      level_(!software             ? lastLevel - 1
             : use == Use::Editing ? 3
                                   : 4) {}

Quality QualityGovernor::moving() const {
    return levels[level_];
}

Quality QualityGovernor::resting() const {
    return levels[std::max(level_, software_ ? firstFineLevel : lastLevel)];
}

void QualityGovernor::record(qint64 milliseconds) {
    slowFrames_ = milliseconds > frameMilliseconds() ? slowFrames_ + 1 : 0;
    fastFrames_ = milliseconds < frameMilliseconds() / 2 ? fastFrames_ + 1 : 0;
    // A run of frames, so that one hiccup changes nothing; a long one to go up, so that it does not flicker.
    if (slowFrames_ >= 3 || fastFrames_ >= 20) {
        level_ = std::clamp(level_ + (slowFrames_ > 0 ? -1 : 1), 0, lastLevel);
        slowFrames_ = fastFrames_ = 0;
    }
}

} // namespace khamsin
