#include "editor/panels/history_panel.h"

#include "editor/document/document.h"
#include "editor/widgets/parts.h"

#include <QEvent>

namespace khamsin {

HistoryPanel::HistoryPanel(Document& document, QWidget* parent) : QListWidget(parent), document_(document) {
    setAccessibleName(tr("History"));
    setStatusTip(tr("Click a step to go back or forward to it."));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::stateChanged, this, &HistoryPanel::showSteps);
    // Queued, since the list must not change while it is handling the click.
    connect(
        this, &QListWidget::currentRowChanged, this,
        [this](int row) {
            if (row >= 0 && document_.activity().isEmpty())
                document_.goTo(row);
        },
        Qt::QueuedConnection);
}

void HistoryPanel::changeEvent(QEvent* event) {
    QListWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        showSteps();
}

void HistoryPanel::mouseMoveEvent(QMouseEvent* /*event*/) {
    // A hand that slips during a click must not go on undoing.
}

void HistoryPanel::showSteps() {
    const History& history = document_.history();
    // A preview takes the place of the steps that could be redone, as it will once it is accepted.
    const int current = history.index() + (document_.isPreviewing() ? 1 : 0);
    const int rows = 1 + (document_.isPreviewing() ? current : history.count());
    const QSignalBlocker blocker(this);
    setRowCount(*this, rows);
    for (int row = 0; row < rows; ++row) {
        const bool preview = document_.isPreviewing() && row == current;
        item(row)->setText(row == 0 ? tr("Start") : preview ? tr("Preview") : history.text(row - 1));
        item(row)->setForeground(
            palette().brush(row > current ? QPalette::Disabled : QPalette::Active, QPalette::Text));
    }
    setCurrentRow(current);
    setEnabled(document_.activity().isEmpty());
}

} // namespace khamsin
