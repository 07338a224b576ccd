#include "editor/widgets/fold.h"

#include "editor/widgets/preferences.h"

#include <QAbstractButton>
#include <QPainter>
#include <QVBoxLayout>

namespace khamsin {
namespace {

class Header : public QAbstractButton {
public:
    explicit Header(Fold::Look look) : role_(look == Fold::Look::Heading ? QPalette::Link : QPalette::PlaceholderText) {
        QFont weighted = font();
        weighted.setBold(look == Fold::Look::Heading);
        setFont(weighted);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override { return {indent, fontMetrics().height() + 7}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (hasFocus()) {
            painter.setPen(palette().color(QPalette::Highlight));
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        }
        painter.setPen(QPen(palette().color(underMouse() ? QPalette::Text : role_), 1.5, Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        painter.drawText(rect().adjusted(indent, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width() - indent));
        painter.translate(7, height() / 2.0);
        painter.rotate(isChecked() ? 90 : 0);
        painter.drawPolyline(QPolygonF({{-2, -3.5}, {1.5, 0}, {-2, 3.5}}));
    }

private:
    static constexpr int indent = 17;

    QPalette::ColorRole role_;
};

} // namespace

Fold::Fold(const QString& name, const QString& title, Look look, bool usuallyOpen, QWidget* parent)
    : QWidget(parent), header_(new Header(look)), body_(new QWidget), usuallyOpen_(usuallyOpen) {
    setObjectName("fold-" + name);
    header_->setText(title);
    header_->setStatusTip(tr("Click to show or hide these."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(header_);
    column->addWidget(body_);

    const QString key = QString(layoutGroup) + '/' + objectName();
    header_->setChecked(preferences().value(key, usuallyOpen).toBool());
    body_->setVisible(header_->isChecked());
    connect(header_, &QAbstractButton::toggled, this, [this, key](bool open) {
        body_->setVisible(open);
        preferences().setValue(key, open);
    });
}

void Fold::resetToUsual() {
    header_->setChecked(usuallyOpen_);
}

} // namespace khamsin
