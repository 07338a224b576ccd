#pragma once

#include "editor/document/document.h"

namespace khamsin {

/// Places, changes and removes the open desert's objects. Each change is made at once, and is an undo step.
class ObjectSession : public QObject {
    Q_OBJECT

public:
    explicit ObjectSession(Document& document, QObject* parent = nullptr) : QObject(parent), document_(document) {}

    /// With the values of the tool `object`.
    void add(const ParameterValues& values);
    /// Changes of one object are one undo step until endGesture(), unless they drop or throw it.
    void change(const Prop& prop, ParameterValues values);
    void endGesture();
    void remove(const Prop& prop);

private:
    void run(const QString& text, const Edit& edit, const QString& gesture);

    Document& document_;
    int gesture_ = 0;
    bool windIsStale_ = false;
};

} // namespace khamsin
