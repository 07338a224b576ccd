#include "editor/panels/path_page.h"

#include "core/desert/earthwork_table.h"
#include "core/support/unknown_name.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace khamsin {

PathPage::PathPage(Document& document, ToolSession& tools, Viewport& view)
    : session_(document), title_(makeHeading({})), readout_(makeNote("pathReadout")), list_(new QListWidget) {
    const auto values = [this] {
        const Earthwork path = chosen();
        return typeOf(path.kind).table.valuesOf(path);
    };
    mouseTool_ = std::make_unique<PathTool>(
        ToolLink{document, tools, view, values, [this](const ParameterValues& changes) { change(changes); },
                 [this] { session_.endGesture(); }},
        PathTool::Choosing{session_, [this] { return chosen(); }, [this](const QString& name) { choose(name); }});

    auto* content = new QWidget;
    // The list is first, so that it stays under the mouse when another path is chosen.
    QVBoxLayout* column = stackUp(*content, {list_, title_});
    list_->setFixedHeight(6 * fontMetrics().height() + 12);
    for (const EarthworkType& type : earthworkTypes()) {
        std::vector<Parameter> typed = type.parameters();
        std::erase_if(typed, [](const Parameter& parameter) { return !parameter.isNumber(); });
        ParameterForm* form = forms_.emplace_back(new ParameterForm(typed));
        connect(form, &ParameterForm::edited, this,
                [this](const QString& key, const QVariant& value) { change({{key, value}}); });
        connect(form, &ParameterForm::finished, &session_, &PathSession::endGesture);
        column->addWidget(form);
    }
    column->addWidget(readout_);
    column->addLayout(makeButtons());
    column->addStretch(1);
    list_->setObjectName("paths");
    list_->setAccessibleName(tr("All paths"));
    list_->setToolTip(tr("Choose a path to change it. Double-click to rename it."));
    stackUp(*this, {scrolling(content)});

    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && row < std::ssize(session_.paths()))
            choose(session_.paths()[row].name);
    });
    connect(list_, &QListWidget::itemChanged, this, [this, &document](const QListWidgetItem* item) {
        const QString name = item->text().simplified();
        if (!name.isEmpty() && session_.find(name) == nullptr)
            session_.rename(std::exchange(name_, name), name);
        else if (!name.isEmpty() && name != name_)
            Q_EMIT document.noted(tr("There is already a path named \"%1\".").arg(name));
        showPaths();
    });
    connect(&session_, &PathSession::changed, this, &PathPage::showPaths);
    connect(&document, &Document::adopted, this, [this] { startNew(chosen().kind); });
}

QLayout* PathPage::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, const QString& help, const QKeySequence& key,
                         const std::function<void()>& act) {
        const QString tip = QString("%1 (%2)").arg(help, key.toString(QKeySequence::NativeText));
        QPushButton* button = whileChosen_.emplace_back(makeButton(name, text, tip, act));
        button->setShortcut(key);
        row->addWidget(button);
    };
    add("finishPath", tr("Done"), tr("Lets go of this path, so that the next click starts or chooses another."),
        Qt::CTRL | Qt::Key_Return, [this] { startNew(chosen().kind); });
    add("deletePath", tr("Delete"), tr("Removes this path, and brings back the ground that was under it."),
        QKeySequence::Delete, [this] {
            const QString name = name_;
            startNew(chosen().kind);
            session_.remove(name);
        });
    return row;
}

Earthwork PathPage::chosen() const {
    const Earthwork* path = session_.find(name_);
    return path != nullptr ? *path : draft_;
}

Edit PathPage::edit() const {
    return {typeOf(chosen().kind).key, {}};
}

void PathPage::takeUp(const Edit& choice) {
    startNew(findByKey(earthworkTypes(), choice.tool, {}).kind);
}

void PathPage::startNew(EarthworkKind kind) {
    // Another of the same kind is likely to be wanted with the same values.
    draft_ = chosen().kind == kind ? chosen() : typeOf(kind).usual;
    draft_.name.clear();
    draft_.points.clear();
    draft_.level.reset();
    choose({});
}

void PathPage::choose(const QString& name) {
    name_ = name;
    draft_.points.clear();
    session_.endGesture();
    showPaths();
}

void PathPage::change(const ParameterValues& values) {
    const EarthworkType& type = typeOf(chosen().kind);
    const Earthwork path = type.table.with(values, chosen());
    const bool whole = path.points.size() >= (path.kind == EarthworkKind::Pad ? 1U : 2U);
    if (session_.find(name_) != nullptr) {
        if (whole)
            session_.place(path.kind, name_, values);
        return;
    }
    draft_ = path;
    if (whole) {
        draft_.points.clear();
        name_ = freshName(path.kind, session_.paths());
        session_.place(path.kind, name_, type.table.valuesOf(path));
    }
    showPaths();
}

void PathPage::showPaths() {
    const Earthworks& paths = session_.paths();
    const Earthwork path = chosen();
    const bool exists = session_.find(name_) != nullptr;
    const QSignalBlocker blocker(list_);
    setRowCount(*list_, int(paths.size()));
    for (int row = 0; row < std::ssize(paths); ++row) {
        QListWidgetItem* item = list_->item(row);
        item->setText(paths[row].name);
        item->setIcon(themeIcon("tools/" + typeOf(paths[row].kind).key));
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    list_->setCurrentRow(exists ? int(session_.find(name_) - paths.data()) : -1);

    const EarthworkType& type = typeOf(path.kind);
    title_->setText(QString("<b>%1</b>").arg((exists ? path.name : tr("To draw: %1").arg(type.label)).toHtmlEscaped()));
    for (std::size_t kind = 0; kind < forms_.size(); ++kind)
        forms_[kind]->setVisible(EarthworkKind(kind) == path.kind);
    forms_[std::size_t(path.kind)]->setValues(type.table.valuesOf(path));
    readout_->setText(exists ? session_.readout(name_) : type.help);
    for (QPushButton* button : whileChosen_)
        button->setEnabled(exists);
    Q_EMIT changed();
}

} // namespace khamsin
