#include "editor/widgets/card_list.h"

#include "editor/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace khamsin {
namespace {

constexpr int keyRole = Qt::UserRole;
constexpr int pictureRole = Qt::UserRole + 1;
constexpr int margin = 4;

class CardPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return static_cast<const QListView*>(option.widget)->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect frame = option.rect.adjusted(margin, margin, -margin, -2 * margin - option.fontMetrics.height());
        QPainterPath outline;
        outline.addRoundedRect(frame, 4, 4);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->fillPath(outline, option.palette.button());
        if (const auto picture = index.data(pictureRole).value<QPixmap>(); picture.isNull()) {
            themeIcon("tools/sand")
                .paint(painter, QRect(frame.center() - QPoint(20, 20), QSize(40, 40)), Qt::AlignCenter,
                       QIcon::Disabled);
        } else {
            QBrush fill(picture);
            fill.setTransform(
                QTransform::fromTranslate(frame.x(), frame.y())
                    .scale(double(frame.width()) / picture.width(), double(frame.height()) / picture.height()));
            painter->fillPath(outline, fill);
        }
        const bool lit = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus);
        if (lit)
            painter->strokePath(outline, QPen(option.palette.link(), 2));
        painter->setPen(option.palette.color(lit ? QPalette::Link : QPalette::Text));
        painter->drawText(QRect(frame.left(), frame.bottom() + margin, frame.width(), option.fontMetrics.height()),
                          Qt::AlignHCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, frame.width()));
        painter->restore();
    }
};

} // namespace

CardList::CardList(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new CardPainter(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListWidget::itemClicked, this, [this] { Q_EMIT chosen(currentKey()); });
}

void CardList::addCard(const QString& key, const QString& title, const QString& help, const QString& picture) {
    auto* card = new QListWidgetItem(title, this);
    card->setData(keyRole, key);
    card->setData(pictureRole, QPixmap::fromImage(QImage(picture)));
    card->setData(Qt::AccessibleDescriptionRole, help);
    card->setStatusTip(help);
    card->setToolTip(QString("<p><b>%1</b></p><p>%2</p>").arg(title.toHtmlEscaped(), help.toHtmlEscaped()));
    fitRows();
}

QString CardList::currentKey() const {
    return currentIndex().data(keyRole).toString();
}

void CardList::fitRows() {
    // The cards grow or shrink a little, so as to fill each row.
    const int columns = std::max(qRound(0.25 + double(width()) / (pictureSize.width() + 2 * margin)), 1);
    const int across = std::max((width() - 1) / columns, 4 * margin);
    const int pictureHeight = (across - 2 * margin) * pictureSize.height() / pictureSize.width();
    setGridSize({across, pictureHeight + 3 * margin + fontMetrics().height()});
    setFixedHeight((count() + columns - 1) / columns * gridSize().height());
}

void CardList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitRows();
}

void CardList::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr)
        Q_EMIT chosen(currentKey());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace khamsin
