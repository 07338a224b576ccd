#include "editor/panels/tool_panel.h"

#include "core/desert/earthwork_table.h"
#include "core/painting/brush.h"
#include "core/settings/number_text.h"
#include "core/support/unknown_name.h"
#include "editor/panels/object_page.h"
#include "editor/panels/path_page.h"
#include "editor/panels/ruler_page.h"
#include "editor/widgets/parts.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace khamsin {
namespace {

/// The view draws it without a tint.
bool showsItself(Layer layer) {
    return infoOf(layer).inMetres() || evolves(layer) || layer == Layer::Springs;
}

} // namespace

ToolPanel::ToolPanel(Document& document, Viewport& view, QWidget* parent)
    : QWidget(parent), document_(document), view_(view), session_(document), stack_(new QStackedWidget),
      report_(makeNote("toolReport")), hint_(makeNote("toolHint")) {
    auto* none = new QLabel(tr("Pick a brush or a tool on the left."));
    none->setAlignment(Qt::AlignCenter);
    none->setForegroundRole(QPalette::PlaceholderText);
    stack_->addWidget(none);
    report_->setForegroundRole(QPalette::Link);
    report_->hide();
    for (QLabel* note : {report_, hint_})
        note->setContentsMargins(10, 0, 10, 2);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    buttons_ = makeButtons();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{stack_, report_, hint_, buttons_})
        column->addWidget(part, part == stack_ ? 1 : 0);

    connect(&document, &Document::stateChanged, this, &ToolPanel::showState);
    connect(&document, &Document::stateChanged, this, &ToolPanel::suitMap);
    connect(&document, &Document::snapshotChanged, this, &ToolPanel::suitMap);
    connect(&session_, &ToolSession::reported, this, [this](const QString& message) {
        report_->setText(message);
        report_->setVisible(!message.isEmpty());
        if (!message.isEmpty() && !isVisible())
            Q_EMIT document_.noted(message);
    });
    connect(this, &ToolPanel::changed, this, &ToolPanel::showState);
}

ToolPanel::~ToolPanel() {
    document_.disconnect(this);
    // The pages use the session as they lose the focus.
    delete stack_;
}

QWidget* ToolPanel::makeButtons() {
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setContentsMargins(10, 0, 10, 0);
    const auto add = [&](const char* name, const QString& text, const QString& help, const std::function<void()>& act) {
        QPushButton* button = makeButton(name, text, help, act);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        return button;
    };
    add("applyTool", tr("Apply"), tr("Preview these values on the desert as it was before this tool."),
        [this] { session_.apply(inHand()); });
    whilePreviewing_ = {add("repeatTool", tr("Repeat"), tr("Run the tool again, on the result."),
                            [this] { session_.repeat(inHand()); }),
                        add("resetTool", tr("Reset"), tr("Drop the preview."), [this] { session_.reset(); }),
                        add("acceptTool", tr("Accept"), tr("Keep the preview, as one undo step. (Ctrl+Enter)"),
                            [this] { session_.accept(); })};
    whilePreviewing_.back()->setShortcut(tr("Ctrl+Return"));
    return buttons;
}

HandPage* ToolPanel::pageFor(const QString& tool) {
    if (tool.isEmpty())
        return nullptr;
    const bool path = std::ranges::count(earthworkTypes(), tool, &EarthworkType::key) > 0;
    HandPage*& page = pages_[path ? "paths" : tool];
    if (page != nullptr)
        return page;
    if (path)
        page = new PathPage(document_, session_, view_);
    else if (tool == "object")
        page = new ObjectPage(document_, view_);
    else if (tool == "ruler")
        page = new RulerPage(document_, session_, view_);
    else
        page = new ToolPage(findTool(tool), document_, session_, view_);
    stack_->addWidget(page);
    connect(page, &HandPage::changed, this, &ToolPanel::changed);
    return page;
}

void ToolPanel::pick(const Edit& choice) {
    if (HandPage* next = pageFor(choice.tool); next != inHand_) {
        session_.accept();
        report_->hide();
        if (auto* ruler = qobject_cast<RulerPage*>(inHand_))
            ruler->setInHand(false);
        inHand_ = next;
        page_ = qobject_cast<ToolPage*>(next);
        // Or the next page's first field would get the focus, and with it the view's keys.
        if (stack_->isAncestorOf(QApplication::focusWidget()))
            view_.setFocus();
        stack_->setCurrentWidget(next != nullptr ? next : stack_->widget(0));
        view_.setTool(next != nullptr ? next->mouseTool() : nullptr);
        if (page_ != nullptr && document_.snapshot())
            page_->suit(*document_.snapshot());
    }
    if (inHand_ != nullptr)
        inHand_->takeUp(choice);
    Q_EMIT changed();
}

void ToolPanel::resizeBrush(double factor) {
    if (page_ == nullptr || !page_->paints())
        return;
    const Parameter& size = findByKey(page_->tool().parameters, "size", {});
    const double wanted = roundedTo(3, factor * inHand().values[size.key].toDouble());
    page_->setValues({{size.key, std::clamp(wanted, size.min, size.max)}});
}

void ToolPanel::suitMap() {
    const SnapshotPointer& snapshot = document_.snapshot();
    const auto uses = [&](Layer layer) { return snapshot && snapshot->factors.contains(layer); };
    if (masked_ != uses(Layer::Mask) || frozen_ != uses(Layer::Freeze)) {
        masked_ = uses(Layer::Mask);
        frozen_ = uses(Layer::Freeze);
        showState();
    }
    if (page_ != nullptr && snapshot && !session_.isPreviewing() && !session_.isWorking() &&
        std::exchange(map_, snapshot->map) != snapshot->map)
        page_->suit(*snapshot);
}

void ToolPanel::showState() {
    const bool paints = page_ != nullptr && page_->paints();
    const bool previews = page_ != nullptr && !paints;
    setEnabled(document_.activity().isEmpty());
    buttons_->setVisible(previews);
    for (QPushButton* button : whilePreviewing_)
        button->setEnabled(session_.isPreviewing());

    const Layer painted = paints ? brushTable().with(inHand().values).layer : Layer::Bedrock;
    const bool obeysMask =
        page_ != nullptr && !page_->tool().reshapes && page_->tool().subject != Tool::Subject::Tracks;
    const bool drawsADune = inHand().tool == "dune";
    view_.setTinted(!showsItself(painted) ? painted
                    : obeysMask           ? std::optional(masked_ || drawsADune ? Layer::Mask : Layer::Freeze)
                                          : std::nullopt);

    QStringList hints;
    if (inHand_ != nullptr && inHand_->mouseTool() != nullptr)
        hints << inHand_->mouseTool()->hint();
    else if (previews && !session_.isPreviewing())
        hints << tr("Change a value, or press Apply, to see a preview.");
    if (obeysMask && masked_)
        hints << tr("The mask protects the blue ground, until it is cleared with the Mask tool.");
    if (obeysMask && frozen_ && painted != Layer::Freeze && !session_.isPreviewing())
        hints << tr("Frozen ground stays as it is, until the Freeze brush thaws it with Ctrl.");
    if (session_.isPreviewing())
        hints << tr("This is a preview. Accept keeps it, and Reset drops it.");
    hint_->setText(hints.join('\n'));
    view_.updateMarks();
}

} // namespace khamsin
