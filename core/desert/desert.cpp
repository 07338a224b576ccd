#include "core/desert/desert.h"

#include "core/desert/revision.h"
#include "core/grid/per_sample.h"
#include "core/support/easing.h"
#include "core/support/error.h"
#include "core/support/text.h"

#include <tuple>

namespace khamsin {

void checkMap(const MapGeometry& map) {
    const GridSize size = map.size;
    if (std::min(size.width, size.height) < MapGeometry::minSamples ||
        std::max(size.width, size.height) > MapGeometry::maxSamples)
        throw UsageError(Core::tr("The size must be from %1 to %2 samples a side, not %3x%4.")
                             .arg(MapGeometry::minSamples)
                             .arg(MapGeometry::maxSamples)
                             .arg(size.width)
                             .arg(size.height));
    if (!(map.cell >= MapGeometry::minCell && map.cell <= MapGeometry::maxCell))
        throw UsageError(Core::tr("The cell must be from %1 to %2 m, not %3.")
                             .arg(MapGeometry::minCell)
                             .arg(MapGeometry::maxCell)
                             .arg(map.cell));
}

Desert::Desert(GridSize size, double cell, int seed) : seed_(seed) {
    setMap({size, cell});
    edit(Layer::Bedrock);
    edit(Layer::Sand);
}

void Desert::setMap(const MapGeometry& map) {
    checkMap(map);
    size_ = map.size;
    cell_ = map.cell;
    settings_.map.edges = map.edges;
}

Carried::Basis Desert::basis() const {
    return {map(), settings_.wind, {epochs_[index(Layer::Bedrock)], epochs_[index(Layer::Sand)]}};
}

const CarriedState& Desert::carried() const {
    static const CarriedState none;
    return carried_.basis == basis() ? carried_.state : none;
}

CarriedState& Desert::carry() {
    if (carried_.basis != basis())
        carried_ = {basis(), {}};
    return carried_.state;
}

Grid Desert::filled(Layer which) const {
    return layer(which).empty() ? Grid(size_, infoOf(which).defaultValue) : layer(which);
}

Grid& Desert::touchUp(Layer layer) {
    revisions_[index(layer)] = nextRevision();
    return evolving(layer);
}

Grid& Desert::edit(Layer layer) {
    replace(layer, std::move(evolving(layer)));
    return evolving(layer);
}

Grid Desert::replace(Layer layer, Grid values) {
    if (!values.empty() && values.size() != size_)
        throw std::invalid_argument("A layer must have the size of its map");
    std::swap(layers_[index(layer)], values);
    if (layer == Layer::Bedrock || layer == Layer::Sand)
        evolving(layer);
    epochs_[index(layer)] = revisions_[index(layer)] = nextRevision();
    return values;
}

Grid& Desert::evolving(Layer layer) {
    Grid& values = layers_[index(layer)];
    if (values.empty())
        values = Grid(size_, infoOf(layer).defaultValue);
    return values;
}

void Desert::laySand(Grid depths) {
    replace(Layer::StartingSand, depths);
    replace(Layer::Sand, std::move(depths));
    replace(Layer::MovingSand, {});
}

void Desert::resetSand() {
    Grid sand = filled(Layer::StartingSand);
    if (!layer(Layer::Freeze).empty())
        setEach(
            sand, [](float laid, float now, float held) { return mix(laid, now, held); }, sand, layer(Layer::Sand),
            layer(Layer::Freeze));
    replace(Layer::Sand, std::move(sand));
    replace(Layer::MovingSand, {});
    clock = {};
}

Grid Desert::height() const {
    return mapped(std::plus<>(), layer(Layer::Bedrock), layer(Layer::Sand));
}

bool Desert::operator==(const Desert& other) const {
    const auto saved = [](const Desert& desert) {
        return std::tie(desert.cell_, desert.seed_, desert.settings_, desert.clock, desert.exports, desert.earthworks,
                        desert.scenery, desert.view, desert.layers_, desert.carried());
    };
    return saved(*this) == saved(other);
}

} // namespace khamsin
