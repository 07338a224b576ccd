#include "editor/viewport/scenery_pacer.h"

#include "editor/viewport/track_texture.h"

namespace khamsin {
namespace {

bool hasSamePose(const Prop& first, const Prop& second) {
    return first.at == second.at && first.turn == second.turn && first.lean == second.lean &&
           first.size == second.size && first.mesh == second.mesh;
}

} // namespace

SceneryPacer::SceneryPacer() {
    shown_.settled = shown_.latest = std::make_shared<ScenerySnapshot>();
    reviewTimer_.setSingleShot(true);
    connect(&reviewTimer_, &QTimer::timeout, this, &SceneryPacer::review);
}

bool SceneryPacer::noteMoves(const Props& before, const Props& now) {
    // Long enough to sink in, or for the next gust to come.
    constexpr int settlingMilliseconds = 2500;
    constexpr int lullMilliseconds = 30000;
    const bool oneMore = now.size() == before.size() + 1;
    bool moved = false;
    std::size_t kept = 0;
    for (const Prop& prop : now) {
        const Prop* old = findProp(before, prop.id);
        kept += old != nullptr ? 1 : 0;
        const bool driven = prop.flying || prop.velocity != Point();
        if (driven || (old != nullptr ? !hasSamePose(*old, prop) : oneMore))
            moving_[prop.id].setRemainingTime(driven && prop.rolls() ? lullMilliseconds : settlingMilliseconds);
        moved = moved ||
                (moving_.contains(prop.id) && (old == nullptr || old->base != prop.base || !hasSamePose(*old, prop)));
    }
    urgent_ = urgent_ || kept != before.size() || kept != now.size();
    return moved;
}

void SceneryPacer::receive(SceneryPointer scenery) {
    const SceneryPointer before = std::exchange(shown_.latest, std::move(scenery));
    if (noteMoves(before->props, shown_.latest->props) || urgent_)
        Q_EMIT changed();
    if (!reviewTimer_.isActive())
        review();
}

std::vector<int> SceneryPacer::stillMoving() const {
    std::vector<int> ids;
    for (const auto& [id, deadline] : moving_)
        if (!deadline.hasExpired())
            ids.push_back(id);
    return ids;
}

bool SceneryPacer::lags() const {
    constexpr double noticeableSinking = 0.005;
    const ScenerySnapshot& old = *shown_.settled;
    const ScenerySnapshot& now = *shown_.latest;
    const auto looksTheSame = [&](const Prop& first, const Prop& second) {
        return moving_.contains(second.id) ||
               (hasSamePose(first, second) && std::abs(first.base - second.base) < noticeableSinking);
    };
    return stillMoving() != shown_.moving || (old.tracks != now.tracks && *old.tracks != *now.tracks) ||
           (old.lifetime != now.lifetime && !now.tracks->empty()) ||
           haveFaded(*now.tracks, old.seconds, now.seconds, now.lifetime) ||
           !std::ranges::equal(old.props, now.props, looksTheSame);
}

void SceneryPacer::review() {
    constexpr int reviewMilliseconds = 100;
    const bool behind = lags();
    if (behind && pause_.hasExpired()) {
        due_ = true;
        Q_EMIT changed();
    }
    if (behind || !moving_.empty())
        reviewTimer_.start(reviewMilliseconds);
}

const ShownScenery& SceneryPacer::take(Update update) {
    // One that has begun to move must leave the ground's picture at once.
    if (urgent_ || moving_.size() != shown_.moving.size() || update == Update::Now ||
        (due_ && update == Update::IfDue)) {
        urgent_ = due_ = false;
        shown_.moving = stillMoving();
        std::erase_if(moving_,
                      [&](const auto& entry) { return !std::ranges::binary_search(shown_.moving, entry.first); });
        shown_.settled = shown_.latest;
    }
    return shown_;
}

void SceneryPacer::record(qint64 milliseconds) {
    // While something moves, the ground may take a tenth of the time.
    pause_.setRemainingTime((moving_.empty() ? 1 : 9) * std::min<qint64>(milliseconds, 500));
}

} // namespace khamsin
