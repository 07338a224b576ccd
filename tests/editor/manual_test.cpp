#include "editor/panels/manual.h"
#include "editor/viewport/opengl_setup.h"
#include "tests/editor/window_driver.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace khamsin;
using namespace khamsin::test;

class ManualTest : public QObject {
    Q_OBJECT

    static QString topLine(const QTextBrowser& pages) { return pages.cursorForPosition({30, 10}).block().text(); }

    static void follow(QTextBrowser& pages, const QString& link) {
        pages.moveCursor(QTextCursor::Start);
        QVERIFY(pages.find(link));
        QTextCursor inside = pages.textCursor();
        inside.setPosition(inside.selectionStart() + 2);
        pages.setTextCursor(inside);
        QTest::mouseClick(pages.viewport(), Qt::LeftButton, {}, pages.cursorRect().center());
    }

public:
    static void initMain() { prepareOpenGl(); }

private Q_SLOTS:
    void linksLeadToPagesAndHeadingsAndPicturesFit() {
        WindowDriver user;
        user.trigger("manual");
        user.trigger("manual");
        QCOMPARE(user.window.findChildren<Manual*>().size(), 1);
        auto* manual = user.window.findChild<Manual*>();
        QVERIFY(QTest::qWaitForWindowExposed(manual));
        QTextBrowser& pages = *manual->findChild<QTextBrowser*>();
        QCOMPARE(pages.document()->begin().text(), "Getting started");

        user.click("contents");
        follow(pages, "A piece of Mars");
        QCOMPARE(pages.document()->begin().text(), "A piece of Mars");
        QVERIFY(!pages.document()->resource(QTextDocument::ImageResource, QUrl("mars/1.jpg")).isNull());
        QTRY_COMPARE(pages.horizontalScrollBar()->maximum(), 0);

        pages.setSource(QUrl("export.md"));
        follow(pages, "the finish");
        QCOMPARE(pages.source().fileName(), "direction.md");
        QTRY_COMPARE(topLine(pages), "The finish");
        user.click("back");
        QCOMPARE(pages.document()->begin().text(), "Export");
    }
};

QTEST_MAIN(ManualTest)
#include "manual_test.moc"
