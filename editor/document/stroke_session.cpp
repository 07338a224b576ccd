#include "editor/document/stroke_session.h"

namespace khamsin {

struct StrokeSession::Painting {
    std::shared_ptr<Backup> backup;
    std::optional<Stroke> stroke{}; // The worker's; empty if it could not begin.
    std::atomic<int> pointsWaiting = 0;
};

StrokeSession::StrokeSession(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::aboutToAct, this, &StrokeSession::end);
    connect(&document, &Document::aboutToRun, this, &StrokeSession::end);
}

bool StrokeSession::hasCaughtUp() const {
    return !isPainting() || painting_->pointsWaiting == 0;
}

void StrokeSession::begin(const Brush& brush, const QString& text) {
    Q_EMIT document_.aboutToAct();
    text_ = text;
    // Sand that is blowing changes everywhere, so only all of it can be put back.
    const bool blowing = document_.isPlaying() && Backup::blows(brush.layer);
    painting_ = std::make_shared<Painting>();
    painting_->backup =
        std::make_shared<Backup>(blowing ? std::vector{Layer::Sand, Layer::MovingSand} : std::vector{brush.layer});
    document_.worker().postUnseen([painting = painting_, brush, blowing](Desert& desert) {
        Stroke stroke(brush);
        if (blowing)
            painting->backup->keepAll(desert);
        painting->stroke = std::move(stroke);
    });
    document_.setPreview(painting_->backup.get());
}

void StrokeSession::extend(const PathPoint& point) {
    if (!isPainting())
        return;
    ++painting_->pointsWaiting;
    document_.worker().touchUp([painting = painting_, point](Desert& desert) {
        Region touched;
        if (painting->stroke)
            painting->stroke->extend(desert, point, [&](Layer layer, const Region& region) {
                painting->backup->keepPart(desert, layer, region);
                touched = touched.united(region);
            });
        --painting->pointsWaiting;
        return touched;
    });
}

void StrokeSession::end() {
    if (!isPainting())
        return;
    const std::shared_ptr<Painting> ended = std::exchange(painting_, nullptr);
    document_.recordEdit(text_, ended->backup);
    document_.setPreview(nullptr);
}

} // namespace khamsin
