#include "editor/widgets/dialogs.h"

#include <QGuiApplication>

namespace khamsin {

void openOnce(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QMessageBox* plainMessage(QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons,
                          QWidget* window) {
    auto* box = new QMessageBox(icon, QGuiApplication::applicationDisplayName(), text, buttons, window);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return box;
}

void confirm(const QString& question, QWidget* window, const std::function<void()>& proceed) {
    QMessageBox* box = plainMessage(QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::Cancel, window);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QMessageBox::finished, window, [proceed](int answer) {
        if (answer == QMessageBox::Yes)
            proceed();
    });
    openOnce(box);
}

} // namespace khamsin
