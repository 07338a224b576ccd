#include "editor/widgets/parameter_editor.h"

#include "core/support/error.h"
#include "editor/widgets/bearing_dial.h"
#include "editor/widgets/curve_editor.h"
#include "editor/widgets/local_text.h"
#include "editor/widgets/rose_editor.h"
#include "editor/widgets/slider_scale.h"
#include "editor/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSlider>
#include <QToolButton>
#include <QToolTip>

#include <cmath>

namespace khamsin {
namespace {

using Kind = Parameter::Kind;

constexpr int mostDecimals = SliderScale::mostDecimals;

/// Shows no more decimals than a value has.
class NumberBox : public QDoubleSpinBox {
public:
    using QDoubleSpinBox::QDoubleSpinBox;

    QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }

    /// Where a point groups digits, a typed 2.5 would otherwise be 25.
    QValidator::State validate(QString& text, int& position) const override {
        const qsizetype digits = text.size() - (text.endsWith(suffix()) ? suffix().size() : 0);
        text.replace(0, digits, text.first(digits).replace('.', locale().decimalPoint()));
        return QDoubleSpinBox::validate(text, position);
    }
};

} // namespace

ParameterEditor::ParameterEditor(Parameter parameter, QWidget* parent)
    : QWidget(parent), parameter_(std::move(parameter)), reset_(new QToolButton) {
    setObjectName(parameter_.key);
    setToolTip(QString("<p>%1</p><p><code>%2</code></p>").arg(parameter_.help.toHtmlEscaped(), parameter_.key));
    setStatusTip(parameter_.help);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(3);
    grid->setColumnStretch(0, 1);
    auto* label = new QLabel(parameter_.label);
    label->setWordWrap(true);
    grid->addWidget(label, 0, 0);

    if (parameter_.kind == Kind::Choice)
        addList(*grid);
    else if (parameter_.isNumber())
        addNumberBox(*grid);
    else
        addLine(*grid);
    if (parameter_.kind == Kind::Seed)
        addShuffle(*grid);
    else if (parameter_.kind == Kind::File)
        addBrowse(*grid);
    else if (parameter_.kind == Kind::Winds || parameter_.kind == Kind::ByLatitude)
        addSeries(*grid);
    else if (parameter_.isNumber())
        addSlider(*grid);
    if (parameter_.mayBeNone)
        addSwitch(*grid);

    reset_->setObjectName("reset");
    reset_->setIcon(themeIcon("reset"));
    reset_->setAutoRaise(true);
    reset_->setToolTip(tr("Reset to the default: %1").arg(localText(parameter_, parameter_.defaultValue)));
    //: %1 is the name of a setting.
    reset_->setAccessibleName(tr("%1: reset").arg(parameter_.label));
    connect(reset_, &QToolButton::clicked, this, [this] { editOnce(parameter_.defaultValue); });
    grid->addWidget(reset_, 0, 3);

    for (QWidget* control : std::initializer_list<QWidget*>{slider_, box_, list_}) {
        if (control == nullptr)
            continue;
        control->setAccessibleName(parameter_.label);
        control->setFocusPolicy(Qt::StrongFocus);
        control->installEventFilter(this);
    }
    setValue(parameter_.defaultValue);
}

void ParameterEditor::addList(QGridLayout& grid) {
    list_ = new QComboBox;
    list_->setMinimumWidth(112);
    for (const Choice& choice : parameter_.choices)
        list_->addItem(choice.label, choice.key);
    connect(list_, &QComboBox::currentIndexChanged, this, [this] { editOnce(list_->currentData()); });
    grid.addWidget(list_, 0, 2);
}

void ParameterEditor::addLine(QGridLayout& grid) {
    line_ = new QLineEdit;
    line_->setFixedWidth(112);
    line_->setAccessibleName(parameter_.label);
    line_->setPlaceholderText(parameter_.kind == Kind::File    ? tr("No file")
                              : parameter_.kind == Kind::Place ? tr("East, south")
                                                               : QString());
    connect(line_, &QLineEdit::editingFinished, this, [this] {
        if (!line_->isModified())
            return;
        line_->setModified(false);
        try {
            editOnce(line_->text().trimmed().isEmpty() ? parameter_.defaultValue
                                                       : valueOfLocalText(parameter_, line_->text()));
        } catch (const UsageError& error) {
            QToolTip::showText(line_->mapToGlobal(line_->rect().bottomLeft()),
                               "<p>" + messageOf(error).toHtmlEscaped());
        }
        setValue(value_);
    });
    // So that the next keys, such as undo, are for the window.
    connect(line_, &QLineEdit::returnPressed, line_, &QWidget::clearFocus);
    grid.addWidget(line_, 0, 2);
}

void ParameterEditor::addSeries(QGridLayout& grid) {
    if (parameter_.kind == Kind::Winds)
        series_ = new RoseEditor;
    else
        series_ = new CurveEditor(parameter_);
    series_->setAccessibleName(parameter_.label);
    line_->setFixedWidth(170);
    connect(series_, &SeriesEditor::edited, this, [this](const QString& text) { edit(text); });
    connect(series_, &SeriesEditor::finished, this, &ParameterEditor::finished);
    grid.addWidget(series_, 1, 0, 1, 4);
}

void ParameterEditor::addSwitch(QGridLayout& grid) {
    switch_ = new QCheckBox;
    //: %1 is the name of a setting that can be switched off.
    switch_->setAccessibleName(tr("%1: on or off").arg(parameter_.label));
    connect(switch_, &QCheckBox::clicked, this, [this](bool on) { editOnce(on ? QVariant(box_->value()) : noneText); });
    grid.addWidget(switch_, 0, 1);
}

void ParameterEditor::addBrowse(QGridLayout& grid) {
    auto* browse = new QToolButton;
    browse->setObjectName("browse");
    browse->setIcon(themeIcon("open"));
    browse->setAutoRaise(true);
    browse->setToolTip(tr("Choose a file"));
    browse->setAccessibleName(browse->toolTip());
    connect(browse, &QToolButton::clicked, this, [this] {
        auto* dialog = new QFileDialog(this, parameter_.label, value_.toString());
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { editOnce(path); });
        dialog->open();
    });
    grid.addWidget(browse, 0, 1);
}

void ParameterEditor::addNumberBox(QGridLayout& grid) {
    box_ = new NumberBox;
    constexpr int arrowsWidth = 26;
    box_->setFixedWidth(std::max(112, fontMetrics().horizontalAdvance("8888 " + parameter_.unit) + arrowsWidth));
    box_->setAlignment(Qt::AlignRight);
    box_->setKeyboardTracking(false);
    const bool whole = parameter_.kind == Kind::Integer || parameter_.kind == Kind::Seed;
    box_->setDecimals(whole ? 0 : mostDecimals);
    box_->setRange(parameter_.min, parameter_.max);
    box_->setWrapping(parameter_.isCompass());
    const SliderScale scale(parameter_);
    if (scale.movesByRatios())
        box_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    else if (parameter_.kind == Kind::Linear)
        box_->setSingleStep(scale.grain(0));
    if (!parameter_.unit.isEmpty())
        box_->setSuffix(parameter_.unit == "°" ? parameter_.unit : ' ' + parameter_.unit);
    connect(box_, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        // Leaving the box must not round off a value that it only showed.
        if (std::abs(value - value_.toDouble()) > 0.6 * std::pow(10, -mostDecimals))
            edit(value);
    });
    connect(box_, &QDoubleSpinBox::editingFinished, this, &ParameterEditor::finished);
    grid.addWidget(box_, 0, 2);
}

void ParameterEditor::addSlider(QGridLayout& grid) {
    const SliderScale scale(parameter_);
    if (parameter_.isCompass()) {
        slider_ = new BearingDial(parameter_.kind == Kind::Heading);
        grid.addWidget(slider_, 1, 0, 1, 4, Qt::AlignHCenter);
    } else {
        slider_ = new QSlider(Qt::Horizontal);
        slider_->setRange(scale.notchOf(parameter_.min), scale.notchOf(parameter_.max));
        slider_->setSingleStep(scale.notchesIn(0.025));
        slider_->setPageStep(scale.notchesIn(0.1));
        grid.addWidget(slider_, 1, 0, 1, 4);
    }
    connect(slider_, &QAbstractSlider::valueChanged, this, [this, scale](int notch) { edit(scale.valueOf(notch)); });
    connect(slider_, &QAbstractSlider::sliderReleased, this, [this] {
        setValue(value_);
        Q_EMIT finished();
    });
}

void ParameterEditor::addShuffle(QGridLayout& grid) {
    auto* shuffle = new QToolButton;
    shuffle->setIcon(themeIcon("shuffle"));
    shuffle->setAutoRaise(true);
    shuffle->setToolTip(tr("Try another seed"));
    shuffle->setAccessibleName(shuffle->toolTip());
    connect(shuffle, &QToolButton::clicked, this,
            [this] { editOnce(double(QRandomGenerator::global()->bounded(100000))); });
    grid.addWidget(shuffle, 0, 1);
}

void ParameterEditor::setValue(const QVariant& value) {
    // Left alone if it is the same, so that a number being typed survives.
    const bool changed = value != value_;
    value_ = value;
    const QSignalBlocker sliderBlocker(slider_);
    const QSignalBlocker boxBlocker(box_);
    const QSignalBlocker listBlocker(list_);
    // A number that is switched off stays in its box, for when it is switched on again.
    const bool off = switch_ != nullptr && value == noneText;
    if (switch_ != nullptr) {
        switch_->setChecked(!off);
        box_->setEnabled(!off);
    }
    if (box_ != nullptr && changed && !off)
        box_->setValue(value.toDouble());
    if (slider_ != nullptr && !slider_->isSliderDown())
        slider_->setValue(SliderScale(parameter_).notchOf(off ? box_->value() : value.toDouble()));
    if (series_ != nullptr)
        series_->setText(value.toString());
    if (list_ != nullptr)
        list_->setCurrentIndex(list_->findData(value));
    if (line_ != nullptr) {
        line_->setText(isNone(value.toString()) ? QString() : localText(parameter_, value));
        // Of a long path, the end says most.
        line_->setCursorPosition(parameter_.kind == Kind::File ? int(line_->text().size()) : 0);
    }
    reset_->setEnabled(value != parameter_.defaultValue);
}

void ParameterEditor::edit(const QVariant& value) {
    if (value == value_)
        return;
    setValue(value);
    Q_EMIT edited(value);
}

void ParameterEditor::editOnce(const QVariant& value) {
    Q_EMIT finished();
    edit(value);
    Q_EMIT finished();
}

bool ParameterEditor::eventFilter(QObject* watched, QEvent* event) {
    // Scrolling the panel must not change whatever passes under the pointer.
    const bool strayWheel = event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
    // A number box would keep these keys from the window for as long as it has the focus.
    const auto isForWindow = [](const QKeyEvent& key) {
        return key.key() == Qt::Key_Space || key.key() == Qt::Key_BracketLeft || key.key() == Qt::Key_BracketRight ||
               (key.key() >= Qt::Key_A && key.key() <= Qt::Key_Z && !key.matches(QKeySequence::SelectAll) &&
                !key.matches(QKeySequence::Copy) && !key.matches(QKeySequence::Cut) &&
                !key.matches(QKeySequence::Paste));
    };
    const bool windowsKey = event->type() == QEvent::ShortcutOverride && isForWindow(static_cast<QKeyEvent&>(*event));
    if (strayWheel || windowsKey)
        event->ignore();
    return strayWheel || windowsKey;
}

void enterTypedNumbers(const QWidget& window) {
    if (auto* box = qobject_cast<QAbstractSpinBox*>(window.focusWidget()))
        box->interpretText();
    else if (auto* line = qobject_cast<QLineEdit*>(window.focusWidget()))
        Q_EMIT line->editingFinished();
}

} // namespace khamsin
