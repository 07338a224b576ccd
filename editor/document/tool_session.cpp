#include "editor/document/tool_session.h"

#include "core/support/error.h"

#include <QElapsedTimer>
#include <QScopeGuard>

namespace khamsin {
namespace {

constexpr int mostSamplesWithoutDrafts = 700 * 700;
constexpr int slowRunMilliseconds = 30;
constexpr int pauseMilliseconds = 350;

/// Runs the edit on what `original` holds, or with none on the desert as it is. If it throws, nothing has changed.
QStringList runEdit(Desert& desert, const Edit& edit, const Backup* original, const Progress& progress) {
    checkIn(progress, 0);
    Backup before = original != nullptr ? *original : Backup(findTool(edit.tool), desert.settings());
    if (original != nullptr)
        before.exchange(desert);
    else
        before.keepAll(desert);
    QScopeGuard takeBack([&] { before.exchange(desert); });
    QStringList notes = applyEdit(desert, edit, {progress});
    checkIn(progress, 1);
    takeBack.dismiss();
    return notes;
}

} // namespace

struct ToolSession::Preview {
    const Tool& tool;
    std::shared_ptr<Backup> backup;
    SnapshotPointer before;
    std::stop_source stop{};
    bool kept = false;
    std::atomic<bool> slow = false;
    std::atomic<bool> changed = false;
};

ToolSession::ToolSession(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::aboutToAct, this, [this] {
        if (!isPreviewing())
            return;
        accept();
        Q_EMIT reported(tr("The preview has been accepted, so the next change starts from it."));
    });
    connect(&document, &Document::aboutToUndo, this, [this] {
        if (!shownAs_.isEmpty())
            cancelPreviewRuns();
        accept();
    });
    connect(&document, &Document::abandoned, this, [this] {
        stopAllRuns();
        cancelPreviewRuns();
        accept();
    });
    connect(&document, &Document::aboutToRun, this, &ToolSession::finish);
    connect(&document, &Document::cancelled, this, &ToolSession::cancel);
    connect(&drafter_, &Drafter::drafted, this, [this](int ticket, const SnapshotPointer& draft) {
        if (ticket > std::max(shownTicket_, droppedTicket_))
            document_.showDraft(draft);
    });
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ToolSession::finish);
    slowness_.setSingleShot(true);
    connect(&slowness_, &QTimer::timeout, this, &ToolSession::showSlowness);
}

ToolSession::~ToolSession() {
    // A save may be waiting behind the runs that have been accepted.
    document_.activity().isEmpty() ? stopAllRuns() : stopRuns();
}

ToolSession::Backlog* ToolSession::firstUnstopped() {
    // One that has been stopped stays until the worker answers, which may be only after the next.
    const auto first = std::ranges::find_if(backlog_, [](const Backlog& runs) { return !runs.stop.stop_requested(); });
    return first == backlog_.end() ? nullptr : &*first;
}

void ToolSession::showSlowness() {
    const Backlog* first = firstUnstopped();
    shownAs_ = first != nullptr ? first->label : isPreviewing() && isWorking() ? preview_->tool.label : QString();
    document_.setSlowTool(shownAs_);
    if (!shownAs_.isEmpty())
        Q_EMIT document_.progressed(0);
}

void ToolSession::begin(const Edit& edit) {
    if (isPreviewing() && preview_->tool.key == edit.tool) {
        document_.setPreview(preview_->backup.get());
        return;
    }
    accept();
    Q_EMIT document_.aboutToAct();
    const Tool& tool = findTool(edit.tool);
    preview_ =
        std::make_shared<Preview>(tool, std::make_shared<Backup>(tool, document_.settings()), document_.snapshot());
    preview_->slow = tool.slow || preview_->before->map.size.samples() > mostSamplesWithoutDrafts;
    document_.setPreview(preview_->backup.get());
}

void ToolSession::end() {
    const std::shared_ptr<Preview> last = std::exchange(preview_, nullptr);
    document_.setPreview(nullptr);
    Q_EMIT ended();
}

void ToolSession::preview(const Edit& edit) {
    begin(edit);
    // A stand-in has no objects or tracks to show.
    if (!preview_->slow || preview_->tool.subject != Tool::Subject::Layers) {
        run(edit, false);
        return;
    }
    stopRuns();
    waiting_ = edit;
    document_.worker().hold();
    drafter_.request({edit, preview_->before, document_.snapshot(), document_.sun(), ++lastTicket_});
    pause_.start(pauseMilliseconds);
}

void ToolSession::finish() {
    if (const std::optional<Edit> edit = std::exchange(waiting_, std::nullopt))
        run(*edit, false);
}

void ToolSession::apply(const Edit& edit) {
    preview(edit);
    finish();
}

void ToolSession::repeat(const Edit& edit) {
    if (!isPreviewing() || preview_->tool.key != edit.tool) {
        apply(edit);
        return;
    }
    begin(edit);
    finish();
    run(edit, true);
}

void ToolSession::run(const Edit& edit, bool onResult) {
    Worker& worker = document_.worker();
    if (!std::exchange(preview_->kept, true))
        worker.postUnseen([backup = preview_->backup](Desert& desert) { backup->keepAll(desert); });
    const auto message = std::make_shared<std::optional<QString>>();
    const Progress progress =
        document_.progressUntil([stop = preview_->stop.get_token()] { return stop.stop_requested(); });
    const auto command = [=, preview = preview_](Desert& desert) {
        // With nothing kept, for want of memory, there would be no way back.
        if (preview->backup->empty())
            return;
        QElapsedTimer stopwatch;
        stopwatch.start();
        const auto timed = [&](double done) {
            preview->slow = preview->slow || stopwatch.hasExpired(slowRunMilliseconds);
            return progress(done);
        };
        try {
            *message = runEdit(desert, edit, onResult ? nullptr : preview->backup.get(), timed).join(' ');
            preview->changed = true;
        } catch (const Cancelled&) {
            message->reset();
        } catch (const std::exception& error) {
            *message = messageOf(error);
        }
    };
    worker.resume();
    worker.post(command, onResult ? nullptr : preview_.get(),
                whileAlive(this, [this, message, reshapes = preview_->tool.reshapes, shown = whenShown()] {
                    shown();
                    if (reshapes)
                        document_.readBackSettings();
                    if (*message)
                        Q_EMIT reported(**message);
                }));
    slowness_.start(Document::patienceMilliseconds);
}

Reply ToolSession::whenShown() {
    return whileAlive(this, [this, ticket = ++lastTicket_] {
        shownTicket_ = ticket;
        std::erase_if(backlog_, [&](const Backlog& runs) { return runs.ticket <= ticket; });
        if (!shownAs_.isEmpty())
            showSlowness();
        if (isWorking())
            return;
        slowness_.stop();
        document_.showDraft(nullptr);
        if (isPreviewing() && !preview_->changed)
            reset();
    });
}

void ToolSession::stopRuns() {
    waiting_.reset();
    if (backlog_.empty())
        slowness_.stop();
    if (isPreviewing())
        std::exchange(preview_->stop, {}).request_stop();
}

void ToolSession::stopAllRuns() {
    for (Backlog& runs : backlog_)
        runs.stop.request_stop();
    stopRuns();
}

void ToolSession::cancel() {
    if (shownAs_.isEmpty() || document_.work() != shownAs_)
        return;
    if (Backlog* first = firstUnstopped()) {
        first->stop.request_stop();
        showSlowness();
    } else {
        cancelPreviewRuns();
    }
}

void ToolSession::cancelPreviewRuns() {
    if (!isPreviewing() || !isWorking())
        return;
    stopRuns();
    document_.worker().resume();
    document_.worker().touchUp([](Desert&) { return Region(); }, whenShown());
    droppedTicket_ = lastTicket_;
}

void ToolSession::reset() {
    if (!isPreviewing())
        return;
    stopRuns();
    const std::shared_ptr<Backup> backup = preview_->backup;
    // The preview stood in for the run's undo step, and no step may be taken before a new one holds the sand.
    const bool playsAnew = backup->holdsSand() && document_.isPlaying();
    if (playsAnew)
        document_.setPlaying(false);
    document_.worker().resume();
    document_.worker().touchUp([backup](Desert& desert) { return backup->exchange(desert); }, whenShown());
    droppedTicket_ = lastTicket_;
    document_.readBackSettings();
    end();
    Q_EMIT reported({});
    if (playsAnew)
        document_.setPlaying(true);
}

void ToolSession::accept() {
    if (!isPreviewing())
        return;
    finish();
    if (isWorking())
        backlog_.push_back({preview_->tool.label, preview_->stop, lastTicket_});
    document_.recorder().recordEdit(preview_->tool.label, preview_->backup);
    end();
}

} // namespace khamsin
