#include "editor/panels/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <clocale>

namespace khamsin {
namespace {

/// `code` if the editor has that language, or else the first of the user's own that it has.
QString resolved(const QString& code) {
    for (const QString& wanted : QStringList(code) + QLocale::system().uiLanguages())
        for (const Choice& language : languages())
            if (!wanted.isEmpty() && wanted.section('-', 0, 0) == language.key)
                return language.key;
    return "en";
}

QString catalogueOf(const QString& code) {
    return ":/translations/khamsin_" + resolved(code);
}

} // namespace

std::vector<Choice> languages() {
    // Those who need these names cannot be expected to read any other language.
    return {{"", QCoreApplication::translate("Language", "As the System")},
            {"en", "English"},
            {"fr", "Français (traduit par un modèle d’IA)"},
            {"de", "Deutsch (von einem KI-Modell übersetzt)"}};
}

void installLanguage(const QString& code) {
    const QString qtCatalogue = QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + resolved(code);
    for (const QString& catalogue : {qtCatalogue, catalogueOf(code)}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(catalogue))
            QCoreApplication::installTranslator(translator);
    }
}

QString restartNoteIn(const QString& code) {
    const char* note = QT_TRANSLATE_NOOP("Language", "Khamsin will be in this language the next time that it starts.");
    QTranslator translator;
    const QString translated = translator.load(catalogueOf(code)) ? translator.translate("Language", note) : QString();
    return translated.isEmpty() ? note : translated;
}

void keepFilesInCLocale() {
    std::setlocale(LC_NUMERIC, "C");
}

} // namespace khamsin
