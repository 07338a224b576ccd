#include "editor/panels/ruler_page.h"

#include "core/support/angles.h"
#include "editor/panels/section_plot.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/parts.h"

#include <QBoxLayout>
#include <QLabel>

namespace khamsin {

RulerPage::RulerPage(Document& document, ToolSession& tools, Viewport& view)
    : document_(document), readout_(makeNote("rulerReadout")), plot_(new SectionPlot(&view)) {
    std::vector ends{textParameter(Parameter::Kind::Place, "from", tr("From"), tr("Where the ruler starts.")),
                     textParameter(Parameter::Kind::Place, "to", tr("To"), tr("Where the ruler ends."))};
    for (Parameter& end : ends)
        end.defaultValue = noneText;
    form_ = new ParameterForm(ends);
    const auto change = [this](const ParameterValues& values) {
        form_->setValues(values);
        measure();
    };
    mouseTool_ =
        std::make_unique<RulerTool>(ToolLink{document, tools, view, [this] { return form_->values(); }, change, [] {}});
    auto* content = new QWidget;
    stackUp(*content, {makeHeading(tr("Ruler")), form_, readout_})->addStretch(1);
    stackUp(*this, {scrolling(content)});
    connect(form_, &ParameterForm::edited, this, &RulerPage::measure);
    connect(&document, &Document::snapshotChanged, this, [this] {
        if (inHand_)
            measure();
    });
}

void RulerPage::setInHand(bool inHand) {
    inHand_ = inHand;
    measure();
}

void RulerPage::measure() {
    const std::optional<Point> from = pointFrom(form_->values()["from"].toString());
    const std::optional<Point> to = pointFrom(form_->values()["to"].toString());
    const bool drawn = from && to && from != to && document_.snapshot();
    if (plot_ != nullptr)
        plot_->setVisible(drawn && inHand_);
    readout_->clear();
    Q_EMIT changed();
    if (!drawn || plot_ == nullptr)
        return;
    const Section section = sectionOf(*document_.snapshot(), *from, *to);
    const double step = section.length / double(section.surface.size() - 1);
    double overGround = 0;
    double steepest = 0;
    for (std::size_t i = 1; i < section.surface.size(); ++i) {
        const double rise = section.surface[i] - section.surface[i - 1];
        overGround += std::hypot(step, rise);
        steepest = std::max(steepest, std::abs(rise) / step);
    }
    const Point way = *to - *from;
    const auto line = [](const QString& text, double value) { return text.arg(value, 0, 'f', 1); };
    readout_->setText(QStringList{
        line(tr("Distance: %L1 m"), section.length), line(tr("Over the ground: %L1 m"), overGround),
        line(tr("Rise from end to end: %L1 m"), section.surface.back() - section.surface.front()),
        line(tr("Lowest to highest: %L1 m"), std::ranges::max(section.surface) - std::ranges::min(section.surface)),
        line(tr("Steepest slope: %L1°"), degrees(std::atan(steepest))),
        line(tr("Bearing: %L1°"), std::fmod(degrees(std::atan2(way.east, -way.south)) + 360, 360))}
                          .join('\n'));
    plot_->setSection(section);
}

} // namespace khamsin
