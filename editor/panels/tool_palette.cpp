#include "editor/panels/tool_palette.h"

#include "editor/panels/tool_panel.h"
#include "editor/widgets/fold.h"
#include "editor/widgets/parameter_editor.h"
#include "editor/widgets/theme.h"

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
    for (const PaletteGroup& group : paletteGroups())
        addGroup(group, menu);
    connect(&panel, &ToolPanel::changed, this, &ToolPalette::checkToolInHand);
    checkToolInHand();
}

void ToolPalette::addGroup(const PaletteGroup& group, QMenu& menu) {
    const auto& [label, entries] = group;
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
    for (const PaletteEntry& entry : entries) {
        QToolButton* button = makeButton(addAction(entry, *section));
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        // Wide enough for every name in this language, so that folding does not change it.
        setMinimumWidth(std::max(minimumWidth(), 2 * std::min(button->sizeHint().width(), widestButton) + 8));
    }
}

QAction* ToolPalette::addAction(const PaletteEntry& entry, QMenu& menu) {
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
