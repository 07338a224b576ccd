#pragma once

#include "editor/document/document.h"

namespace khamsin {

/// The open desert's paths, as the GUI thread sees and changes them. Each change is made at once, and is an undo step.
class PathSession : public QObject {
    Q_OBJECT

public:
    explicit PathSession(Document& document, QObject* parent = nullptr);

    const Earthworks& paths() const { return paths_; }
    /// Null if there is none of that name.
    const Earthwork* find(const QString& name) const;
    /// Its length, grade and so on; empty until the worker has measured it.
    QString readout(const QString& name) const { return readouts_.value(name); }

    /// Adds the path, or changes the one of its name. Changes of one path are one undo step until endGesture(). Throws
    /// UsageError for a bad value.
    void place(EarthworkKind kind, const QString& name, const ParameterValues& values);
    void endGesture() { ++gesture_; }
    /// Does nothing if `to` is empty or taken.
    void rename(const QString& from, const QString& to);
    void remove(const QString& name);

Q_SIGNALS:
    void changed();

private:
    /// `near` is where the ground is most likely to change.
    void change(const QString& text, const QString& gesture, Point near, const std::function<void(Desert&)>& make);
    void readBack();

    Document& document_;
    Earthworks paths_;
    QHash<QString, QString> readouts_;
    int gesture_ = 0;
    int lastRequest_ = 0;
};

} // namespace khamsin
