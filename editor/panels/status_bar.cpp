#include "editor/panels/status_bar.h"

#include "editor/document/document.h"
#include "editor/document/exporter.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/elided_label.h"
#include "editor/widgets/progress_strip.h"

#include <QLabel>
#include <QStatusTipEvent>
#include <QToolButton>

namespace khamsin {

StatusBar::StatusBar(Document& document, Exporter& exporter, const Viewport& viewport, QWidget* parent)
    : QStatusBar(parent), document_(document), viewport_(viewport), progress_(new ProgressStrip),
      mouse_(new ElidedLabel) {
    setSizeGripEnabled(false);
    mouse_->setObjectName("mouse");
    mouse_->setContentsMargins(4, 0, 0, 0);
    mouse_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(mouse_, 1);
    viewport.window()->installEventFilter(this);
    progress_->cancelButton().setObjectName("cancel");
    progress_->cancelButton().setShortcut(Qt::Key_Escape);
    addPermanentWidget(progress_);
    addExportStrip(exporter);
    // The bar keeps its height when these come and go, or the view would be resized each time.
    setMinimumHeight(sizeHint().height());
    ground_ = addReadout("ground", {}, tr("The ground under the cursor"));
    time_ = addReadout("time", describeTime(1e10), tr("Simulated time"));
    rate_ = addReadout("rate", tr("%L1 steps/s").arg(10000), tr("Steps of the simulation in a second"));
    sinceCount_.start();

    connect(&progress_->cancelButton(), &QToolButton::clicked, &document, &Document::cancel);
    connect(&document, &Document::stateChanged, this, &StatusBar::showActivity);
    connect(&document, &Document::progressed, progress_, &ProgressStrip::setDone);
    connect(&document, &Document::noted, this, [this](const QString& message) { showMessage(message, 8000); });
    connect(&viewport, &Viewport::viewChanged, this, [this] {
        showMouse();
        showGround();
        showPace();
    });
    connect(&document, &Document::stateChanged, this, &StatusBar::showMouse);
    showActivity();
}

void StatusBar::addExportStrip(Exporter& exporter) {
    // An export goes on beside other work, so Esc is not for it.
    auto* strip = new ProgressStrip;
    strip->setObjectName("exportProgress");
    strip->cancelButton().setObjectName("cancelExport");
    addPermanentWidget(strip);
    strip->hide();
    connect(&exporter, &Exporter::busyChanged, strip,
            [strip, &exporter] { strip->setWork(exporter.isBusy() ? tr("Exporting") : QString()); });
    connect(&exporter, &Exporter::progressed, strip, &ProgressStrip::setDone);
    connect(&strip->cancelButton(), &QToolButton::clicked, &exporter, &Exporter::cancel);
}

bool StatusBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The view's own tip would cover the label that already holds it.
    return event->type() == QEvent::StatusTip && static_cast<QStatusTipEvent*>(event)->tip() == viewport_.statusTip();
}

void StatusBar::showMouse() {
    const MouseTool* tool = viewport_.tool();
    const QString camera = !viewport_.camera().flat ? viewport_.statusTip()
                           : tool != nullptr        ? tr("Pan with the right button. Scroll to zoom.")
                                                    : tr("Drag to pan. Scroll to zoom.");
    mouse_->setText(tool != nullptr ? tool->hint() + ' ' + camera : camera);
    mouse_->setToolTip("<p>" + mouse_->text().toHtmlEscaped());
}

QLabel* StatusBar::addReadout(const char* name, const QString& widest, const QString& help) {
    QLabel* label = widest.isEmpty() ? new ElidedLabel : new QLabel;
    label->setObjectName(name);
    label->setToolTip(help);
    label->setAccessibleDescription(help);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setMinimumWidth(fontMetrics().horizontalAdvance(widest) + 16);
    label->setContentsMargins(0, 0, 6, 0);
    addPermanentWidget(label);
    return label;
}

void StatusBar::showActivity() {
    progress_->setWork(document_.work());
    showPace();
}

void StatusBar::showGround() {
    const std::optional<QVector3D> point = viewport_.groundUnderMouse();
    if (!point) {
        ground_->clear();
        return;
    }
    const Snapshot& shown = *viewport_.shownSnapshot();
    const auto valueIn = [&](const Grid& grid) { return valueAt(grid, shown.map, point->x(), point->z()); };
    QString text = tr("%L1 m east, %L2 m south    Height %L3 m    Sand %L4 m")
                       .arg(point->x(), 0, 'f', 1)
                       .arg(point->z(), 0, 'f', 1)
                       .arg(valueIn(shown.height), 0, 'f', 2)
                       .arg(valueIn(shown.sand), 0, 'f', 2);
    for (const auto& [layer, values] : shown.factors)
        if (std::abs(valueIn(*values) - infoOf(layer).defaultValue) >= 0.005)
            text += QString("    %1 %L2").arg(infoOf(layer).label).arg(valueIn(*values), 0, 'f', 2);
    ground_->setText(text);
}

void StatusBar::showPace() {
    if (const SnapshotPointer& shown = viewport_.shownSnapshot()) {
        time_->setText(describeTime(shown->clock.seconds));
        time_->setToolTip(tr("Simulated time, in which %L1 m³ of sand has come in and %L2 m³ has gone out")
                              .arg(shown->clock.sandIn, 0, 'f', 0)
                              .arg(shown->clock.sandOut, 0, 'f', 0));
    }
    const bool running = document_.isPlaying() || document_.worker().stepsLeft() > 0;
    const std::int64_t steps = document_.worker().stepsTaken();
    if (std::exchange(running_, running) != running || !running)
        rate_->setText(running ? tr("Playing") : tr("Paused"));
    else if (sinceCount_.elapsed() >= 500)
        rate_->setText(
            tr("%L1 steps/s").arg(qRound(1000.0 * double(steps - stepsCounted_) / double(sinceCount_.elapsed()))));
    else
        return;
    stepsCounted_ = steps;
    sinceCount_.restart();
}

QString StatusBar::describeTime(double seconds) {
    const double hours = seconds / 3600;
    const double days = hours / 24;
    if (days >= 365.25)
        return tr("%L1 years").arg(days / 365.25, 0, 'f', 2);
    if (days >= 2)
        return tr("%L1 days").arg(days, 0, 'f', 1);
    return hours >= 1 ? tr("%L1 hours").arg(hours, 0, 'f', 1) : tr("%L1 s").arg(seconds, 0, 'f', 0);
}

} // namespace khamsin
