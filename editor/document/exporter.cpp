#include "editor/document/exporter.h"

#include "core/io/export/export.h"
#include "editor/document/document.h"

namespace khamsin {

Exporter::Exporter(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::abandoned, this, [this] { ++desert_; });
}

void Exporter::start(const ExportTarget& target, const Viewpoint& view,
                     const std::function<void(const QStringList&)>& afterwards) {
    Q_EMIT document_.aboutToRun();
    ++waiting_;
    Q_EMIT busyChanged();
    if (waiting_ == 1)
        Q_EMIT progressed(0);
    const auto succeed = [=, this, desert = desert_](const QStringList& lines) {
        if (desert == desert_) {
            std::vector<ParameterValues> exports = document_.exports();
            rememberExport(exports, target);
            document_.setExports(exports);
        }
        finish([&] { afterwards(lines); });
    };
    const Progress progress =
        sparseProgress([this](double done) { thread_.reply([this, done] { Q_EMIT progressed(done); }); },
                       [stop = stop_.get_token()] { return stop.stop_requested(); });
    const auto write = [=, this](const Desert& copy) -> Reply {
        try {
            checkIn(progress, 0);
            return std::bind_front(succeed, exportDesert(copy, target, view, progress));
        } catch (const Cancelled&) {
            return [this] { finish([this] { Q_EMIT document_.noted(tr("The export has been cancelled.")); }); };
        }
    };
    document_.withCopy(thread_, write,
                       [this](const QString& message) { finish([&] { Q_EMIT document_.failed(message); }); });
}

void Exporter::finish(const std::function<void()>& report) {
    --waiting_;
    report();
    Q_EMIT busyChanged();
}

} // namespace khamsin
