#include "editor/panels/timeline_panel.h"

#include "editor/widgets/dialogs.h"
#include "editor/widgets/thumbnail.h"

#include <QBuffer>
#include <QDockWidget>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace khamsin {
namespace {

constexpr QSize thumbnail(112, 70);

} // namespace

TimelinePanel::TimelinePanel(const Workbench& bench, QWidget& view, QMenu* menu)
    : document_(bench.document()), view_(view), timeline_(document_), comparison_(document_), list_(new QListWidget),
      west_(new QLabel), east_(new QLabel), difference_(new QLabel) {
    list_->setObjectName("snapshots");
    list_->setAccessibleName(tr("Snapshots"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setWrapping(false);
    list_->setIconSize(thumbnail);
    list_->setGridSize(thumbnail + QSize(10, fontMetrics().height() + 12));
    list_->setFixedHeight(list_->gridSize().height() + 18);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    addCommands(bench, menu);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setVerticalSpacing(0);
    // Above, so that no button moves from under the mouse when it appears.
    grid->addWidget(wipe_ = makeWipe(), 0, 0, 1, 2);
    int row = 1;
    for (QAction* action : {take_, goBack_, compare_, delete_}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        grid->addWidget(button, row++, 0);
    }
    grid->addWidget(list_, 1, 1, row - 1, 1);
    grid->setColumnStretch(1, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    bench.addPanel("snapshotPanel", tr("Snapshots"), this, Qt::BottomDockWidgetArea)->hide();

    connect(&timeline_, &Timeline::changed, this, &TimelinePanel::showMilestones);
    connect(&document_, &Document::stateChanged, this, &TimelinePanel::showState);
    connect(&comparison_, &Comparison::ended, this, &TimelinePanel::showState);
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (comparison_.isOn())
            compare();
        showState();
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        timeline_.rename(timeline_.milestones()[list_->row(item)], item->text());
    });
    showState();
}

void TimelinePanel::addCommands(const Workbench& bench, QMenu* menu) {
    menu->addSeparator();
    take_ = bench.addCommand(menu, "takeSnapshot", tr("&Take Snapshot"), tr("Ctrl+T"), [this] { take(); });
    take_->setStatusTip(tr("Keeps the desert as it is now, in its project, to go back to or compare with."));
    goBack_ = bench.addCommand(menu, "restoreSnapshot", tr("Go &Back to Snapshot"), {},
                               [this] { timeline_.goBackTo(selected().front()); });
    goBack_->setIconText(tr("Go Back"));
    compare_ = bench.addCommand(menu, "compareSnapshots", tr("&Compare Snapshots"), {},
                                [this] { comparison_.isOn() ? comparison_.end() : compare(); });
    compare_->setIconText(tr("Compare"));
    compare_->setCheckable(true);
    compare_->setToolTip(
        tr("Shows the chosen snapshot beside the desert as it is now. Ctrl+click a second to compare the two."));
    delete_ = bench.addCommand(menu, "deleteSnapshot", tr("&Delete Snapshot"), {}, [this] {
        confirm(tr("Delete the snapshot \"%1\"? That cannot be undone.").arg(selected().front()->name), window(),
                [this, doomed = selected().front()] { timeline_.remove(doomed); });
    });
    delete_->setIconText(tr("Delete"));
}

QWidget* TimelinePanel::makeWipe() {
    constexpr int steps = 200;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("wipe");
    slider->setAccessibleName(tr("Where the two meet, from west to east"));
    slider->setRange(0, steps);
    slider->setValue(steps / 2);
    connect(slider, &QSlider::valueChanged, this, [this](int value) { comparison_.setWipe(double(value) / steps); });
    difference_->setObjectName("difference");
    difference_->setForegroundRole(QPalette::PlaceholderText);
    connect(&comparison_, &Comparison::measured, this, [this](double higher, double lower) {
        difference_->setText(tr("Up to %L1 m higher, and %L2 m lower").arg(higher, 0, 'f', 1).arg(lower, 0, 'f', 1));
    });
    auto* wipe = new QWidget;
    auto* line = new QHBoxLayout(wipe);
    line->setContentsMargins(0, 0, 0, 4);
    for (QLabel* side : {west_, east_})
        side->setTextFormat(Qt::PlainText);
    for (QWidget* part : std::initializer_list<QWidget*>{west_, slider, east_, difference_})
        line->addWidget(part);
    return wipe;
}

Milestones TimelinePanel::selected() const {
    Milestones chosen;
    for (int row = 0; row < list_->count(); ++row)
        if (list_->item(row)->isSelected())
            chosen.push_back(timeline_.milestones()[row]);
    return chosen;
}

void TimelinePanel::take() {
    QBuffer picture;
    thumbnailOf(view_, 2 * thumbnail).save(&picture, "jpg", 85);
    timeline_.take(picture.data());
}

void TimelinePanel::compare() {
    const Milestones chosen = selected();
    if (chosen.empty() || chosen.size() > 2)
        return;
    west_->setText(tr("West: %1").arg(chosen.front()->name));
    east_->setText(chosen.size() > 1 ? tr("East: %1").arg(chosen.back()->name) : tr("East: now"));
    difference_->clear();
    comparison_.begin(chosen.front(), chosen.size() > 1 ? chosen.back() : nullptr);
    showState();
}

void TimelinePanel::showMilestones() {
    const Milestones& milestones = timeline_.milestones();
    const int current = std::ssize(milestones) == list_->count() ? list_->currentRow() : int(milestones.size()) - 1;
    {
        const QSignalBlocker blocker(list_);
        list_->clear();
        for (const auto& milestone : milestones) {
            QPixmap picture(thumbnail);
            picture.fill(palette().color(QPalette::Mid));
            if (const QImage taken = QImage::fromData(milestone->picture, "jpg"); !taken.isNull())
                picture = QPixmap::fromImage(taken);
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);
            auto* item = new QListWidgetItem(icon, milestone->name, list_);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setToolTip(tr("At step %L1. Double-click to rename it.").arg(milestone->clock.step));
        }
        list_->setCurrentRow(current);
    }
    comparison_.end();
    parentWidget()->setVisible(!milestones.empty());
    showState();
}

void TimelinePanel::showState() {
    const bool idle = document_.activity().isEmpty();
    const std::size_t chosen = idle ? selected().size() : 0;
    list_->setEnabled(idle);
    take_->setEnabled(idle);
    goBack_->setEnabled(chosen == 1);
    delete_->setEnabled(chosen == 1);
    compare_->setEnabled(chosen == 1 || chosen == 2 || comparison_.isOn());
    compare_->setChecked(comparison_.isOn());
    wipe_->setVisible(comparison_.isOn());
}

} // namespace khamsin
