#include "editor/document/document.h"

#include "core/desert/settings_table.h"
#include "core/simulation/mature.h"
#include "core/support/memory.h"
#include "core/support/unknown_name.h"

#include <QScopeGuard>
#include <QThreadPool>
#include <QTimer>

namespace khamsin {
namespace {

const std::vector<Layer> blownLayers(evolvingLayers.begin(), evolvingLayers.end());

void setOne(Desert& desert, const QString& key, const QVariant& value) {
    desert.setSettings(settingsTable().with({{key, value}}, desert.settings()));
}

} // namespace

Document::Document(UndoBudget budget) : recorder_(worker_, history_, budget) {
    connect(&worker_, &Worker::published, this, &Document::receiveSnapshot);
    connect(&worker_, &Worker::sceneryPublished, this, [this] {
        if (SceneryPointer newest = worker_.takeScenery()) {
            scenery_ = std::move(newest);
            Q_EMIT sceneryChanged();
        }
    });
    connect(&worker_, &Worker::failed, this, &Document::failed);
    connect(&worker_, &Worker::hurried, this, [this](int ticket) {
        if (ticket == fastForwardTicket_)
            endFastForward();
    });
    connect(&worker_, &Worker::stalled, this, [this] {
        endFastForward();
        if (playing_)
            play(false);
    });
    connect(&recorder_, &Recorder::aboutToTurn, this, [this](const Backup& backup) {
        if (backup.holdsSettings())
            doubtSettings();
        if (backup.holdsSand())
            play(false);
    });
    connect(&recorder_, &Recorder::turned, this, &Document::readBackSettings);
    connect(&recorder_, &Recorder::forgot, this,
            [this] { Q_EMIT noted(tr("There is no more room for undo, so the oldest steps have become permanent.")); });
    connect(&history_, &History::changed, this, &Document::noteChange);
    limitIdleHeaps();
    // Not after every act, since the next would have to fault the same pages in again.
    auto* tidying = new QTimer(this);
    tidying->callOnTimeout(this, [] { QThreadPool::globalInstance()->start(returnFreedMemory); });
    tidying->start(std::chrono::seconds(10));
}

Document::~Document() {
    history_.disconnect(this);
    cancelled_ = true;
}

void Document::receiveSnapshot() {
    auto [newest, follows] = worker_.takeNewest();
    // Until a desert is adopted, the worker has only a stand-in.
    if (!newest || !adopted_)
        return;
    snapshot_ = std::move(newest);
    if (!draft_)
        Q_EMIT snapshotChanged(follows);
    if (fastForwardSteps_ > 0 && worker_.stepsLeft() > 0)
        Q_EMIT progressed(1 - double(worker_.stepsLeft()) / double(fastForwardSteps_));
}

void Document::showDraft(SnapshotPointer draft) {
    std::swap(draft_, draft);
    if (draft_ != draft)
        Q_EMIT snapshotChanged(std::numeric_limits<std::int64_t>::max());
}

void Document::setSun(const Sun& sun) {
    sun_ = sun;
    worker_.setSun(sun);
}

void Document::setSlowTool(const QString& label) {
    if (std::exchange(slowTool_, label) != label)
        Q_EMIT stateChanged();
}

void Document::setActivity(const QString& activity) {
    activity_ = activity;
    Q_EMIT stateChanged();
}

void Document::start(const QString& activity, Job job) {
    Q_EMIT aboutToAct();
    cancelled_ = false;
    markedSinceStart_ = false;
    setActivity(activity);
    worker_.post([this, job = std::move(job)](Desert& desert) {
        const Reply finish =
            replyOrFailure([&] { return job(desert); }, [this](const QString& message) { Q_EMIT failed(message); });
        worker_.reply([this, finish] {
            setActivity({});
            if (finish)
                finish();
        });
    });
}

Progress Document::progressUntil(std::function<bool()> stopped) {
    const auto report = [this](double done) {
        worker_.reply([this, done] {
            if (!work().isEmpty())
                Q_EMIT progressed(done);
        });
    };
    return sparseProgress(report, std::move(stopped));
}

Progress Document::cancellableProgress() {
    return progressUntil([this] { return cancelled_.load(); });
}

void Document::setExports(const std::vector<ParameterValues>& exports) {
    if (std::exchange(exports_, exports) == exports)
        return;
    touched_ = true;
    worker_.postUnseen([exports](Desert& desert) { desert.exports = exports; });
    Q_EMIT stateChanged();
}

void Document::setView(const QVariantMap& view, bool worthSaving) {
    if (std::exchange(view_, view) == view)
        return;
    worker_.postUnseen([view](Desert& desert) { desert.view = view; });
    if (worthSaving)
        markModified();
}

void Document::markModified() {
    touched_ = markedSinceStart_ = true;
    Q_EMIT stateChanged();
}

void Document::withCopy(SideThread& thread, const std::function<Reply(const Desert&)>& use,
                        const FailureHandler& fail) {
    worker_.postUnseen([=, &thread](Desert& desert) {
        const auto handOver = [&] {
            thread.start([use, copy = std::make_shared<Desert>(desert)] { return use(*copy); }, fail);
            return Reply();
        };
        thread.reply(replyOrFailure(handOver, fail));
    });
}

void Document::doubtSettings() {
    settingsInDoubt_ = true;
    ++settingEdits_;
}

std::shared_ptr<Backup> Document::backupOf(std::vector<Layer> layers, Settings settings) const {
    // So that it holds the rock, in case that does wear.
    if (settingsInDoubt_)
        settings.sand.abrasion = 1;
    return std::make_shared<Backup>(std::move(layers), settings);
}

void Document::edit(const QString& text, std::vector<Layer> layers, std::function<bool(Desert&)> change) {
    edit(text, backupOf(std::move(layers), settings_), std::move(change));
}

void Document::editAll(const QString& text, std::function<bool(Desert&)> change) {
    const auto backup = std::make_shared<Backup>(allLayers(), settings_);
    backup->keepSettingsToo();
    play(false);
    doubtSettings();
    edit(text, backup, std::move(change));
}

void Document::edit(const QString& text, const std::shared_ptr<Backup>& backup, std::function<bool(Desert&)> change) {
    const auto attempt = [=, this, change = std::move(change)](Desert& desert) -> Reply {
        backup->keepAll(desert);
        QScopeGuard takeBack([&] {
            backup->exchange(desert);
            backup->clear();
        });
        if (!change(desert))
            return {};
        takeBack.dismiss();
        return [this] { readBackSettings(); };
    };
    Q_EMIT aboutToAct();
    // Recorded now, since a slider that is moved meanwhile reaches the desert after it.
    start(text, [this, attempt, settle = recorder_.recordComingEdit(text, backup)](Desert& desert) {
        Reply outcome =
            replyOrFailure([&] { return attempt(desert); }, [this](const QString& message) { Q_EMIT failed(message); });
        settle(desert);
        return outcome;
    });
}

void Document::setPreview(const Backup* backup) {
    preview_ = backup;
    previewIndex_ = history_.index();
    noteChange();
}

void Document::noteChange() {
    // Blowing sand answers to the change, and taking the change back does not take that back.
    touched_ = touched_ || playing_ || fastForwardSteps_ > 0;
    Q_EMIT stateChanged();
}

void Document::recordRun(const QString& text, const Settings& settings) {
    Q_EMIT aboutToRun();
    // The step will hold the rock, which must then not be a preview's.
    if (settingsInDoubt_)
        Q_EMIT aboutToAct();
    touched_ = true;
    // A preview of sand already holds what there was before.
    if (isPreviewing() && preview_->holdsSand())
        return;
    const auto backup = backupOf(blownLayers, settings);
    worker_.postUnseen([backup](Desert& desert) { backup->keepAll(desert); });
    recorder_.recordEdit(text, backup);
}

void Document::undo() {
    if (isPreviewing() && !previewIsLast()) {
        history_.setIndex(history_.index() - 1);
        return;
    }
    Q_EMIT aboutToUndo();
    Q_EMIT aboutToAct();
    history_.setIndex(history_.index() - 1);
}

void Document::redo() {
    goTo(history_.index() + 1);
}

void Document::goTo(int index) {
    if (index <= history_.index())
        Q_EMIT aboutToUndo();
    Q_EMIT aboutToAct();
    history_.setIndex(index);
}

void Document::showSetting(const QString& key, const QVariant& value) {
    settings_ = settingsTable().with({{key, value}}, settings_);
    ++settingEdits_;
}

void Document::readBackSettings() {
    worker_.ask(this, [this, edits = settingEdits_](Desert& desert) {
        return [this, edits, settings = desert.settings()] {
            if (edits != settingEdits_) {
                readBackSettings();
                return;
            }
            settingsInDoubt_ = false;
            if (std::exchange(settings_, settings) != settings)
                Q_EMIT settingsChanged();
        };
    });
}

void Document::setSetting(const QString& key, const QVariant& value) {
    const Settings changed = settingsTable().with({{key, value}}, settings_);
    if (changed == settings_)
        return;
    // A preview was made for the edges as they were, and no undo step holds the rock until it can wear.
    const bool startsToWear = changed.sand.abrasion > 0 && settings_.sand.abrasion == 0;
    if (key == "map.edges" || startsToWear)
        Q_EMIT aboutToAct();
    if (startsToWear && (playing_ || fastForwardSteps_ > 0))
        recordRun(tr("Play"), changed);
    const Parameter& parameter = findByKey(settingsTable().parameters(), key, {});
    const QString gesture = key + QString::number(gesture_);
    const QVariant shown = settingsTable().valuesOf(settings_)[key];
    // What is shown lags behind a job or an undo that changes settings, so only the worker knows what is replaced.
    const auto replaced = std::make_shared<QVariant>(shown);
    if (!history_.continues(gesture))
        worker_.postUnseen([=](Desert& desert) { *replaced = settingsTable().valuesOf(desert.settings())[key]; });
    showSetting(key, value);
    worker_.post([=](Desert& desert) { setOne(desert, key, value); }, &parameter);
    Q_EMIT settingsChanged();
    const auto restoring = [this, key](const QVariant& expected, const std::shared_ptr<const QVariant>& restored) {
        return [=, this] {
            // The steps that are left to redo or undo hold rock that has not worn.
            if (settings_.sand.abrasion == 0 && settingsTable().with({{key, expected}}, settings_).sand.abrasion > 0)
                play(false);
            showSetting(key, expected);
            recorder_.restore([=](Desert& desert) { setOne(desert, key, *restored); });
            readBackSettings();
            Q_EMIT settingsChanged();
        };
    };
    history_.record({tr("Change %1").arg(parameter.label), restoring(shown, replaced),
                     restoring(value, std::make_shared<QVariant>(value)), gesture});
}

void Document::play(bool playing) {
    playing_ = playing;
    worker_.setPlaying(playing);
    Q_EMIT stateChanged();
}

void Document::setPlaying(bool playing) {
    if (playing)
        recordRun(tr("Play"), settings_);
    // Pausing a preset that nobody has touched leaves nothing to lose.
    touched_ = touched_ || !path_.isEmpty();
    play(playing);
}

void Document::step() {
    play(false);
    Q_EMIT aboutToRun();
    if (history_.text(history_.index() - 1) != tr("Steps") || history_.index() < history_.count() || history_.isClean())
        recordRun(tr("Steps"), settings_);
    worker_.step();
}

void Document::fastForward(std::int64_t steps) {
    Q_EMIT aboutToAct();
    recordRun(tr("Fast-forward"), settings_);
    fastForwardSteps_ = steps;
    worker_.hurry(steps, ++fastForwardTicket_);
    setActivity(tr("Fast-forwarding"));
    Q_EMIT progressed(0);
}

void Document::endFastForward() {
    if (std::exchange(fastForwardSteps_, 0) > 0)
        setActivity({});
}

void Document::cancel() {
    if (slowTool_.isEmpty())
        cancelActivity();
    else
        Q_EMIT cancelled();
}

void Document::cancelActivity() {
    cancelled_ = true;
    if (fastForwardSteps_ > 0)
        worker_.hurry(0, fastForwardTicket_);
    endFastForward();
}

void Document::growDunes() {
    edit(tr("Grow dunes"), blownLayers,
         [this](Desert& desert) { return khamsin::growDunes(desert, cancellableProgress()); });
}

void Document::resetSand() {
    edit(tr("Reset the sand"), blownLayers, [](Desert& desert) {
        desert.resetSand();
        return true;
    });
}

} // namespace khamsin
