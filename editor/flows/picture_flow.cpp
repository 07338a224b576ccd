#include "editor/flows/picture_flow.h"

#include "editor/document/document.h"
#include "editor/flows/file_flows.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/parameter_editor.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/parts.h"

#include <QLabel>
#include <QProgressBar>
#include <QVBoxLayout>

namespace khamsin {
namespace {

QDialog* makeDialog(const QString& title, const QString& text, QWidget* content,
                    QDialogButtonBox::StandardButtons wanted, QWidget* window) {
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(400);
    QLabel* label = makeNote("explanation");
    label->setText(text);
    auto* column = new QVBoxLayout(dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{label, content, makeDialogButtons(*dialog, wanted)})
        column->addWidget(part);
    return dialog;
}

} // namespace

PictureFlow::PictureFlow(Document& document, FileFlows& files, std::function<Shot()> shotNow, QWidget* window)
    : QObject(window), document_(document), files_(files), shotNow_(std::move(shotNow)), window_(window),
      writer_(document, this) {}

ParameterTable<PictureFlow::Options> PictureFlow::optionsTable(bool timeLapse) {
    constexpr auto whole = Parameter::Kind::Integer;
    ParameterTable<Options> table;
    table
        .add(&Options::width, {"picture.width", tr("Width"), tr("px"), whole, smallestPictureSide, largestPictureSide,
                               tr("A wider picture shows more at the sides.")})
        .add(&Options::height, {"picture.height", tr("Height"), tr("px"), whole, smallestPictureSide,
                                largestPictureSide, tr("From top to bottom, the picture shows what the view does.")});
    if (timeLapse)
        table
            .add(&Options::lapse, &TimeLapse::frames,
                 {"picture.frames", tr("Frames"), "", whole, 1, TimeLapse::mostFrames, tr("Each is a numbered file.")})
            .add(&Options::lapse, &TimeLapse::steps,
                 {"picture.steps", tr("Steps between frames"), "", whole, 1, TimeLapse::mostSteps,
                  tr("More steps make the dunes move faster in the film.")});
    return table;
}

void PictureFlow::ask(bool timeLapse) {
    if (!document_.snapshot() || busy_)
        return;
    const ParameterTable<Options> table = optionsTable(timeLapse);
    auto* form = new ParameterForm(table.parameters());
    form->setValues(table.valuesOf(options_));
    QDialog* dialog = makeDialog(timeLapse ? tr("Save Time-Lapse") : tr("Save Picture"),
                                 timeLapse ? tr("Draws the view again and again while the sand blows on a copy of the "
                                                "desert. The project stays as it is.")
                                           : tr("Draws the view at the best quality, as a PNG file."),
                                 form, QDialogButtonBox::Ok | QDialogButtonBox::Cancel, window_);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        enterTypedNumbers(*dialog);
        options_ = table.with(form->values(), options_);
        askWhere(timeLapse);
    });
    openOnce(dialog);
}

void PictureFlow::askWhere(bool timeLapse) {
    const auto chosen = [=, this](const QString& path) {
        for (int frame = 0; timeLapse && frame < options_.lapse.frames; ++frame) {
            if (const QFileInfo file(framePath(path, frame)); file.exists()) {
                confirm(tr("%1 exists. Replace it, and any other frames of that name?").arg(file.fileName()), window_,
                        [=, this] { start(true, path); });
                return;
            }
        }
        start(timeLapse, path);
    };
    files_.chooser().askToSave(timeLapse ? tr("Save Time-Lapse") : tr("Save Picture"), tr("PNG pictures"), "png",
                               files_.projectName(), chosen);
}

void PictureFlow::start(bool timeLapse, const QString& path) {
    const QString name = QDir::toNativeSeparators(timeLapse ? framePath(path, options_.lapse.frames - 1) : path);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    bar->setValue(0);
    // Not a QProgressDialog, which runs the event loop from within its own updates.
    QDialog* dialog =
        makeDialog(tr("Drawing"), (timeLapse ? tr("Drawing the frames up to %1") : tr("Drawing %1")).arg(name), bar,
                   QDialogButtonBox::Cancel, window_);
    dialog->setObjectName("pictureProgress");
    connect(dialog, &QDialog::rejected, &writer_, &PictureWriter::cancel);
    connect(&writer_, &PictureWriter::progressed, bar, [bar](double done) { bar->setValue(int(100 * done)); });
    connect(&writer_, &PictureWriter::finished, dialog, &QDialog::accept);
    connect(
        &writer_, &PictureWriter::finished, this,
        [this, name](bool complete, const QString& problem) {
            busy_ = false;
            if (!problem.isEmpty())
                Q_EMIT document_.failed(problem);
            else
                Q_EMIT document_.noted(complete ? tr("Saved %1").arg(name) : tr("Drawing was cancelled."));
        },
        Qt::SingleShotConnection);
    openOnce(dialog);

    Shot shot = shotNow_();
    shot.size = {options_.width, options_.height};
    busy_ = true;
    writer_.start(shot, timeLapse ? std::optional(options_.lapse) : std::nullopt, path);
}

} // namespace khamsin
