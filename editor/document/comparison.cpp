#include "editor/document/comparison.h"

#include "core/grid/per_sample.h"
#include "core/support/error.h"

namespace khamsin {
namespace {

/// With as many samples as `map`.
SnapshotPointer snapshotOf(const Milestone& milestone, const MapGeometry& map, const Snapshot& like) {
    Desert desert(milestone.map.size, milestone.map.cell);
    returnTo(desert, milestone);
    if (desert.map().size != map.size)
        applyEdit(desert, {"resample", {{"size", std::max(map.size.width, map.size.height)}}});
    if (desert.map().size != map.size || std::abs(desert.map().cell / map.cell - 1) > 0.01)
        throw Error(Comparison::tr("These two do not cover the same ground, so they cannot be compared."));
    // So that both have a cover, if either does.
    desert.edit(Layer::Springs);
    return SnapshotMaker().take(desert, like.winds, like.sun);
}

/// `east`, with the first `share` of each row taken from `west`.
SnapshotPointer spliced(const Snapshot& west, const Snapshot& east, double share) {
    const auto both = std::make_shared<Snapshot>(east);
    const GridSize size = east.height.size();
    const auto columnsOf = [&](GridSize grid) { return int(std::lround(share * grid.width)); };
    for (Grid Snapshot::* grid : {&Snapshot::height, &Snapshot::sand})
        for (int y = 0; y < size.height; ++y)
            std::copy_n((west.*grid)[y], columnsOf(size), (*both.*grid)[y]);
    for (const auto& [texels, grid] :
         {std::pair{&Snapshot::surface, size}, {&Snapshot::cover, size}, {&Snapshot::ambience, east.ambienceSize}}) {
        const qsizetype row = (east.*texels).size() / grid.height;
        for (int y = 0; y < grid.height; ++y)
            std::copy_n((west.*texels).constData() + y * row, row / grid.width * columnsOf(grid),
                        (*both.*texels).data() + y * row);
    }
    // The dividing line is drawn as a thread of paving, which is the last byte of the cover.
    const int line = columnsOf(size);
    for (int y = 0; y < size.height && line > 0; ++y)
        for (int x = line; x < std::min(line + 1 + size.width / 400, size.width); ++x)
            both->cover[4 * (qsizetype(y) * size.width + x) + 3] = char(255);
    both->heights = rangeOf(both->height);
    both->lowestRock = std::min(west.lowestRock, east.lowestRock);
    both->relief.update(both->height, 0, size.height);
    both->retouched = {0, 0, size};
    return both;
}

} // namespace

/// For the thread alone.
struct Comparison::Sides {
    SnapshotPointer west;
    SnapshotPointer east;
};

Comparison::Comparison(Document& document, QObject* parent) : QObject(parent), document_(document) {
    for (const auto signal :
         {&Document::aboutToAct, &Document::aboutToRun, &Document::abandoned, &Document::settingsChanged})
        connect(&document, signal, this, &Comparison::end);
}

Comparison::~Comparison() {
    thread_.clear();
}

void Comparison::begin(const std::shared_ptr<const Milestone>& west, const std::shared_ptr<const Milestone>& east) {
    Q_EMIT document_.aboutToAct();
    if (document_.isPlaying())
        document_.setPlaying(false);
    const auto sides = sides_ = std::make_shared<Sides>();
    const auto fail = [this, sides](const QString& message) {
        if (sides != sides_)
            return;
        end();
        Q_EMIT document_.failed(message);
    };
    document_.worker().ask(this, [=, this, like = document_.snapshot()](Desert& desert) {
        const auto handOver = [&]() -> Reply {
            return [=, this, other = east ? east : std::make_shared<Milestone>(milestoneOf(desert))] {
                thread_.start([=, this] { return prepare(sides, *west, *other, *like); }, fail);
            };
        };
        return replyOrFailure(handOver, fail);
    });
}

Reply Comparison::prepare(const std::shared_ptr<Sides>& sides, const Milestone& west, const Milestone& east,
                          const Snapshot& like) {
    sides->west = snapshotOf(west, east.map, like);
    sides->east = snapshotOf(east, east.map, like);
    return [=, this, change = rangeOf(mapped(std::minus<>(), sides->east->height, sides->west->height))] {
        if (sides != sides_)
            return;
        ready_ = true;
        Q_EMIT measured(std::max(change.max, 0.0F), std::max(0 - change.min, 0.0F));
        setWipe(wipe_);
    };
}

void Comparison::setWipe(double share) {
    wipe_ = share;
    if (!ready_)
        return;
    const auto splice = [this, share, sides = sides_] {
        return [this, sides, both = spliced(*sides->west, *sides->east, share)] {
            if (sides == sides_)
                document_.showDraft(both);
        };
    };
    thread_.clear();
    thread_.start(splice, [this](const QString& message) { Q_EMIT document_.noted(message); });
}

void Comparison::end() {
    if (std::exchange(sides_, nullptr) == nullptr)
        return;
    if (std::exchange(ready_, false))
        document_.showDraft(nullptr);
    Q_EMIT ended();
}

} // namespace khamsin
