#include "editor/application.h"

#include "core/support/error.h"
#include "editor/document/document.h"

namespace khamsin {

void Application::reportTo(Document& document) {
    document_ = &document;
}

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& error) {
        if (!document_)
            throw;
        // Later, since the event may have been one that must not open a dialog, such as painting.
        document_->worker().reply([document = document_.get(), message = messageOf(error)] {
            if (document->isPlaying())
                document->setPlaying(false);
            Q_EMIT document->failed(message);
        });
        return true;
    }
}

} // namespace khamsin
