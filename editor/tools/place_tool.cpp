#include "editor/tools/place_tool.h"

#include "editor/tools/shapes.h"

namespace khamsin {

QString PlaceTool::hint() const {
    return place("at") ? tr("Drag the red handle to move it, or click to place another.")
                       : tr("Click the ground to place one, or press Apply to scatter many.");
}

void PlaceTool::click(const Pointer& pointer) {
    const std::optional<QVector3D> hit = link().view.pick(pointer.pixel);
    if (!hit || !link().document.activity().isEmpty())
        return;
    link().session.accept();
    // Another seed, so that no two are alike.
    const double seed = std::fmod(link().values()["seed"].toDouble() + 1, Parameter::maxSeed);
    link().change({{"at", tidyText(placeOf(*hit))}, {"seed", seed}});
    link().session.finish();
}

std::vector<Point> PlaceTool::handles() const {
    const std::optional<Point> at = place("at");
    return at ? std::vector{*at} : std::vector<Point>();
}

ParameterValues PlaceTool::valuesFor(std::size_t /*handle*/, Point place) const {
    return {{"at", tidyText(place)}};
}

std::vector<Mark> PlaceTool::lines(std::optional<QPointF> mouse) const {
    std::vector<Mark> rings;
    if (const std::optional<QVector3D> hit = mouse ? link().view.pick(*mouse) : std::nullopt)
        for (const char* key : {"min-diameter", "max-diameter"})
            rings.push_back({ring(placeOf(*hit), link().values()[key].toDouble() / 2), Qt::white, true});
    return rings;
}

} // namespace khamsin
