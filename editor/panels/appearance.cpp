#include "editor/panels/appearance.h"

#include "editor/panels/language.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/preferences.h"
#include "editor/widgets/theme.h"

#include <QActionGroup>
#include <QMenu>

namespace khamsin {
namespace {

constexpr const char* themeKey = "theme";
constexpr const char* languageKey = "language";

void applyThemeNamed(const QString& key) {
    applyTheme(key == "light" ? Theme::Light : Theme::Dark);
}

/// A submenu that sets the preference `key` to one of `choices`, of which the first is the default.
void addChoiceMenu(QMenu& menu, const QString& key, const QString& title, const std::vector<Choice>& choices,
                   const std::function<void(const QString&)>& chosen) {
    QMenu* submenu = menu.addMenu(themeIcon(key), title);
    auto* group = new QActionGroup(submenu);
    const QString current = preferences().value(key).toString();
    for (const Choice& choice : choices) {
        QAction* action = group->addAction(submenu->addAction(choice.label));
        action->setObjectName(key + '-' + choice.key);
        action->setCheckable(true);
        action->setChecked(choice.key == current || &choice == &choices.front());
        QObject::connect(action, &QAction::triggered, submenu, [key, value = choice.key, chosen] {
            preferences().setValue(key, value);
            chosen(value);
        });
    }
}

} // namespace

void Appearance::restore() {
    keepFilesInCLocale();
    installLanguage(preferences().value(languageKey).toString());
    applyThemeNamed(preferences().value(themeKey).toString());
}

void Appearance::addMenus(QMenu& menu, QWidget& window) {
    addChoiceMenu(menu, themeKey, tr("&Theme"), {{"dark", tr("&Dark")}, {"light", tr("&Light")}}, applyThemeNamed);
    addChoiceMenu(menu, languageKey, tr("&Language"), languages(), [&window](const QString& code) {
        openOnce(plainMessage(QMessageBox::Information, restartNoteIn(code), QMessageBox::Ok, &window));
    });
}

} // namespace khamsin
