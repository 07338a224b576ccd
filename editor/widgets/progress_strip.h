#pragma once

#include <QWidget>

class QProgressBar;
class QToolButton;

namespace khamsin {

/// A piece of work's progress bar in the status bar, and its Cancel button.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    ProgressStrip();

    QToolButton& cancelButton() const { return *cancel_; }
    /// What is being done; it hides when that is empty.
    void setWork(const QString& work);
    /// From 0 to 1. Only work that reports this can be cancelled.
    void setDone(double done);

private:
    QString work_;
    QProgressBar* bar_;
    QToolButton* cancel_;
};

} // namespace khamsin
