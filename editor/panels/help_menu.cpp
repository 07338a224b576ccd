#include "editor/panels/help_menu.h"

#include "editor/panels/manual.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/series_editor.h"

#include <QAbstractButton>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace khamsin {
namespace {

/// Without its mnemonic or its ellipsis.
QString plain(const QString& text) {
    return QAction(text).iconText().remove(u'…');
}

void addShortcutsOf(const QMenu& menu, QTreeWidgetItem& section) {
    for (const QAction* action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence& shortcut : action->shortcuts())
            keys << shortcut.toString(QKeySequence::NativeText);
        if (action->menu() != nullptr)
            addShortcutsOf(*action->menu(), section);
        else if (!keys.isEmpty())
            new QTreeWidgetItem(&section, {plain(action->text()), keys.join(", ")});
    }
}

QTreeWidgetItem* addSection(QTreeWidget& list, const QString& title) {
    auto* section = new QTreeWidgetItem(&list, {title});
    QFont bold = list.font();
    bold.setBold(true);
    section->setFont(0, bold);
    section->setFirstColumnSpanned(true);
    return section;
}

} // namespace

void HelpMenu::addCommands(const Workbench& bench, QMenu* menu) {
    QMainWindow& window = bench.window();
    bench.addCommand(menu, "manual", tr("&Manual"), {}, [&window] { Manual::showFor(window); });
    bench.addCommand(menu, "shortcuts", tr("&Keyboard Shortcuts"), Qt::Key_F1, [&window] { showShortcuts(window); });
    bench.addCommand(menu, "about", tr("&About Khamsin"), {}, [&window] { showAbout(window); })
        ->setMenuRole(QAction::AboutRole);
}

void HelpMenu::showShortcuts(QMainWindow& window) {
    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle(tr("Keyboard Shortcuts"));
    auto* list = new QTreeWidget;
    list->setAccessibleName(dialog->windowTitle());
    list->setHeaderLabels({tr("Command"), tr("Keys")});
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    for (const QAction* heading : window.menuBar()->actions()) {
        QTreeWidgetItem* section = addSection(*list, plain(heading->text()));
        addShortcutsOf(*heading->menu(), *section);
        section->setHidden(section->childCount() == 0);
    }
    QTreeWidgetItem* buttons = addSection(*list, tr("Buttons"));
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>())
        if (!button->shortcut().isEmpty() && button->window() == &window)
            new QTreeWidgetItem(buttons,
                                {plain(button->text()), button->shortcut().toString(QKeySequence::NativeText)});
    QTreeWidgetItem* series = addSection(*list, tr("Wind rose and curves"));
    for (const QStringList& row : SeriesEditor::keyHelp())
        new QTreeWidgetItem(series, row);
    list->expandAll();
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(close, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(list);
    column->addWidget(close);
    dialog->resize(600, window.height() - 80);
    openOnce(dialog);
}

void HelpMenu::showAbout(QWidget& window) {
    const QStringList lines{tr("Khamsin %1, a terrain editor for deserts.").arg(KHAMSIN_VERSION),
                            tr("The French and German texts are model-translated.")};
    QMessageBox* box = plainMessage(QMessageBox::NoIcon, lines.join("\n\n"), QMessageBox::Ok, &window);
    box->setIconPixmap(window.windowIcon().pixmap({64, 64}, window.devicePixelRatioF()));
    openOnce(box);
}

} // namespace khamsin
