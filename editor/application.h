#pragma once

#include <QApplication>
#include <QPointer>

namespace khamsin {

class Document;

/// Outlives a failure on the GUI thread, such as running out of memory, so that the desert can still be saved.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    /// A failure pauses the document, and comes out of its failed().
    void reportTo(Document& document);
    bool notify(QObject* receiver, QEvent* event) override;

private:
    QPointer<Document> document_;
};

} // namespace khamsin
