#pragma once

#include "core/desert/milestone.h"
#include "editor/document/document.h"

namespace khamsin {

/// Shows two states of the desert in the view, one west of a line and the other east of it. It changes nothing, and
/// ends as soon as anything else does.
class Comparison : public QObject {
    Q_OBJECT

public:
    explicit Comparison(Document& document, QObject* parent = nullptr);
    ~Comparison() override;

    bool isOn() const { return sides_ != nullptr; }
    /// With no `east`, that side is the desert as it is now.
    void begin(const std::shared_ptr<const Milestone>& west, const std::shared_ptr<const Milestone>& east);
    /// The share of the map's width that the west side has.
    void setWipe(double share);
    void end();

Q_SIGNALS:
    /// In metres: the most that the east side's ground lies above the west side's, and below it.
    void measured(double higher, double lower);
    void ended();

private:
    struct Sides;

    /// On the thread.
    Reply prepare(const std::shared_ptr<Sides>& sides, const Milestone& west, const Milestone& east,
                  const Snapshot& like);

    Document& document_;
    std::shared_ptr<Sides> sides_;
    double wipe_ = 0.5;
    bool ready_ = false;
    SideThread thread_;
};

} // namespace khamsin
