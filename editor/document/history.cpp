#include "editor/document/history.h"

namespace khamsin {

QString History::text(int index) const {
    return index >= 0 && index < count() ? steps_[index].change.text : QString();
}

bool History::continues(const QString& gesture) const {
    return !gesture.isEmpty() && index_ > 0 && index_ == count() && !isClean() &&
           steps_.back().change.gesture == gesture;
}

void History::record(Change change) {
    if (!continues(change.gesture)) {
        settle(recordPending(std::move(change)), true);
        return;
    }
    steps_.back().change.redo = std::move(change.redo);
    Q_EMIT changed();
}

int History::recordPending(Change change) {
    displaced_ = {++lastName_, {steps_.begin() + index_, steps_.end()}, clean_};
    steps_.resize(index_);
    if (clean_ > index_)
        clean_.reset();
    steps_.push_back({std::move(change), lastName_});
    ++index_;
    Q_EMIT changed();
    return lastName_;
}

void History::settle(int name, bool hasChanged) {
    const std::optional<Displaced> displaced =
        displaced_ && displaced_->by == name ? std::exchange(displaced_, std::nullopt) : std::nullopt;
    const auto step = std::ranges::find(steps_, name, &Step::name);
    if (hasChanged || step == steps_.end())
        return;
    const auto place = int(step - steps_.begin());
    steps_.erase(step);
    index_ -= index_ > place ? 1 : 0;
    if (clean_ && *clean_ > place)
        --*clean_;
    if (displaced) {
        steps_.insert(steps_.end(), displaced->steps.begin(), displaced->steps.end());
        clean_ = clean_ ? clean_ : displaced->clean;
    } else {
        displaced_.reset();
    }
    Q_EMIT changed();
}

void History::setIndex(int index) {
    index = std::clamp(index, 0, count());
    if (index == index_)
        return;
    while (index_ > index)
        steps_[--index_].change.undo();
    while (index_ < index)
        steps_[index_++].change.redo();
    Q_EMIT changed();
}

bool History::standAt(int name, bool done) {
    const auto step = std::ranges::find(steps_, name, &Step::name);
    if (step == steps_.end())
        return false;
    index_ = int(step - steps_.begin()) + (done ? 1 : 0);
    Q_EMIT changed();
    return true;
}

void History::forgetOldest() {
    const int forgotten = (index_ + 2) / 4;
    steps_.erase(steps_.begin(), steps_.begin() + forgotten);
    index_ -= forgotten;
    clean_ = clean_ && *clean_ >= forgotten ? std::optional(*clean_ - forgotten) : std::nullopt;
    displaced_.reset();
    Q_EMIT changed();
}

void History::forgetAll() {
    steps_.clear();
    displaced_.reset();
    index_ = 0;
    clean_.reset();
    Q_EMIT changed();
}

void History::clear() {
    forgetAll();
    setClean();
    Q_EMIT changed();
}

} // namespace khamsin
