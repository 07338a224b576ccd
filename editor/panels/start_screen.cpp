#include "editor/panels/start_screen.h"

#include "editor/document/document.h"
#include "editor/flows/file_flows.h"
#include "editor/flows/preset_flows.h"
#include "editor/flows/recent_projects.h"
#include "editor/widgets/card_list.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/preferences.h"
#include "editor/widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace khamsin {
namespace {

constexpr const char* wantedKey = "start-screen";
constexpr int mostRecentCards = 5; // One row, which leaves the presets in sight.

} // namespace

StartScreen::StartScreen(Document& document, FileFlows& files, PresetFlows& presets, QWidget* parent)
    : QWidget(parent), document_(document), files_(files), area_(new QScrollArea) {
    setAccessibleName(tr("Start screen"));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 4, 0);
    column->addLayout(makeTitleRow());
    column->addWidget(area_);
    auto* sections = new QWidget;
    auto* list = new QVBoxLayout(sections);
    list->setContentsMargins(0, 0, 0, 4);
    list->setSpacing(2);
    area_->setWidget(sections);
    area_->setWidgetResizable(true);
    area_->setFrameShape(QFrame::NoFrame);
    // Cards that follow the width could otherwise make the bar come and go for ever.
    area_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    area_->setFocusPolicy(Qt::NoFocus);
    recent_ = addSection("recentCards", tr("Recent projects"));
    own_ = addSection("ownCards", tr("Your presets"));
    builtIn_ = addSection("presetCards", tr("Presets"));
    list->addStretch();

    connect(recent_.cards, &CardList::chosen, this,
            [this](const QString& path) { choose([this, path] { files_.open(path); }); });
    for (CardList* cards : {own_.cards, builtIn_.cards})
        connect(cards, &CardList::chosen, this,
                [this, &presets](const QString& key) { choose([&presets, key] { presets.start(key); }); });
    // Queued, since one activity may lead straight to the next.
    connect(&document, &Document::stateChanged, this, &StartScreen::actIfIdle, Qt::QueuedConnection);
    QAction* remove = own_.cards->addAction(tr("&Delete Preset…"), QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    own_.cards->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(remove, &QAction::triggered, this, [this, &presets] { presets.askToDelete(own_.cards->currentKey()); });
    connect(&presets, &PresetFlows::changed, this, &StartScreen::fill);
    connect(&document, &Document::abandoned, this, &QWidget::hide);
    hide();
}

QBoxLayout* StartScreen::makeTitleRow() {
    auto* row = new QHBoxLayout;
    const auto addButton = [&](const char* icon, const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(themeIcon(icon), text);
        connect(button, &QPushButton::clicked, this, [this, act] { choose(act); });
        row->addWidget(button);
    };
    addButton("new", tr("New…"), [this] { files_.create(); });
    addButton("open", tr("Open…"), [this] { files_.open(); });
    auto* wanted = new QCheckBox(tr("Show at start"));
    wanted->setObjectName("showAtStart");
    wanted->setChecked(isWantedAtStart());
    connect(wanted, &QCheckBox::toggled, this, [](bool on) { preferences().setValue(wantedKey, on); });
    auto* close = new QToolButton;
    close->setObjectName("closeStartScreen");
    close->setIcon(themeIcon("close"));
    close->setText(tr("Close"));
    close->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    close->setToolTip(tr("Work on the desert above. The File menu brings this screen back."));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    row->insertSpacing(0, 4);
    row->addStretch();
    row->addWidget(wanted);
    row->addWidget(close);
    return row;
}

StartScreen::Section StartScreen::addSection(const char* name, const QString& title) {
    const Section section{makeHeading(title), new CardList};
    section.heading->setContentsMargins(4, 4, 0, 0);
    section.cards->setObjectName(name);
    section.cards->setAccessibleName(title);
    area_->widget()->layout()->addWidget(section.heading);
    area_->widget()->layout()->addWidget(section.cards);
    connect(section.cards, &CardList::currentItemChanged, this, [this, cards = section.cards](QListWidgetItem* card) {
        // Under the mouse it must stay where it is, or the click would end on another.
        if (card == nullptr || QGuiApplication::mouseButtons() != Qt::NoButton)
            return;
        const QPoint middle = cards->pos() + cards->visualItemRect(card).center();
        area_->ensureVisible(middle.x(), middle.y(), 0, CardList::pictureSize.height());
    });
    return section;
}

void StartScreen::fill() {
    for (const Section& section : {recent_, own_, builtIn_})
        section.cards->clear();
    for (const QString& path : RecentProjects::paths().mid(0, mostRecentCards))
        recent_.cards->addCard(path, QFileInfo(path).completeBaseName(), QDir::toNativeSeparators(path),
                               RecentProjects::pictureOf(path));
    for (const Preset& preset : allPresets())
        (preset.isOwn() ? own_ : builtIn_).cards->addCard(preset.key, preset.label, preset.help, preset.picture);
    for (const Section& section : {recent_, own_}) {
        section.heading->setVisible(section.cards->count() > 0);
        section.cards->setVisible(section.cards->count() > 0);
    }
}

void StartScreen::choose(const std::function<void()>& act) {
    chosen_ = act;
    actIfIdle();
}

void StartScreen::actIfIdle() {
    if (chosen_ && document_.activity().isEmpty())
        std::exchange(chosen_, {})();
    else if (chosen_)
        document_.cancelActivity();
}

bool StartScreen::isWantedAtStart() {
    return preferences().value(wantedKey, true).toBool();
}

void StartScreen::present() {
    fill();
    show();
    (recent_.cards->count() > 0 ? recent_ : own_.cards->count() > 0 ? own_ : builtIn_).cards->setFocus();
}

bool StartScreen::event(QEvent* event) {
    // Or the focus would go on to some setting, which the next key would change.
    if (event->type() == QEvent::Hide && !event->spontaneous() && isAncestorOf(window()->focusWidget()))
        window()->setFocus();
    const bool key = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!key || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel))
        return QWidget::event(event);
    // Otherwise Esc would cancel the growth of the dunes above.
    event->accept();
    if (event->type() == QEvent::KeyPress)
        hide();
    return true;
}

} // namespace khamsin
