#include "editor/document/tool_session.h"

#include "core/support/error.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QScopeGuard>

namespace khamsin {
namespace {

constexpr int mostSamplesWithoutDrafts = 700 * 700;
constexpr int slowRunMilliseconds = 30;
constexpr int pauseMilliseconds = 350;

/// Runs the edit on what `original` holds, or with none on the desert as it is. If it throws, nothing has changed.
QStringList runEdit(Desert& desert, const Edit& edit, const Backup* original, const Progress& progress) {
    checkIn(progress, 0);
    Backup before = original != nullptr ? *original : Backup(findTool(edit.tool).writes);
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
    connect(&document, &Document::aboutToAct, this, &ToolSession::accept);
    connect(&document, &Document::aboutToRun, this, &ToolSession::finish);
    connect(&document, &Document::cancelled, this, &ToolSession::cancel);
    connect(&drafter_, &Drafter::drafted, this, [this](int ticket, const SnapshotPointer& draft) {
        if (ticket > std::max(shownTicket_, droppedTicket_))
            document_.showDraft(draft);
    });
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ToolSession::finish);
    slowness_.setSingleShot(true);
    connect(&slowness_, &QTimer::timeout, this, [this] {
        document_.setSlowTool(runningLabel_);
        Q_EMIT document_.progressed(0);
    });
}

ToolSession::~ToolSession() {
    // A save may be waiting behind the runs that have been accepted.
    if (document_.activity().isEmpty())
        stopAcceptedRuns();
    stopRuns();
}

void ToolSession::begin(const Edit& edit) {
    if (isPreviewing() && preview_->tool.key == edit.tool)
        return;
    Q_EMIT document_.aboutToAct();
    const Tool& tool = findTool(edit.tool);
    preview_.reset(new Preview{tool, std::make_shared<Backup>(tool.writes), document_.snapshot()});
    preview_->slow = tool.iterates || preview_->before->map.size.samples() > mostSamplesWithoutDrafts;
    document_.setPreview(preview_->backup.get());
}

void ToolSession::end() {
    const std::shared_ptr<Preview> ended = std::exchange(preview_, nullptr);
    document_.setPreview(nullptr);
}

void ToolSession::preview(const Edit& edit) {
    begin(edit);
    if (!preview_->slow) {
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
                [this, alive = QPointer(this), message, reshapes = preview_->tool.reshapes, shown = whenShown()] {
                    if (!alive)
                        return;
                    shown();
                    if (reshapes)
                        document_.readBackSettings();
                    if (*message)
                        Q_EMIT reported(**message);
                });
    runningLabel_ = preview_->tool.label;
    slowness_.start(Document::patienceMilliseconds);
}

std::function<void()> ToolSession::whenShown() {
    return [this, alive = QPointer(this), ticket = ++lastTicket_] {
        if (!alive)
            return;
        shownTicket_ = ticket;
        if (isWorking())
            return;
        slowness_.stop();
        acceptedRuns_.clear();
        document_.setSlowTool({});
        document_.showDraft(nullptr);
        if (isPreviewing() && !preview_->changed)
            reset();
    };
}

void ToolSession::stopRuns() {
    waiting_.reset();
    slowness_.stop();
    if (isPreviewing())
        std::exchange(preview_->stop, {}).request_stop();
}

void ToolSession::stopAcceptedRuns() {
    for (std::stop_source& runs : acceptedRuns_)
        runs.request_stop();
}

void ToolSession::cancel() {
    if (!isWorking())
        return;
    stopAcceptedRuns();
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
    document_.worker().resume();
    document_.worker().touchUp([backup](Desert& desert) { return backup->exchange(desert); }, whenShown());
    droppedTicket_ = lastTicket_;
    document_.readBackSettings();
    end();
    Q_EMIT reported({});
    // The preview stood in for this undo step.
    if (backup->holdsSand() && document_.isPlaying())
        document_.recordRun(Document::tr("Play"));
}

void ToolSession::accept() {
    if (!isPreviewing())
        return;
    finish();
    acceptedRuns_.push_back(preview_->stop);
    document_.recordEdit(preview_->tool.label, preview_->backup);
    end();
}

} // namespace khamsin
