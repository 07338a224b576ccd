#include "tests/editor/window_test_case.h"

#include <QLabel>
#include <QMutex>
#include <QProcess>
#include <QTranslator>

using namespace khamsin;
using namespace khamsin::test;

namespace {

/// Puts a mark after every text, and notes those that it is asked for.
class MarkingTranslator : public QTranslator {
public:
    static constexpr QChar mark = u'†';

    struct Text {
        QByteArray context, source, comment;

        bool operator==(const Text&) const = default;
    };

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int /*count*/) const override {
        const bool qts = context[0] == 'Q';
        if (QByteArray(source).startsWith("Ctrl+") || context == QByteArray("QShortcut"))
            return {};
        const QMutexLocker lock(&mutex_);
        if (const Text text{context, source, comment}; !qts && !asked_.contains(text))
            asked_ << text;
        return source + QString(mark);
    }

    QList<Text> asked() const {
        const QMutexLocker lock(&mutex_);
        return asked_;
    }

private:
    mutable QMutex mutex_;
    mutable QList<Text> asked_;
};

QStringList textsIn(const QWidget& window) {
    QStringList texts;
    for (const QObject* object : window.findChildren<QObject*>()) {
        if (object->objectName().startsWith("language-") || object->objectName().startsWith("qt_") ||
            object->inherits("QAbstractSpinBox") || object->inherits("QLineEdit") || object->inherits("QProgressBar"))
            continue;
        for (const char* property :
             {"text", "toolTip", "statusTip", "accessibleName", "placeholderText", "windowTitle"})
            texts << object->property(property).toString();
        if (const auto* list = qobject_cast<const QComboBox*>(object))
            for (int i = 0; i < list->count(); ++i)
                texts << list->itemText(i);
    }
    return texts;
}

} // namespace

/// A program of its own, since tables keep the text that they were first made with.
class WordingTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { WindowTestCase::initMain(); }

private Q_SLOTS:
    void allTextInTheWindowIsTranslatedAndReachesLinguist() {
        MarkingTranslator marking;
        QCoreApplication::installTranslator(&marking);
        QGuiApplication::setApplicationDisplayName("Khamsin");
        const QTemporaryDir folder;
        saveProject(sandSheet({160, 120}, 1, 6, wrapping()), folder.filePath("a.khamsin"));
        WindowDriver user(folder.filePath("a.khamsin"));
        QStringList texts;
        for (const char* command : {"new", "export", "savePreset", "shortcuts", "about"}) {
            user.trigger(command);
            auto* dialog = user.awaitDialog<QDialog>();
            texts << textsIn(*dialog);
            dialog->reject();
        }
        for (QAction* action : user.window.findChildren<QAction*>(QRegularExpression("^pick-")))
            action->trigger();
        texts << textsIn(user.window);
        texts.removeDuplicates();
        QVERIFY(texts.size() > 500);
        // Names of engines and formats, and units, are the same in every language.
        const QRegularExpression word("(?<![-.<\\w])[A-Za-z]{4,}");
        const QRegularExpression names("Khamsin|Unreal Engine|Unity|Godot|Terrain3D|HTerrain|Blender|OpenEXR|GeoTIFF");
        texts.removeIf(
            [&](QString text) { return text.contains(MarkingTranslator::mark) || !text.remove(names).contains(word); });
        QVERIFY2(texts.isEmpty(), qPrintable(texts.join('\n')));

        // lupdate reads C++ loosely, and a text that it files under another class is never translated.
        const QString source = KHAMSIN_SOURCE_DIR;
        const QString all = folder.filePath("all.ts");
        QCOMPARE(QProcess::execute(KHAMSIN_LUPDATE,
                                   {"-silent", "-I", source, source + "/core", source + "/editor", "-ts", all}),
                 0);
        QCOMPARE(QProcess::execute(KHAMSIN_LRELEASE, {"-silent", "-markuntranslated", "!", all}), 0);
        QTranslator extracted;
        QVERIFY(extracted.load(folder.filePath("all.qm")));
        for (const auto& [context, text, comment] : marking.asked())
            QVERIFY2(!extracted.translate(context, text, comment).isEmpty(), context + ": " + text);
    }
};

QTEST_MAIN(WordingTest)
#include "wording_test.moc"
