#pragma once

#include <QDialogButtonBox>

#include <functional>

class QDialog;
class QLabel;
class QListWidget;
class QPushButton;
class QVBoxLayout;

namespace khamsin {

// The small parts that panels and dialogs are made of. Where there is a `name`, it is the object's.

/// Any number that is being typed is entered before it acts.
QPushButton* makeButton(const char* name, const QString& text, const QString& help, const std::function<void()>& act);

/// They accept and reject the dialog.
QDialogButtonBox* makeDialogButtons(QDialog& dialog,
                                    QDialogButtonBox::StandardButtons buttons = QDialogButtonBox::Ok |
                                                                                QDialogButtonBox::Cancel);

QLabel* makeHeading(const QString& text);

/// For plain text, which wraps and can be copied.
QLabel* makeNote(const char* name);

/// Lays the parts out in `holder` from the top down, with no margin.
QVBoxLayout* stackUp(QWidget& holder, std::initializer_list<QWidget*> parts);

/// `content` with a margin, at the top of an area that scrolls.
QWidget* scrolling(QWidget* content);

/// Adds or removes rows at the end.
void setRowCount(QListWidget& list, int rows);

/// A name as a menu has to be given it, so that no & in it is taken for a key.
QString inMenu(QString name);

} // namespace khamsin
