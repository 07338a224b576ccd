#include "editor/viewport/still_picture.h"

#include "core/simulation/motion.h"
#include "core/simulation/simulation.h"
#include "core/support/files.h"
#include "editor/viewport/legend.h"
#include "editor/viewport/picking.h"

#include <QImageWriter>
#include <QPainter>

namespace khamsin {
namespace {

constexpr int finestSnapshot = 4097;
constexpr int supersampling = 2;

/// `tile` is the `part` of a picture of `size`.
void addLegend(QImage& tile, QRect part, QSize size, const ColourScale& scale) {
    constexpr int margin = 10;
    const double zoom = std::min(std::max(size.height() / 720.0, 1.0), size.width() / 1.1 / legendSize.width());
    QPainter painter(&tile);
    painter.translate(-part.x(), size.height() - part.y());
    painter.scale(zoom, zoom);
    painter.translate(margin, -margin - legendSize.height());
    paintLegend(painter, scale);
}

} // namespace

Camera Shot::cameraOver(const Snapshot& snapshot) const {
    const Framing* framing = std::get_if<Framing>(&camera);
    return framing != nullptr ? Camera::framing(snapshot, *framing, size) : std::get<Camera>(camera);
}

QString framePath(const QString& path, int frame) {
    const qsizetype dot = path.lastIndexOf('.');
    return path.left(dot) + QString("-%1").arg(frame + 1, 4, 10, QChar('0')) + path.mid(dot);
}

QImage drawTile(Scene& scene, const Frame& frame) {
    scene.draw(frame);
    QImage tile = scene.engine().readBack(OffscreenEngine::Pass::Ground);
    if (scene.hasOverlay())
        QPainter(&tile).drawImage(0, 0, scene.engine().readBack(OffscreenEngine::Pass::Overlay));
    return tile;
}

Photographer::Photographer(Shot shot, Drawer drawer, int tileSide)
    : shot_(std::move(shot)), drawer_(std::move(drawer)), tileSide_(tileSide), snapshots_(finestSnapshot) {
    snapshots_.setAnalysis(shot_.view.analysis.shown);
}

Frame Photographer::frameOf(const Desert& desert) {
    constexpr double pixelsPerPatch = 250;
    SnapshotPointer snapshot =
        snapshots_.take(desert, std::make_shared<WindFields>(steerWinds(desert)), shot_.view.sun);
    const Camera camera = shot_.cameraOver(*snapshot);
    shot_.camera = camera;
    if (const std::optional<Point> focus = focusOf(*snapshot, camera, shot_.size))
        snapshot = snapshots_.sharpen(desert, *focus);
    const double patches = std::clamp(shot_.size.width() / pixelsPerPatch * shot_.size.height(), 1000.0, 30000.0);
    const auto scenery = std::make_shared<ScenerySnapshot>(
        ScenerySnapshot{.seconds = desert.scenery.seconds,
                        .lifetime = desert.settings().tracks.lifetime,
                        .props = desert.scenery.props,
                        .tracks = std::make_shared<std::vector<Track>>(desert.scenery.tracks.all())});
    return {snapshot,        camera, shot_.size * supersampling, {int(patches), 1, true}, shot_.view, seconds_, {},
            shot_.reference, {},     {scenery, scenery}};
}

QImage Photographer::take(const Desert& desert, const Progress& progress) {
    constexpr int overlap = 4; // Smoothing an edge reads the pixels around it.
    const QSize size = shot_.size;
    QImage picture(size, QImage::Format_RGB888);
    if (picture.isNull())
        throw std::bad_alloc();
    Frame frame = frameOf(desert);
    const std::optional<ColourScale> scale = scaleOf(*frame.snapshot, shot_.view.analysis);
    // All of one size, so that the scene keeps its textures.
    const int across = (size.width() - 1) / tileSide_ + 1;
    const int down = (size.height() - 1) / tileSide_ + 1;
    const QSize side((size.width() - 1) / across + 1, (size.height() - 1) / down + 1);
    for (int i = 0; i < across * down; ++i) {
        checkIn(progress, double(i) / (across * down));
        const QPoint corner(i % across * side.width(), i / across * side.height());
        const QRect drawn = QRect(corner, side).adjusted(-overlap, -overlap, overlap, overlap);
        frame.tile = {drawn.topLeft() * supersampling, drawn.size() * supersampling};
        QImage tile = drawer_(frame).scaled(drawn.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        if (scale)
            addLegend(tile, drawn, size, *scale);
        tile.convertTo(picture.format());
        // By hand, since QPainter stops at 32767 pixels.
        const QRect kept = QRect(corner, side) & picture.rect();
        for (int y = 0; y < kept.height(); ++y)
            std::copy_n(tile.constScanLine(overlap + y) + 3 * overlap, 3 * kept.width(),
                        picture.scanLine(kept.y() + y) + 3 * kept.x());
    }
    return picture;
}

void Photographer::write(const Desert& desert, const QString& path, const Progress& progress) {
    // The file is opened first, so that a bad path costs no wait.
    writeAtomically(path, [&](QFileDevice& file) {
        const QImage picture = take(desert, progress);
        QImageWriter writer(&file, "png");
        writer.setCompression(25);
        if (!writer.write(picture))
            throw writeError(path, file.errorString());
    });
}

void Photographer::writeTimeLapse(Desert desert, const TimeLapse& lapse, const QString& path,
                                  const Progress& progress) {
    constexpr double framesPerSecond = 25;
    Simulation simulation(desert);
    for (int frame = 0; frame < lapse.frames; ++frame) {
        if (frame > 0 && !simulation.run(lapse.steps, within(progress, 2 * frame, 2 * lapse.frames)))
            throw Cancelled();
        if (frame > 0 && (!desert.scenery.props.empty() || desert.scenery.tracks.size() > 0))
            passTime(desert, 1 / framesPerSecond);
        seconds_ = frame / framesPerSecond;
        write(desert, framePath(path, frame), within(progress, 2 * frame + 1, 2 * lapse.frames));
    }
}

} // namespace khamsin
