#pragma once

#include "editor/document/document.h"
#include "editor/document/drafter.h"

#include <QTimer>

#include <deque>
#include <stop_token>

namespace khamsin {

/// A tool's live preview on the open desert, which becomes one undo step when it is accepted. Picking another tool
/// accepts it, and so does anything else that reads or changes the layers.
class ToolSession : public QObject {
    Q_OBJECT

public:
    explicit ToolSession(Document& document, QObject* parent = nullptr);
    ~ToolSession() override;

    bool isPreviewing() const { return preview_ != nullptr; }
    /// The view does not yet show the last edit in full.
    bool isWorking() const { return shownTicket_ < lastTicket_; }

    /// As apply(), for values that are still changing. Where that is slow it shows a draft, and runs the edit in full
    /// only at a pause or at finish().
    void preview(const Edit& edit);
    void finish();
    /// Runs the edit on the desert as it was when the preview began, so two do not stack.
    void apply(const Edit& edit);
    /// Runs the edit again, on the result.
    void repeat(const Edit& edit);
    /// Returns to the desert as it was when the preview began.
    void reset();
    void accept();

Q_SIGNALS:
    /// The tool's notes on its last run, or why that failed; empty when there is nothing to say.
    void reported(const QString& message);
    /// The preview has been accepted or reset.
    void ended();

private:
    struct Preview;

    /// What the worker has yet to finish of a preview that has been accepted.
    struct Backlog {
        QString label;
        std::stop_source stop;
        int ticket;
    };

    void begin(const Edit& edit);
    void end();
    void run(const Edit& edit, bool onResult);
    void stopRuns();
    void stopAllRuns();
    void cancelPreviewRuns();
    Backlog* firstUnstopped();
    void showSlowness();
    void cancel();
    /// Drops the draft once the worker has caught up with all that is posted, unless a later edit has begun.
    Reply whenShown();

    Document& document_;
    std::shared_ptr<Preview> preview_;
    std::optional<Edit> waiting_; // Drafted, but not yet run.
    std::deque<Backlog> backlog_;
    int lastTicket_ = 0;
    int shownTicket_ = 0;
    int droppedTicket_ = 0;
    QTimer pause_;
    QTimer slowness_;
    QString shownAs_; // In the status bar.
    Drafter drafter_;
};

} // namespace khamsin
