#include "editor/panels/palette_entries.h"

#include <QCoreApplication>

namespace khamsin {
namespace {

PaletteEntry brush(const QString& layer, const QString& action, const QString& label, const QString& help,
                   const QKeySequence& shortcut = {}) {
    return {layer + '-' + action, label, help, {"brush", {{"layer", layer}, {"action", action}}}, shortcut};
}

struct PaletteText {
    Q_DECLARE_TR_FUNCTIONS(PaletteText)

public:
    static std::vector<PaletteGroup> besideTools();
};

std::vector<PaletteGroup> PaletteText::besideTools() {
    return {
        {{},
         {{"navigate", tr("Navigate"), tr("Puts the tool down, so that dragging moves the camera."), {}, Qt::Key_V},
          {"ruler", tr("Ruler"), tr("Measures along a line on the ground."), {"ruler", {}}, Qt::Key_R}}},
        {tr("Rock brushes"),
         {brush("bedrock", "raise", tr("Raise"), tr("Builds the rock up."), Qt::Key_B),
          brush("bedrock", "lower", tr("Lower"), tr("Cuts the rock down.")),
          brush("bedrock", "smooth", tr("Smooth"), tr("Rounds the rock off.")),
          brush("bedrock", "flatten", tr("Flatten"), tr("Levels the rock to where the stroke starts.")),
          brush("bedrock", "noise", tr("Noise"), tr("Roughens the rock.")),
          brush("bedrock", "stamp", tr("Stamp"), tr("Presses a heightmap file onto the rock."))}},
        {tr("Sand brushes"),
         {brush("sand", "raise", tr("Add sand"), tr("Pours sand."), Qt::Key_S),
          brush("sand", "lower", tr("Remove sand"), tr("Takes sand away, down to the rock.")),
          brush("sand", "smooth", tr("Smooth sand"), tr("Rounds the dunes off.")),
          brush("sand-source", "raise", tr("Sand source"), tr("Paints a source of sand. With Ctrl, it paints a sink.")),
          brush("dune-scale", "raise", tr("Dune size"),
                tr("Paints where dunes grow larger. With Ctrl, it paints where they stay smaller.")),
          brush("dune-height", "lower", tr("Lower dunes"),
                tr("Lowers dunes and keeps their crests in place. With Ctrl, it brings them back.")),
          brush("sand-supply", "raise", tr("Sand supply"),
                tr("Paints a dune sea. With Ctrl, it paints barchans and then bare ground."))}},
        {tr("Protect"),
         {brush("keep-clear", "raise", tr("Keep clear"),
                tr("Paints where no sand may rest. With Ctrl, it lets sand back.")),
          brush("freeze", "raise", tr("Freeze"),
                tr("Paints ground that stays exactly as it is. With Ctrl, it frees it.")),
          brush("mask", "raise", tr("Paint mask"),
                tr("Paints where tools act. With Ctrl, it paints what they leave alone."))}},
        {tr("Wind, water and plants"),
         {brush("wind-turn", "steer", tr("Steer wind"), tr("Turns the wind along the stroke.")),
          brush("wind-strength", "raise", tr("Boost wind"), tr("Strengthens the wind. With Ctrl, it calms it.")),
          brush("springs", "raise", tr("Springs"), tr("Paints springs and rivers, which keep the ground wet.")),
          brush("vegetation", "raise", tr("Plants"), tr("Paints plants, which trap sand."))}}};
}

} // namespace

std::vector<PaletteGroup> paletteGroups() {
    std::vector<PaletteGroup> groups = PaletteText::besideTools();
    for (const ToolGroup& group : toolGroups()) {
        std::vector<PaletteEntry> entries;
        for (const Tool& tool : group.tools)
            if (tool.key != "brush" && !tool.key.startsWith("remove-"))
                entries.push_back({tool.key, tool.label, tool.help, {tool.key, {}}});
        if (!entries.empty())
            groups.push_back({group.label, entries});
    }
    return groups;
}

} // namespace khamsin
