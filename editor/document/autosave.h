#pragma once

#include "editor/document/side_thread.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <atomic>
#include <optional>

namespace khamsin {

class Document;

/// Unsaved work that a program which is no longer running has left behind.
struct Recovery {
    QString copy;
    QString original; ///< Empty if it was never saved.
    QDateTime time;
    std::shared_ptr<QLockFile> lock; ///< So that no other window offers it too.

    /// The newest, if there is any.
    static std::optional<Recovery> find();
    void discard() const;
};

/// Keeps a copy of unsaved work, in the background, for as long as it is unsaved and the window is open.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// It must outlive the document.
    Autosave(Document& document, QObject* parent);
    ~Autosave() override;

    /// The recovery's files stay until the document has taken it up.
    void recover(const Recovery& recovery);

private:
    void save();
    void drop();

    Document& document_;
    QString copy_;
    QLockFile lock_;
    QTimer timer_;
    bool kept_ = false;
    bool saving_ = false;
    std::atomic<int> drops_ = 0;
    SideThread thread_;
};

} // namespace khamsin
