#include "editor/panels/tool_page.h"

#include "core/painting/brush.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/parts.h"

#include <QBoxLayout>
#include <QLabel>

namespace khamsin {

ToolPage::ToolPage(const Tool& tool, Document& document, ToolSession& session, Viewport& view)
    : tool_(tool), session_(session), paints_(tool.key == "brush") {
    std::vector<Parameter> typed = tool.parameters;
    for (const Parameter& parameter : tool.parameters)
        if (parameter.kind == Parameter::Kind::Points && !paints_)
            drawn_[parameter.key] = noneText;
    std::erase_if(typed, [](const Parameter& parameter) { return parameter.kind == Parameter::Kind::Points; });
    form_ = new ParameterForm(typed);
    connect(form_, &ParameterForm::edited, this, &ToolPage::edited);
    connect(form_, &ParameterForm::finished, &session, &ToolSession::finish);
    // The one that was placed is now part of the ground, or gone.
    if (std::ranges::count(typed, "at", &Parameter::key) > 0)
        connect(&session, &ToolSession::ended, this, [this] { setValues({{"at", textOf(std::nullopt)}}); });
    const auto change = [this](const ParameterValues& values) {
        form_->setValues(values);
        for (const QString& key : drawn_.keys())
            drawn_[key] = values.value(key, drawn_[key]);
        edited({});
    };
    connect(&session, &ToolSession::ended, this, [this] {
        std::ranges::fill(drawn_, noneText);
        Q_EMIT changed();
    });
    mouseTool_ = makeMouseTool(
        tool, {document, session, view, [this] { return edit().values; }, change, [&session] { session.finish(); }});

    QLabel* title = makeHeading(tool.label);
    auto* help = new QLabel(tool.help);
    help->setWordWrap(true);
    if (paints_)
        connect(this, &HandPage::changed, help,
                [this, help] { help->setText(infoOf(brushTable().with(edit().values).layer).help); });
    help->setForegroundRole(QPalette::PlaceholderText);
    auto* top = static_cast<QBoxLayout*>(form_->layout());
    top->insertWidget(0, title);
    top->insertWidget(1, help);
    stackUp(*this, {scrolling(form_)});
}

Edit ToolPage::edit() const {
    ParameterValues values = form_->values();
    values.insert(drawn_);
    return {tool_.key, values};
}

void ToolPage::setValues(const ParameterValues& values) {
    form_->setValues(values);
    Q_EMIT changed();
}

void ToolPage::edited(const QString& key) {
    // Changing how many are scattered, say, gives up the single one that was placed.
    for (const Parameter& parameter : tool_.parameters)
        if (parameter.key == key && !parameter.neededKey.isEmpty() &&
            !parameter.neededValues.contains(form_->values()[parameter.neededKey].toString()))
            form_->setValues({{parameter.neededKey, parameter.neededValues.first()}});
    const bool hasItsLine =
        std::ranges::all_of(drawn_, [](const QVariant& line) { return pathFrom(line.toString()).size() > 1; });
    if (!hasItsLine)
        session_.reset();
    else if (!paints_ && (session_.isPreviewing() || !mouseTool_ || !mouseTool_->showsResult()))
        session_.preview(edit());
    Q_EMIT changed();
}

void ToolPage::suit(const Snapshot& snapshot) {
    if (tool_.suggest == nullptr)
        return;
    const MapGeometry map{snapshot.map.size, snapshot.map.cell};
    const bool newMap = std::exchange(suited_, map) != map;
    const ParameterValues before = std::exchange(suggested_, tool_.suggest(snapshot.map, snapshot.heights));
    ParameterValues values = form_->values();
    for (const QString& key : suggested_.keys())
        if (newMap || values[key] == before[key])
            values[key] = suggested_[key];
    setValues(values);
}

} // namespace khamsin
