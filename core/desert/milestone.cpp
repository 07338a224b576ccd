#include "core/desert/milestone.h"

#include "core/support/error.h"
#include "core/support/text.h"

namespace khamsin {

Milestone milestoneOf(const Desert& desert) {
    Milestone milestone{{}, {}, desert.map(), desert.settings(), desert.clock, desert.earthworks, desert.scenery.props};
    for (const Layer layer : allLayers()) {
        const Grid& values = desert.layer(layer);
        if (values.empty())
            continue;
        const auto same = std::ranges::find_if(desert.milestones, [&](const auto& earlier) {
            return earlier->layers.contains(layer) && *earlier->layers.at(layer) == values;
        });
        milestone.layers[layer] =
            same != desert.milestones.end() ? (*same)->layers.at(layer) : std::make_shared<Grid>(values);
    }
    return milestone;
}

void takeMilestone(Desert& desert, const QString& name, const QByteArray& picture) {
    if (desert.milestones.size() >= Milestone::most)
        throw UsageError(Core::tr("A desert may have %1 snapshots. Delete one first.").arg(Milestone::most));
    Milestone milestone = milestoneOf(desert);
    milestone.name = name.simplified();
    milestone.picture = picture;
    for (int number = int(desert.milestones.size()) + 1; milestone.name.isEmpty(); ++number)
        if (const QString free = Core::tr("Snapshot %1").arg(number);
            std::ranges::count(desert.milestones, free, &Milestone::name) == 0)
            milestone.name = free;
    desert.milestones.push_back(std::make_shared<Milestone>(std::move(milestone)));
}

void returnTo(Desert& desert, const Milestone& milestone) {
    // Copied first, so that nothing has changed if memory runs out.
    std::map<Layer, Grid> layers;
    for (const auto& [layer, values] : milestone.layers)
        layers[layer] = *values;
    if (milestone.map.extent() != desert.map().extent())
        desert.scenery.tracks = {};
    desert.setSettings(milestone.settings);
    desert.setMap(milestone.map);
    desert.clock = milestone.clock;
    desert.earthworks = milestone.earthworks;
    desert.scenery.props = milestone.props;
    for (const Layer layer : allLayers())
        desert.replace(layer, std::move(layers[layer]));
}

} // namespace khamsin
