#include "editor/widgets/progress_strip.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace khamsin {

ProgressStrip::ProgressStrip() : bar_(new QProgressBar), cancel_(new QToolButton) {
    bar_->setAccessibleName(tr("Progress"));
    bar_->setMinimumWidth(220);
    bar_->setMaximumWidth(280);
    cancel_->setText(tr("Cancel"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(bar_);
    row->addWidget(cancel_);
}

void ProgressStrip::setWork(const QString& work) {
    if (std::exchange(work_, work) != work) {
        bar_->setValue(0);
        bar_->setFormat(work);
        cancel_->hide();
    }
    setVisible(!work.isEmpty());
}

void ProgressStrip::setDone(double done) {
    bar_->setValue(int(100 * done));
    //: %1 is what is being done, and %p the percentage.
    bar_->setFormat(tr("%1: %p%").arg(work_));
    cancel_->show();
}

} // namespace khamsin
