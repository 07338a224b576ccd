#pragma once

#include <QWidget>

class QAbstractButton;

namespace khamsin {

/// A line that shows or hides what lies under it, and remembers which.
class Fold : public QWidget {
    Q_OBJECT

public:
    enum class Look { Heading, Quiet };

    /// It is remembered under its object name, which is "fold-" and `name`.
    Fold(const QString& name, const QString& title, Look look, bool usuallyOpen, QWidget* parent = nullptr);

    /// Checked while it is open.
    QAbstractButton& header() const { return *header_; }
    /// It has no layout at first.
    QWidget& body() const { return *body_; }
    void resetToUsual();

private:
    QAbstractButton* header_;
    QWidget* body_;
    bool usuallyOpen_;
};

} // namespace khamsin
