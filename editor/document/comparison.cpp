#include "editor/document/comparison.h"

#include "core/finish/finisher.h"
#include "core/grid/per_sample.h"
#include "core/grid/region.h"
#include "core/grid/resample.h"
#include "core/support/error.h"

#include <QPointer>

namespace khamsin {
namespace {

/// The finished ground on the cells of `map`, with what shows on it.
Desert shownOn(const MapGeometry& map, const Milestone& milestone) {
    Desert whole(milestone.map.size, milestone.map.cell);
    returnTo(whole, milestone);
    const Finisher ground(whole);
    Desert shown(map.size, map.cell);
    Settings settings = milestone.settings;
    settings.dunes.height = 1;
    settings.map.edges = map.edges;
    shown.setSettings(settings);
    shown.replace(Layer::Bedrock, resample(ground.rock(), map.size, map.edges));
    shown.replace(Layer::Sand, resample(ground.sand(), map.size, map.edges));
    for (const Layer layer : {Layer::Moisture, Layer::Vegetation, Layer::Springs})
        if (!whole.layer(layer).empty())
            shown.replace(layer, resample(whole.layer(layer), map.size, map.edges));
    return shown;
}

MapGeometry reduced(const MapGeometry& map) {
    constexpr double mostCells = 2048;
    const double factor = std::clamp(map.longestSide() / map.cell / mostCells, 1.0,
                                     std::max(map.shortestSide() / map.cell / MapGeometry::minSamples, 1.0));
    const GridSize size = coarserSize(map.size, factor, map.edges);
    return {size, map.widthMetres() / cellsSpanned(size.width, map.edges), map.edges};
}

} // namespace

/// For the thread alone.
struct Comparison::Sides {
    std::optional<Desert> west;
    std::optional<Desert> east;
};

Comparison::Comparison(Document& document, QObject* parent) : QObject(parent), document_(document) {
    thread_.setMaxThreadCount(1);
    for (const auto signal :
         {&Document::aboutToAct, &Document::aboutToRun, &Document::abandoned, &Document::settingsChanged})
        connect(&document, signal, this, &Comparison::end);
}

Comparison::~Comparison() {
    thread_.clear();
    thread_.waitForDone();
}

void Comparison::whileOn(const std::shared_ptr<Sides>& sides, const std::function<void()>& work) {
    QMetaObject::invokeMethod(this, [=, this] {
        if (sides == sides_)
            work();
    });
}

void Comparison::begin(const std::shared_ptr<const Milestone>& west, const std::shared_ptr<const Milestone>& east) {
    Q_EMIT document_.aboutToAct();
    if (document_.isPlaying())
        document_.setPlaying(false);
    const auto sides = sides_ = std::make_shared<Sides>();
    const auto prepare = [=, this](const std::shared_ptr<const Milestone>& other) {
        try {
            if ((west->map.extent() - other->map.extent()).length() > 2 * std::max(west->map.cell, other->map.cell))
                throw Error(tr("These two do not cover the same ground, so they cannot be compared."));
            sides->west = shownOn(reduced(other->map), *west);
            sides->east = shownOn(reduced(other->map), *other);
            const ValueRange change = rangeOf(mapped(std::minus<>(), sides->east->height(), sides->west->height()));
            whileOn(sides, [=, this] {
                ready_ = true;
                Q_EMIT measured(std::max(change.max, 0.0F), std::max(0 - change.min, 0.0F));
                setWipe(wipe_);
            });
        } catch (const std::exception& error) {
            whileOn(sides, [this, message = messageOf(error)] {
                end();
                Q_EMIT document_.failed(message);
            });
        }
    };
    document_.worker().postUnseen([=, this, alive = QPointer(this), document = &document_](Desert& desert) {
        QMetaObject::invokeMethod(document,
                                  [=, this, other = east ? east : std::make_shared<Milestone>(milestoneOf(desert))] {
                                      if (alive)
                                          thread_.start([=] { prepare(other); });
                                  });
    });
}

void Comparison::setWipe(double share) {
    wipe_ = share;
    if (!ready_)
        return;
    thread_.clear();
    thread_.start([this, share, sides = sides_, winds = document_.snapshot()->winds, sun = document_.sun()] {
        try {
            Desert both = sides->east.value();
            const GridSize size = both.map().size;
            const Region part{0, 0, {int(std::lround(share * size.width)), size.height}};
            for (const Layer layer : allLayers())
                if (!part.empty() && !(both.layer(layer).empty() && sides->west.value().layer(layer).empty()))
                    pasteIn(both.edit(layer), cutOut(sides->west.value().filled(layer), part, Edges::Open), part,
                            Edges::Open);
            whileOn(sides,
                    [this, snapshot = SnapshotMaker().take(both, winds, sun)] { document_.showDraft(snapshot); });
        } catch (const std::exception& error) {
            whileOn(sides, [this, message = messageOf(error)] { Q_EMIT document_.noted(message); });
        }
    });
}

void Comparison::end() {
    if (std::exchange(sides_, nullptr) == nullptr)
        return;
    if (std::exchange(ready_, false))
        document_.showDraft(nullptr);
    Q_EMIT ended();
}

} // namespace khamsin
