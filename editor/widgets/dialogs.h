#pragma once

#include <QMessageBox>

#include <functional>

namespace khamsin {

/// Shows the dialog without blocking, and deletes it when it closes.
void openOnce(QDialog* dialog);

QMessageBox* plainMessage(QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons,
                          QWidget* window);

/// Calls `proceed` if the user says yes, which is not the default.
void confirm(const QString& question, QWidget* window, const std::function<void()>& proceed);

} // namespace khamsin
