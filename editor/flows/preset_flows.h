#pragma once

#include "editor/document/side_thread.h"

class QMenu;
class QWidget;

namespace khamsin {

class Document;
class FileFlows;
struct Preset;

/// Starts from a preset, and saves and deletes the user's own.
class PresetFlows : public QObject {
    Q_OBJECT

public:
    /// A preset's picture is taken of `view`.
    PresetFlows(Document& document, FileFlows& files, QWidget& view, QWidget* window);

    void start(const QString& key);
    void askToSave();
    void askToDelete(const QString& key);
    /// Lists the user's own, each to be deleted when it is chosen.
    void fillWithOwn(QMenu* menu);
    bool isSaving() const { return saving_ > 0; }

Q_SIGNALS:
    /// One of the user's own has been deleted, or the saving of one has ended.
    void changed();

private:
    void whenSafeToSave(const QString& name);
    void save(const Preset& preset);
    /// Reports whatever it throws.
    void attempt(const std::function<void()>& act);

    Document& document_;
    FileFlows& files_;
    QWidget& view_;
    QWidget* window_;
    int saving_ = 0;
    SideThread thread_;
};

} // namespace khamsin
