#include "editor/panels/object_page.h"

#include "core/objects/shapes.h"
#include "core/operations/object_tools.h"
#include "core/support/unknown_name.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/parts.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace khamsin {
namespace {

ParameterValues usualValuesOf(const ShapeInfo& shape) {
    return {{"shape", shape.key},
            {"size", shape.size},
            {"density", shape.density},
            {"drag", shape.drag},
            {"deepest", noneText}};
}

/// Those of the tool's parameters that have these keys. They always hold a number where `defaults` has one.
std::vector<Parameter> parametersFor(const QStringList& keys, const ParameterValues& defaults) {
    std::vector<Parameter> parameters;
    for (const QString& key : keys) {
        Parameter& parameter = parameters.emplace_back(findByKey(findTool("object").parameters, key, {}));
        parameter.defaultValue = defaults.value(key, parameter.defaultValue);
        parameter.mayBeNone = parameter.defaultValue == noneText;
        parameter.folded = parameter.folded && key != "drop" && key != "speed" && key != "towards";
    }
    return parameters;
}

} // namespace

ObjectPage::ObjectPage(Document& document, Viewport& view)
    : document_(document), session_(document), list_(new QListWidget),
      form_(new ParameterForm(
          parametersFor({"shape", "file", "size", "turn", "lean", "density", "hold", "drag", "deepest"},
                        usualValuesOf(shapes().front())))),
      launch_(new ParameterForm(parametersFor({"drop", "speed", "towards"}, {{"drop", 10.0}, {"speed", 15.0}}))) {
    const auto place = [this](Point at) {
        ParameterValues values = form_->values();
        values["at"] = textOf(at);
        choose(0);
        session_.add(values);
    };
    mouseTool_ = std::make_unique<ObjectTool>(
        ObjectTool::Link{document, session_, view, [this] { return chosen(); }, [this](int id) { choose(id); }, place});
    list_->setObjectName("objects");
    list_->setAccessibleName(tr("All objects"));
    list_->setUniformItemSizes(true);
    list_->setFixedHeight(6 * fontMetrics().height() + 12);

    auto* content = new QWidget;
    stackUp(*content, {list_, form_, launch_})->addStretch(1);
    stackUp(*this, {scrolling(content)})->addLayout(makeButtons());

    connect(form_, &ParameterForm::edited, this, &ObjectPage::edited);
    connect(form_, &ParameterForm::finished, &session_, &ObjectSession::endGesture);
    connect(list_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr)
            choose(item->data(Qt::UserRole).toInt());
    });
    connect(&document, &Document::adopted, this, [this] { choose(0); });
    connect(&document, &Document::sceneryChanged, this, [this] {
        if (isVisible())
            showList();
        showChosen();
    });
}

QLayout* ObjectPage::makeButtons() {
    auto* grid = new QGridLayout;
    grid->setContentsMargins(10, 0, 10, 0);
    const auto add = [&](const char* name, const QString& text, const QString& help,
                         const std::function<void(const Prop&)>& act) {
        QPushButton* button = whileChosen_.emplace_back(makeButton(name, text, help, [this, act] {
            if (const Prop* prop = chosen())
                act(Prop(*prop));
        }));
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        return button;
    };
    const auto launching = [this](const char* unused) {
        return [this, unused](const Prop& prop) {
            ParameterValues values = launch_->values();
            values.remove(unused);
            session_.change(prop, values);
            session_.endGesture();
        };
    };
    add("dropObject", tr("Drop"), tr("Lifts this object, and lets it fall."), launching("speed"));
    add("throwObject", tr("Throw"), tr("Throws this object from where it lies."), launching("drop"));
    add("finishObject", tr("Done"),
        tr("Lets go of this object, so that the values are for the next one alone. (Ctrl+Enter)"),
        [this](const Prop&) { choose(0); })
        ->setShortcut(Qt::CTRL | Qt::Key_Return);
    add("deleteObject", tr("Delete"), tr("Takes this object away. (Delete)"), [this](const Prop& prop) {
        choose(0);
        session_.remove(prop);
    })->setShortcut(QKeySequence::Delete);
    return grid;
}

const Prop* ObjectPage::chosen() const {
    return findProp(document_.scenery()->props, id_);
}

void ObjectPage::choose(int id) {
    id_ = id;
    shown_.clear();
    showList();
    showChosen();
    Q_EMIT changed();
}

void ObjectPage::edited(const QString& key, const QVariant& value) {
    ParameterValues changes =
        key == "shape" ? usualValuesOf(findByKey(shapes(), value.toString(), {})) : ParameterValues{{key, value}};
    form_->setValues(changes);
    const ParameterValues values = form_->values();
    const bool ownMesh = values["shape"] == "mesh";
    if (ownMesh && (key == "shape" || key == "file")) {
        // It waits for its file.
        if (values["file"].toString().isEmpty())
            return;
        changes.insert({{"shape", "mesh"}, {"file", values["file"]}});
    }
    if (const Prop* prop = chosen())
        session_.change(*prop, changes);
}

void ObjectPage::showEvent(QShowEvent* /*event*/) {
    showList();
}

void ObjectPage::showList() {
    const ScenerySnapshot& scenery = *document_.scenery();
    const QSignalBlocker blocker(list_);
    setRowCount(*list_, int(scenery.props.size()));
    for (int row = 0; row < std::ssize(scenery.props); ++row) {
        const Prop& prop = scenery.props[row];
        QListWidgetItem* item = list_->item(row);
        // This runs at every tick, so text is made only for a row that has changed.
        const auto look = qulonglong(reinterpret_cast<std::uintptr_t>(prop.mesh.get())) + (scenery.buried[row] ? 1 : 0);
        if (item->data(Qt::UserRole).toInt() == prop.id && item->data(Qt::UserRole + 1).toULongLong() == look)
            continue;
        item->setData(Qt::UserRole, prop.id);
        item->setData(Qt::UserRole + 1, look);
        item->setText(scenery.buried[row] ? tr("%1, under the sand").arg(nameOf(prop)) : nameOf(prop));
    }
    if (const int row = chosen() != nullptr ? int(chosen() - scenery.props.data()) : -1; row != list_->currentRow())
        list_->setCurrentRow(row);
}

void ObjectPage::showChosen() {
    const Prop* prop = chosen();
    for (QPushButton* button : whileChosen_)
        button->setEnabled(prop != nullptr);
    if (prop == nullptr && shown_.isEmpty())
        return;
    ParameterValues values = prop != nullptr ? valuesOf(*prop) : ParameterValues();
    values.remove("file");
    // Only what has changed, so that a value which is being typed or dragged is left alone.
    ParameterValues changes = values;
    changes.removeIf([this](const ParameterValues::iterator& entry) { return shown_.value(entry.key()) == *entry; });
    const bool gone = prop == nullptr;
    shown_ = values;
    form_->setValues(changes);
    if (gone || !changes.isEmpty())
        Q_EMIT changed();
}

} // namespace khamsin
