#include "editor/panels/manual.h"

#include "editor/widgets/dialogs.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace khamsin {
namespace {

constexpr int pageWidth = 900;

/// The name by which a Markdown link finds a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt's Markdown has no anchors, and lets pictures be wider than the page.
class Pages : public QTextBrowser {
protected:
    void doSetSource(const QUrl& url, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(url, type);
        QTextCursor editing(document());
        editing.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0)
                dressHeading(block);
            fitPictures(block);
        }
        editing.endEditBlock();
        scrollToAnchor(url.fragment());
    }

private:
    static void dressHeading(const QTextBlock& heading) {
        QTextCursor cursor(heading);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(heading.text())});
        cursor.mergeCharFormat(anchor);
        QTextBlockFormat spacing;
        spacing.setTopMargin(18);
        cursor.mergeBlockFormat(spacing);
    }

    static void fitPictures(const QTextBlock& block) {
        const QString text = block.text();
        for (int i = 0; i < text.size(); ++i) {
            if (text[i] != QChar::ObjectReplacementCharacter)
                continue;
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + i);
            const int columns = cursor.currentTable() != nullptr ? cursor.currentTable()->columns() : 1;
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            QTextImageFormat size;
            size.setWidth(0.9 * pageWidth / columns);
            cursor.mergeCharFormat(size);
        }
    }
};

} // namespace

Manual::Manual(const QString& folder, QWidget& window) : QDialog(&window) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual (in English)"));
    auto* pages = new Pages;
    pages->setAccessibleName(windowTitle());
    pages->setOpenExternalLinks(true);
    pages->document()->setDocumentMargin(16);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QPushButton* back = buttons->addButton(tr("&Back"), QDialogButtonBox::ResetRole);
    back->setObjectName("back");
    back->setEnabled(false);
    connect(back, &QPushButton::clicked, pages, &QTextBrowser::backward);
    connect(pages, &QTextBrowser::backwardAvailable, back, &QPushButton::setEnabled);
    QPushButton* contents = buttons->addButton(tr("C&ontents"), QDialogButtonBox::ResetRole);
    contents->setObjectName("contents");
    QUrl list = QUrl::fromLocalFile(folder + "/README.md");
    list.setFragment("manual");
    connect(contents, &QPushButton::clicked, pages, [pages, list] { pages->setSource(list); });

    auto* column = new QVBoxLayout(this);
    column->addWidget(pages);
    column->addWidget(buttons);
    resize(pageWidth, window.height() - 80);
    pages->setSource(QUrl::fromLocalFile(folder + "/docs/getting-started.md"));
}

void Manual::showFor(QWidget& window) {
    const QString folder = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/khamsin/manual");
    if (!QFileInfo::exists(folder + "/README.md")) {
        openOnce(plainMessage(QMessageBox::Warning,
                              tr("The manual is not in %1.").arg(QDir::toNativeSeparators(folder)), QMessageBox::Close,
                              &window));
        return;
    }
    auto* manual = window.findChild<Manual*>();
    if (manual == nullptr)
        manual = new Manual(folder, window);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace khamsin
