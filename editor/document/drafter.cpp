#include "editor/document/drafter.h"

#include "core/grid/per_sample.h"
#include "core/grid/resample.h"
#include "editor/viewport/snapshot_maker.h"

#include <QDeadlineTimer>

namespace khamsin {

Desert standInFor(const Snapshot& snapshot) {
    const MapGeometry& map = snapshot.map;
    const double cell =
        std::clamp(std::min(map.longestSide() / ToolRun::draftCells, map.shortestSide() / MapGeometry::minSamples),
                   map.cell, MapGeometry::maxCell);
    const GridSize size = map.sizeAt(cell);
    Desert desert(size, cell);
    // The snapshot's ground is finished already, and must not be lowered or swept again.
    Settings settings = snapshot.settings;
    settings.dunes.height = 1;
    desert.setSettings(settings);
    desert.replace(Layer::Sand, resample(snapshot.sand, size, map.edges));
    desert.replace(Layer::Bedrock,
                   mapped(std::minus<>(), resample(snapshot.height, size, map.edges), desert.layer(Layer::Sand)));
    for (const auto& [layer, values] : snapshot.factors)
        if (layer != Layer::DuneHeight && layer != Layer::KeepClear)
            desert.replace(layer, resample(*values, size, map.edges));
    return desert;
}

Drafter::~Drafter() {
    newestTicket_ = -1;
    thread_.clear();
}

void Drafter::request(Request request) {
    newestTicket_ = request.ticket;
    thread_.clear();
    // The full run meets the same failure as a draft, and reports it.
    thread_.start([this, request = std::move(request)] {
        return [this, ticket = request.ticket, result = draft(request)] { Q_EMIT drafted(ticket, result); };
    });
}

SnapshotPointer Drafter::draft(const Request& request) {
    const Tool& tool = findTool(request.edit.tool);
    const Snapshot& before = *request.before;
    const Snapshot& latest = *request.latest;
    if (!standIn_ || standInSource_.lock() != request.before) {
        standIn_ = standInFor(before);
        standInSource_ = request.before;
        sandSeries_ = before.series;
    }
    if (std::ranges::count(tool.writes, Layer::Sand) == 0 && sandSeries_ != latest.series) {
        standIn_->replace(Layer::Sand, resample(latest.sand, standIn_->map().size, before.map.edges));
        sandSeries_ = latest.series;
    }

    // One that is nearly done is worth showing, even if it is already out of date.
    const QDeadlineTimer patience(250);
    Desert desert = *standIn_;
    applyEdit(desert, request.edit,
              {[&](double) { return newestTicket_ == request.ticket || !patience.hasExpired(); }, true,
               desert.map().cell / before.map.cell});
    SnapshotMaker maker;
    maker.setAnalysis(latest.analysis);
    const auto snapshot = std::make_shared<Snapshot>(*maker.take(desert, latest.winds, request.sun));
    // The stand-in does not know how its sand was laid.
    if (latest.analysis == Analysis::Erosion)
        snapshot->measured = latest.measured;
    if (!tool.reshapes)
        snapshot->map = before.map;
    snapshot->settings = latest.settings;
    snapshot->clock = latest.clock;
    snapshot->warnings = latest.warnings;
    return snapshot;
}

} // namespace khamsin
