#include "editor/panels/tool_palette.h"

#include "editor/panels/parameter_editor.h"
#include "editor/panels/theme.h"
#include "editor/panels/tool_panel.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace khamsin {

ToolPalette::ToolPalette(ToolPanel& panel, QMenu& menu)
    : panel_(panel), grid_(new QGridLayout(this)), actions_(new QActionGroup(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(0);
    grid_->setAlignment(Qt::AlignTop);
    actions_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    addGroup(
        {}, {{"navigate", tr("Navigate"), tr("Puts the tool down, so that dragging moves the camera."), {}, Qt::Key_V}},
        menu);
    addBrushes(menu);
    for (const ToolGroup& group : toolGroups()) {
        std::vector<Entry> entries;
        for (const Tool& tool : group.tools)
            if (tool.key != "brush")
                entries.push_back({tool.key, tool.label, tool.help, {tool.key, {}}});
        if (!entries.empty())
            addGroup(group.label, entries, menu);
    }
    connect(&panel, &ToolPanel::changed, this, &ToolPalette::checkToolInHand);
    checkToolInHand();
}

void ToolPalette::addBrushes(QMenu& menu) {
    const auto brush = [](const QString& layer, const QString& action, const QString& label, const QString& help,
                          const QKeySequence& shortcut = {}) {
        return Entry{layer + '-' + action, label, help, {"brush", {{"layer", layer}, {"action", action}}}, shortcut};
    };
    addGroup(tr("Rock brushes"),
             {brush("bedrock", "raise", tr("Raise"), tr("Builds the rock up."), Qt::Key_B),
              brush("bedrock", "lower", tr("Lower"), tr("Cuts the rock down.")),
              brush("bedrock", "smooth", tr("Smooth"), tr("Rounds the rock off.")),
              brush("bedrock", "flatten", tr("Flatten"), tr("Levels the rock to where the stroke starts.")),
              brush("bedrock", "noise", tr("Noise"), tr("Roughens the rock.")),
              brush("bedrock", "stamp", tr("Stamp"), tr("Presses a heightmap file onto the rock."))},
             menu);
    addGroup(
        tr("Other brushes"),
        {brush("sand", "raise", tr("Add sand"), tr("Pours sand."), Qt::Key_S),
         brush("sand", "lower", tr("Remove sand"), tr("Takes sand away, down to the rock.")),
         brush("sand", "smooth", tr("Smooth sand"), tr("Rounds the dunes off.")),
         brush("sand-source", "raise", tr("Sand source"), tr("Paints a source of sand. With Ctrl, it paints a sink.")),
         brush("mask", "raise", tr("Paint mask"),
               tr("Paints where tools act. With Ctrl, it paints what they leave alone."))},
        menu);
    addGroup(tr("Wind, water and plants"),
             {brush("wind-turn", "steer", tr("Steer wind"), tr("Turns the wind along the stroke.")),
              brush("wind-strength", "raise", tr("Boost wind"), tr("Strengthens the wind. With Ctrl, it calms it.")),
              brush("springs", "raise", tr("Springs"), tr("Paints springs and rivers, which keep the ground wet.")),
              brush("vegetation", "raise", tr("Plants"), tr("Paints plants, which trap sand."))},
             menu);
}

void ToolPalette::addGroup(const QString& label, const std::vector<Entry>& entries, QMenu& menu) {
    QMenu* section = label.isEmpty() ? &menu : menu.addMenu(label);
    if (!label.isEmpty()) {
        QLabel* heading = makeHeading(label);
        heading->setContentsMargins(2, 6, 0, 2);
        grid_->addWidget(heading, grid_->rowCount(), 0, 1, 2);
    }
    int cell = 2 * grid_->rowCount();
    for (const Entry& entry : entries) {
        QAction* action =
            actions_->addAction(section->addAction(themeIcon("tools/" + entry.key), entry.label, entry.shortcut));
        action->setObjectName("pick-" + entry.key);
        action->setCheckable(true);
        action->setToolTip(entry.shortcut.isEmpty() ? entry.help
                                                    : QString("%1 (%2)").arg(entry.help, entry.shortcut.toString()));
        choices_.push_back(entry.choice);
        connect(action, &QAction::triggered, this, [this, choice = entry.choice] {
            enterTypedNumbers(*window());
            panel_.pick(choice);
            if (!choice.tool.isEmpty())
                Q_EMIT picked();
        });
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid_->addWidget(button, cell / 2, cell % 2);
        ++cell;
    }
}

void ToolPalette::checkToolInHand() {
    const Edit inHand = panel_.inHand();
    const QList<QAction*> actions = actions_->actions();
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        ParameterValues chosen = inHand.values;
        chosen.insert(choices_[i].values);
        actions[qsizetype(i)]->setChecked(choices_[i].tool == inHand.tool && chosen == inHand.values);
    }
}

} // namespace khamsin
