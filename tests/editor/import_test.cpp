#include "editor/flows/import_dialog.h"
#include "tests/editor/window_test_case.h"

#include <QLabel>
#include <QMimeData>

using namespace khamsin;
using namespace khamsin::test;

namespace {

ImportDialog* awaitPreview() {
    auto* dialog = WindowDriver::awaitDialog<ImportDialog>();
    WindowDriver::waitFor([&] { return !dialog->isReading(); });
    QCoreApplication::processEvents();
    return dialog;
}

ImportDialog* drop(WindowDriver& user, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&user.window, &enter);
    QDropEvent release({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&user.window, &release);
    return awaitPreview();
}

QStringList optionsOnShow() {
    QStringList keys;
    for (const ParameterEditor* editor : awaitPreview()->findChildren<ParameterEditor*>())
        if (editor->isVisible())
            keys << editor->objectName();
    return keys;
}

QString notesOnShow() {
    return awaitPreview()->findChild<QLabel*>("notes")->text();
}

void confirm(WindowDriver& user) {
    user.click("accept-import");
    WindowDriver::waitFor([] { return QApplication::activeModalWidget() == nullptr; });
    user.settle();
}

} // namespace

class ImportTest : public WindowTestCase {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        sheet_ = sandSheet({48, 32}, 1, 2, wrapping());
        saveProject(sheet_, project_);
    }

    void theMenuImportsBedrockAndTheViewFollows() {
        writeFile(path("rock.r32"), rawBytes(Grid({48, 32}, 2500)));
        WindowDriver user(project_);
        user.trigger("import");
        user.chooseFile(path("rock.r32"));
        QCOMPARE(optionsOnShow(), (QStringList{"layer", "map", "rows", "width", "sample", "byte-order"}));
        QTest::keyClick(awaitPreview()->focusWidget(), Qt::Key_Return);
        user.settle();
        QVERIFY(user.shown().heights.min >= 2500 && user.desert().map() == sheet_.map());
        QVERIFY(user.window.viewport().pick(user.window.viewport().rect().center()));
    }

    void anElevationFileBringsItsMapInOneUndoStep() {
        QByteArray text = "ncols 20\nnrows 40\nxllcorner 0\nyllcorner 0\ncellsize 5\n";
        for (int i = 0; i < 20 * 40; ++i)
            text += QByteArray::number(i == 99 ? -9999 : i / 20) + ' ';
        writeFile(path("slope.asc"), text);
        WindowDriver user(project_);
        const ImportDialog* dialog = drop(user, path("slope.asc"));
        QCOMPARE(optionsOnShow(), (QStringList{"layer", "map", "cell", "height-unit", "cell-unit"}));
        VERIFY_CONTAINS(notesOnShow(), "around them: 1.");
        const QImage picture = dialog->findChild<QLabel*>("picture")->pixmap().toImage();
        VERIFY_NEAR(double(picture.width()) / picture.height(), 19.0 / 39, 0.01);
        QVERIFY(qGray(picture.pixel(90, 40)) < qGray(picture.pixel(90, 360)));

        user.choose("map", "Fit the file to the map");
        VERIFY_CONTAINS(notesOnShow(), "stretched");
        user.choose("map", "Take the file's size");
        confirm(user);
        const Desert imported = user.desert();
        QVERIFY(imported.map() == (MapGeometry{{20, 40}, 5, Edges::Open}));
        user.waitFor([&] { return user.window.document().settings().map.edges == Edges::Open; });
        QCOMPARE(imported.layer(Layer::Bedrock)[30][3], 30);
        QCOMPARE(user.window.document().history().count(), 1);
        user.trigger("undo");
        QVERIFY(user.desert() == sheet_);
        user.trigger("redo");
        QVERIFY(user.desert() == imported);
    }

    void aPictureGoesIntoAnyLayerWithARange() {
        QImage grey(48, 32, QImage::Format_Grayscale8);
        grey.fill(QColor(51, 51, 51));
        QVERIFY(grey.save(path("grey.png")));
        WindowDriver user(project_);
        drop(user, path("grey.png"));
        user.choose("layer", "Sand");
        QCOMPARE(optionsOnShow(), (QStringList{"layer", "lowest", "highest", "terraces", "rows"}));
        QCOMPARE(user.control<QDoubleSpinBox>("highest")->value(), 10);
        // With no wait for the preview.
        user.type("highest", "25");
        confirm(user);
        QVERIFY(user.desert().layer(Layer::Sand) == Grid({48, 32}, 5));
    }

    void aProblemIsShownAndCanBePutRight() {
        writeFile(path("oblong.r32"), rawBytes(Grid({30, 20}, 7)));
        WindowDriver user(project_);
        ImportDialog* dialog = drop(user, path("oblong.r32"));
        VERIFY_CONTAINS(notesOnShow(), "2400 bytes");
        dialog->accept();
        QVERIFY(dialog->isVisible() && !dialog->findChild<QAbstractButton*>("accept-import")->isEnabled());
        auto* width = user.control<QDoubleSpinBox>("width");
        width->setFocus();
        width->selectAll();
        QTest::keyClicks(width, "30");
        QTest::keyClick(width, Qt::Key_Return);
        VERIFY_CONTAINS(notesOnShow(), "30x20 samples");
        // While it is reading.
        user.choose("byte-order", "Big-endian");
        dialog->reject();
        QVERIFY(user.desert() == sheet_ && !user.window.document().isModified());
    }
};

QTEST_MAIN(ImportTest)
#include "import_test.moc"
