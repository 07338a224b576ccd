#include "editor/document/exporter.h"

#include "core/io/export/export.h"
#include "editor/document/document.h"

namespace khamsin {

Exporter::Exporter(Document& document, QObject* parent) : QObject(parent), document_(document) {
    thread_.setMaxThreadCount(1);
    connect(&document, &Document::abandoned, this, [this] { ++desert_; });
}

void Exporter::start(const ExportTarget& target, const Viewpoint& view,
                     const std::function<void(const QStringList&)>& afterwards) {
    Q_EMIT document_.aboutToRun();
    ++waiting_;
    Q_EMIT busyChanged();
    const auto write = [=, this, desert = desert_](const Desert& copy) {
        finish([=, this, lines = exportDesert(copy, target, view)] {
            if (desert == desert_) {
                std::vector<ParameterValues> exports = document_.exports();
                rememberExport(exports, target);
                document_.setExports(exports);
            }
            afterwards(lines);
        });
    };
    document_.withCopy(thread_, write,
                       [this](const QString& message) { finish([=, this] { Q_EMIT document_.failed(message); }); });
}

void Exporter::finish(const std::function<void()>& report) {
    QMetaObject::invokeMethod(this, [this, report] {
        --waiting_;
        report();
        Q_EMIT busyChanged();
    });
}

} // namespace khamsin
