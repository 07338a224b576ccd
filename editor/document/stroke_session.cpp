#include "editor/document/stroke_session.h"

namespace khamsin {

struct StrokeSession::Painting {
    std::shared_ptr<Backup> backup;
    std::stop_token stop;
    std::optional<Stroke> stroke{}; // The worker's; empty if it could not begin, or has been taken back.

    std::optional<Region> extend(Desert& desert, const PathPoint& point) {
        Region touched;
        try {
            if (stroke)
                stroke->extend(desert, point, [&](Layer layer, const Region& region) {
                    if (stop.stop_requested())
                        throw Cancelled();
                    backup->keepPart(desert, layer, region);
                    touched = touched.united(region);
                });
        } catch (const Cancelled&) {
            takeBack(desert);
            return std::nullopt;
        } catch (...) {
            takeBack(desert);
            throw;
        }
        return touched;
    }

    void takeBack(Desert& desert) {
        stroke.reset();
        backup->exchange(desert);
        backup->clear();
    }
};

StrokeSession::StrokeSession(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::aboutToAct, this, &StrokeSession::end);
    connect(&document, &Document::aboutToRun, this, &StrokeSession::end);
    const auto stop = [this] {
        std::exchange(stop_, {}).request_stop();
        end();
    };
    connect(&document, &Document::abandoned, this, stop);
    connect(&document, &Document::cancelled, this, [this, stop] {
        if (document_.work() == shownAs_)
            stop();
    });
    slowness_.setSingleShot(true);
    connect(&slowness_, &QTimer::timeout, this, [this] {
        if (!document_.work().isEmpty())
            return;
        document_.setSlowTool(shownAs_ = text_);
        Q_EMIT document_.progressed(double(pointsPainted_) / pointsDrawn_);
    });
}

void StrokeSession::begin(const Brush& brush, const QString& text) {
    Q_EMIT document_.aboutToAct();
    text_ = text;
    painting_ = std::make_shared<Painting>(
        Painting{std::make_shared<Backup>(std::vector{brush.layer}, document_.settings()), stop_.get_token()});
    // Sand that is blowing changes everywhere, so only all of it can be put back.
    const bool blowing = document_.isPlaying() && painting_->backup->holdsSand();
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
    if (pointsDrawn_++ == 0)
        slowness_.start(Document::patienceMilliseconds);
    document_.worker().touchUp(
        [painting = painting_, point](Desert& desert) { return painting->extend(desert, point); },
        whileAlive(this, [this] { notePainted(); }));
}

void StrokeSession::notePainted() {
    const bool shown = !shownAs_.isEmpty() && document_.work() == shownAs_;
    ++pointsPainted_;
    if (shown)
        Q_EMIT document_.progressed(double(pointsPainted_) / pointsDrawn_);
    if (!hasCaughtUp()) {
        if (!shown)
            slowness_.start(Document::patienceMilliseconds);
        return;
    }
    pointsPainted_ = pointsDrawn_ = 0;
    slowness_.stop();
    if (shown)
        document_.setSlowTool({});
}

void StrokeSession::end() {
    if (!isPainting())
        return;
    const std::shared_ptr<Painting> ended = std::exchange(painting_, nullptr);
    document_.recorder().recordEdit(text_, ended->backup);
    document_.setPreview(nullptr);
}

} // namespace khamsin
