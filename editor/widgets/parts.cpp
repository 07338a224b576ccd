#include "editor/widgets/parts.h"

#include "editor/widgets/parameter_editor.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace khamsin {

QPushButton* makeButton(const char* name, const QString& text, const QString& help, const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(help);
    QObject::connect(button, &QPushButton::clicked, button, [button, act] {
        enterTypedNumbers(*button->window());
        act();
    });
    return button;
}

QDialogButtonBox* makeDialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons buttons) {
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

QLabel* makeHeading(const QString& text) {
    auto* heading = new QLabel(QString("<b>%1</b>").arg(text.toHtmlEscaped()));
    heading->setForegroundRole(QPalette::Link);
    return heading;
}

QLabel* makeNote(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    return label;
}

QVBoxLayout* stackUp(QWidget& holder, std::initializer_list<QWidget*> parts) {
    auto* column = new QVBoxLayout(&holder);
    column->setContentsMargins(0, 0, 0, 0);
    for (QWidget* part : parts)
        column->addWidget(part);
    return column;
}

QWidget* scrolling(QWidget* content) {
    content->setContentsMargins(10, 8, 6, 8);
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(std::max(content->minimumWidth(), content->minimumSizeHint().width()) + 16);
    return area;
}

void setRowCount(QListWidget& list, int rows) {
    while (list.count() > rows)
        delete list.takeItem(list.count() - 1);
    list.addItems(QStringList(rows - list.count(), QString()));
}

QString inMenu(QString name) {
    return name.replace('&', "&&");
}

} // namespace khamsin
