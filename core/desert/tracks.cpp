#include "core/desert/tracks.h"

#include "core/desert/revision.h"

namespace khamsin {
namespace {

constexpr double plotSide = 8; // In metres.
/// Plots share buckets at this many apart, each way.
constexpr std::int64_t plotsAcross = 256;
/// The last bucket holds those that reach further than this, and every query looks in it.
constexpr float mostReach = 1.5F;
constexpr std::size_t wideBucket = plotsAcross * plotsAcross;

std::int64_t plotOf(double metres) {
    return std::int64_t(std::floor(metres / plotSide));
}

std::size_t bucketOf(std::int64_t x, std::int64_t y) {
    return std::size_t((y & (plotsAcross - 1)) * plotsAcross + (x & (plotsAcross - 1)));
}

} // namespace

void Tracks::remove(Track& track) {
    if (track.depth == 0)
        return;
    track.depth = 0;
    --alive_;
    revision_ = nextRevision();
}

void Tracks::add(const Track& track) {
    if (track.depth <= 0)
        return;
    heads_.resize(wideBucket + 1);
    if (ring_.size() < capacity)
        ring_.emplace_back();
    if (next_ - oldest_ == capacity)
        remove(slotOf(oldest_++).track);
    std::uint64_t& head =
        heads_[track.reach() > mostReach ? wideBucket : bucketOf(plotOf(track.east), plotOf(track.south))];
    slotOf(next_) = {track, head};
    head = next_++;
    ++alive_;
    revision_ = nextRevision();
}

void Tracks::query(Point middle, double halfSide, double bornSince, std::vector<Track>& found) {
    if (alive_ == 0)
        return;
    const auto plots = [&](double metres) {
        const std::int64_t first = plotOf(metres - halfSide - mostReach);
        return std::pair(first, std::min(plotOf(metres + halfSide + mostReach), first + plotsAcross - 1));
    };
    const auto [left, right] = plots(middle.east);
    const auto [top, bottom] = plots(middle.south);
    std::vector<std::uint64_t> chains{heads_[wideBucket]};
    for (std::int64_t y = top; y <= bottom; ++y)
        for (std::int64_t x = left; x <= right; ++x)
            chains.push_back(heads_[bucketOf(x, y)]);
    // A link of every chain in turn, so that their waits for memory overlap.
    std::vector<Track*> met;
    while (!chains.empty()) {
        std::erase_if(chains, [this](std::uint64_t serial) { return serial < oldest_; });
        for (std::uint64_t& serial : chains) {
            Slot& slot = slotOf(serial);
            met.push_back(&slot.track);
            serial = slot.older;
        }
    }
    for (Track* track : met) {
        if (track->born < bornSince)
            remove(*track);
        const double apart = std::max(std::abs(track->east - middle.east), std::abs(track->south - middle.south));
        if (track->depth > 0 && (apart <= halfSide || apart <= halfSide + track->reach()))
            found.push_back(*track);
    }
}

std::vector<Track> Tracks::all() const {
    std::vector<Track> tracks;
    tracks.reserve(alive_);
    for (std::uint64_t serial = oldest_; serial < next_; ++serial)
        if (const Track& track = ring_[(serial - 1) % capacity].track; track.depth > 0)
            tracks.push_back(track);
    return tracks;
}

void Tracks::sweep(double bornSince, std::size_t count, const std::function<bool(const Track&)>& isGone) {
    for (; oldest_ < next_ && (slotOf(oldest_).track.born < bornSince || slotOf(oldest_).track.depth == 0); ++oldest_)
        remove(slotOf(oldest_).track);
    for (count = std::min<std::size_t>(count, next_ - oldest_); count > 0; --count, ++cursor_) {
        if (cursor_ < oldest_ || cursor_ >= next_)
            cursor_ = oldest_;
        if (Track& track = slotOf(cursor_).track; track.depth > 0 && isGone(track))
            remove(track);
    }
}

} // namespace khamsin
