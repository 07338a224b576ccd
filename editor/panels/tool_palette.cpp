#include "editor/panels/tool_palette.h"

#include "editor/panels/fold.h"
#include "editor/panels/parameter_editor.h"
#include "editor/panels/theme.h"
#include "editor/panels/tool_panel.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QMenu>
#include <QToolButton>

namespace khamsin {

namespace {

/// The groups that start with these are folded at first, so that the rest fit a small screen.
const QStringList foldedAtFirst{"wind-turn-steer", "rain", "mask"};

/// It takes its share of the row, and cuts a longer name short.
QToolButton* makeButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

} // namespace

ToolPalette::ToolPalette(ToolPanel& panel, QMenu& menu) : panel_(panel), actions_(new QActionGroup(this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->setAlignment(Qt::AlignTop);
    actions_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    addGroup({},
             {{"navigate", tr("Navigate"), tr("Puts the tool down, so that dragging moves the camera."), {}, Qt::Key_V},
              {"ruler", tr("Ruler"), tr("Measures along a line on the ground."), {"ruler", {}}, Qt::Key_R}},
             menu);
    addBrushes(menu);
    for (const ToolGroup& group : toolGroups()) {
        std::vector<Entry> entries;
        for (const Tool& tool : group.tools)
            if (tool.key != "brush" && !tool.key.startsWith("remove-"))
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
        tr("Sand brushes"),
        {brush("sand", "raise", tr("Add sand"), tr("Pours sand."), Qt::Key_S),
         brush("sand", "lower", tr("Remove sand"), tr("Takes sand away, down to the rock.")),
         brush("sand", "smooth", tr("Smooth sand"), tr("Rounds the dunes off.")),
         brush("sand-source", "raise", tr("Sand source"), tr("Paints a source of sand. With Ctrl, it paints a sink.")),
         brush("dune-scale", "raise", tr("Dune size"),
               tr("Paints where dunes grow larger. With Ctrl, it paints where they stay smaller.")),
         brush("dune-height", "lower", tr("Lower dunes"),
               tr("Lowers dunes and keeps their crests in place. With Ctrl, it brings them back.")),
         brush("sand-supply", "raise", tr("Sand supply"),
               tr("Paints a dune sea. With Ctrl, it paints barchans and then bare ground."))},
        menu);
    addGroup(tr("Protect"),
             {brush("keep-clear", "raise", tr("Keep clear"),
                    tr("Paints where no sand may rest. With Ctrl, it lets sand back.")),
              brush("freeze", "raise", tr("Freeze"),
                    tr("Paints ground that stays exactly as it is. With Ctrl, it frees it.")),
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
    const QString& first = entries.front().key;
    Fold* fold = label.isEmpty()
                     ? nullptr
                     : new Fold("tools-" + first, label, Fold::Look::Heading, !foldedAtFirst.contains(first));
    QWidget* body = fold != nullptr ? &fold->body() : new QWidget;
    layout()->addWidget(fold != nullptr ? fold : body);
    auto* grid = new QGridLayout(body);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    constexpr int widestButton = 156;
    for (const Entry& entry : entries) {
        QToolButton* button = makeButton(addAction(entry, *section));
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        // Wide enough for every name in this language, so that folding does not change it.
        setMinimumWidth(std::max(minimumWidth(), 2 * std::min(button->sizeHint().width(), widestButton) + 8));
    }
}

QAction* ToolPalette::addAction(const Entry& entry, QMenu& menu) {
    QAction* action = actions_->addAction(menu.addAction(themeIcon("tools/" + entry.key), entry.label, entry.shortcut));
    action->setObjectName("pick-" + entry.key);
    action->setCheckable(true);
    action->setStatusTip(entry.help);
    action->setToolTip(QString("<p><b>%1</b> %2</p><p>%3</p>")
                           .arg(entry.label.toHtmlEscaped(), entry.shortcut.toString(QKeySequence::NativeText),
                                entry.help.toHtmlEscaped()));
    choices_.push_back(entry.choice);
    connect(action, &QAction::triggered, this, [this, choice = entry.choice] {
        enterTypedNumbers(*window());
        panel_.pick(choice);
        if (!choice.tool.isEmpty())
            Q_EMIT picked();
    });
    return action;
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
