#include "editor/tools/brush_tool.h"

#include "core/painting/brush.h"
#include "core/support/unknown_name.h"
#include "editor/tools/shapes.h"
#include "editor/viewport/picking.h"

namespace khamsin {
namespace {

// A brush that is held still goes on painting, after a wait that a click is over by.
constexpr int firstRepeatMilliseconds = 300;
constexpr int repeatMilliseconds = 90;

} // namespace

BrushTool::BrushTool(ToolLink link) : link_(std::move(link)), stroke_(link_.document) {
    QObject::connect(&airbrush_, &QTimer::timeout, &stroke_, [this] {
        if (stroke_.hasCaughtUp())
            extend();
        airbrush_.start(repeatMilliseconds);
    });
}

QString BrushTool::hint() const {
    return tr("Drag on the ground to paint. Shift smooths, Ctrl inverts, and [ and ] change the size.");
}

Brush BrushTool::brushFor(Qt::KeyboardModifiers modifiers) const {
    Brush brush = brushTable().with(link_.values());
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        brush.action = BrushAction::Smooth;
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        brush.height = -brush.height;
        if (brush.action == BrushAction::Raise || brush.action == BrushAction::Lower)
            brush.action = brush.action == BrushAction::Raise ? BrushAction::Lower : BrushAction::Raise;
    }
    return brush;
}

bool BrushTool::press(const Pointer& pointer) {
    const std::optional<QVector3D> hit = link_.view.pick(pointer.pixel);
    if (!hit || !link_.document.activity().isEmpty())
        return false;
    if (link_.session.isWorking() && !link_.document.work().isEmpty()) {
        Q_EMIT link_.document.noted(tr("A tool is still running. Wait for it, or cancel it, before you paint."));
        return false;
    }
    const Brush brush = brushFor(pointer.modifiers);
    const QString action = findByKey(brushTable().parameters(), "action", {}).choices[std::size_t(brush.action)].label;
    //: An undo step. %1 is the name of a layer, and %2 that of what the brush does to it.
    stroke_.begin(brush, tr("Brush: %1, %2").arg(infoOf(brush.layer).label, action));
    stamps_ = brush.action == BrushAction::Stamp;
    ground_ = link_.view.shownSnapshot();
    point_ = *hit;
    // A pen has hardly any pressure as it lands, which is when a stamp is put down.
    pressure_ = stamps_ ? 1 : pointer.pressure;
    extend();
    if (!stamps_)
        airbrush_.start(firstRepeatMilliseconds);
    return true;
}

void BrushTool::drag(const Pointer& pointer) {
    const QVector3D hit = hitGroundOrPlane(*ground_, link_.view.rayThrough(pointer.pixel), point_.y());
    pressure_ = pointer.pressure;
    if (stamps_ || placeOf(hit) == placeOf(point_))
        return;
    point_ = hit;
    extend();
    airbrush_.start(firstRepeatMilliseconds);
}

void BrushTool::extend() {
    stroke_.extend({placeOf(point_), pressure_});
}

void BrushTool::release() {
    airbrush_.stop();
    stroke_.end();
    ground_.reset();
}

std::vector<Mark> BrushTool::marks(std::optional<QPointF> mouse) const {
    const std::optional<QVector3D> hit = ground_ ? point_ : mouse ? link_.view.pick(*mouse) : std::nullopt;
    if (!hit)
        return {};
    const Brush brush = brushFor({});
    const Point centre = placeOf(*hit);
    const double radius = brush.size / 2;
    if (brush.action != BrushAction::Stamp)
        return {{ring(centre, radius), Qt::white}, {ring(centre, radius * (1 - brush.falloff)), Qt::white, true}};
    const Point right = Point{std::cos(radians(brush.angle)), std::sin(radians(brush.angle))} * radius;
    const Point down = right.turnedRight();
    return {{polygon({centre - right - down, centre + right - down, centre + right + down, centre - right + down}),
             Qt::white}};
}

} // namespace khamsin
