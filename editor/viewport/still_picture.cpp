#include "editor/viewport/still_picture.h"

#include "editor/viewport/scene.h"

#include <QPainter>

namespace khamsin {

QImage drawStillPicture(const Desert& desert, const ViewSettings& view, const Framing& framing, QSize size) {
    constexpr int finestSnapshot = 4097;
    constexpr Quality best{1024, 1};
    const auto wind = std::make_shared<WindFields>(steerWinds(desert));
    const SnapshotPointer snapshot = SnapshotMaker(finestSnapshot).take(desert, wind, view.sun);
    const int supersampling = 2 * std::max(size.width(), size.height()) <= largestPictureSide ? 2 : 1;

    Scene scene;
    scene.draw({snapshot, Camera::framing(*snapshot, framing, size), size * supersampling, best, view.streamlines});
    QImage picture = scene.engine().readBack(OffscreenEngine::Pass::Ground);
    QPainter(&picture).drawImage(0, 0, scene.engine().readBack(OffscreenEngine::Pass::Overlay));
    return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).convertToFormat(QImage::Format_RGB32);
}

} // namespace khamsin
