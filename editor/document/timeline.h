#pragma once

#include "core/desert/milestone.h"
#include "editor/document/document.h"

namespace khamsin {

/// The open desert's snapshots, as the GUI thread sees and changes them. They stand apart from undo, so that no undo
/// loses one.
class Timeline : public QObject {
    Q_OBJECT

public:
    explicit Timeline(Document& document, QObject* parent = nullptr);

    const Milestones& milestones() const { return milestones_; }

    void take(const QByteArray& picture);
    void rename(const std::shared_ptr<const Milestone>& milestone, const QString& name);
    void remove(const std::shared_ptr<const Milestone>& milestone);
    /// As one undo step.
    void goBackTo(const std::shared_ptr<const Milestone>& milestone);

Q_SIGNALS:
    void changed();

private:
    void change(const Worker::Command& make);
    void readBack();

    Document& document_;
    Milestones milestones_;
};

} // namespace khamsin
