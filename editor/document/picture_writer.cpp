#include "editor/document/picture_writer.h"

#include "editor/document/document.h"

#include <future>

namespace khamsin {

PictureWriter::PictureWriter(Document& document, QObject* parent) : QObject(parent), document_(document) {}

PictureWriter::~PictureWriter() {
    cancel();
}

void PictureWriter::start(const Shot& shot, std::optional<TimeLapse> lapse, const QString& path) {
    constexpr int tileSide = 320;
    cancelled_ = false;
    Q_EMIT document_.aboutToRun();
    const auto report = [this](double done) { thread_.reply([this, done] { Q_EMIT progressed(done); }); };
    const auto write = [=, this](const Desert& copy) -> Reply {
        // While the ground is being prepared. If it fails, the first tile tries again and says why.
        thread_.reply([this] { std::packaged_task<void()>([this] { scene(); })(); });
        const Progress progress = sparseProgress(report, [this] { return cancelled_.load(); });
        Photographer photographer(shot, std::bind_front(&PictureWriter::drawOnGuiThread, this), tileSide);
        try {
            if (lapse)
                photographer.writeTimeLapse(copy, *lapse, path, progress);
            else
                photographer.write(copy, path, progress);
            return [this] { finish(true, {}); };
        } catch (const Cancelled&) {
            return [this] { finish(false, {}); };
        }
    };
    document_.withCopy(thread_, write, [this](const QString& problem) { finish(false, problem); });
}

Scene& PictureWriter::scene() {
    if (!scene_)
        scene_ = std::make_unique<Scene>();
    return *scene_;
}

QImage PictureWriter::drawOnGuiThread(const Frame& frame) {
    const auto drawing =
        std::make_shared<std::packaged_task<QImage()>>([this, frame] { return drawTile(scene(), frame); });
    std::future<QImage> tile = drawing->get_future();
    thread_.reply([drawing] { (*drawing)(); });
    // A GUI thread that is closing the window will draw no more.
    while (tile.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready)
        if (cancelled_)
            throw Cancelled();
    return tile.get();
}

void PictureWriter::finish(bool complete, const QString& problem) {
    scene_.reset();
    Q_EMIT finished(complete, problem);
}

} // namespace khamsin
