#include "editor/panels/export_dialog.h"

#include "core/grid/resample.h"
#include "core/io/export/formats.h"
#include "core/io/export/layout.h"
#include "core/support/error.h"
#include "core/surface/materials.h"
#include "core/surface/readable_layers.h"
#include "editor/document/drafter.h"
#include "editor/panels/parameter_form.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace khamsin {
namespace {

constexpr int pictureSide = 320;

std::vector<Parameter> formParameters() {
    std::vector<Parameter> parameters = exportTable().parameters();
    std::erase_if(parameters, [](const Parameter& parameter) { return parameter.key == "path"; });
    parameters.insert(std::ranges::find(parameters, "width", &Parameter::key),
                      choiceAmong("format", ExportDialog::tr("Format"),
                                  ExportDialog::tr("Only floats keep heights exactly."), exportFormats())
                          .onlyFor("engine", {"none"}));
    return parameters;
}

QImage pictureOf(const Channels& channels, ValueRange range) {
    QImage picture(channels[0].width(), channels[0].height(), QImage::Format_RGB32);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const auto level = [&](std::size_t i) {
                return std::clamp(
                    int(255 * (channels[i % channels.size()][y][x] - range.min) / (range.max - range.min)), 0, 255);
            };
            picture.setPixel(x, y, qRgb(level(0), level(1), level(2)));
        }
    }
    return picture;
}

/// The ground in its colours, lit from the north-west.
QImage litPicture(Survey& survey) {
    Channels colour = colourOf(survey);
    const VectorGrid& slopes = survey.slopes();
    for (Grid& channel : colour)
        for (int y = 0; y < channel.height(); ++y)
            for (int x = 0; x < channel.width(); ++x)
                channel[y][x] *= 0.9F + 0.4F * std::tanh(slopes.east[y][x] + slopes.south[y][x]);
    return pictureOf(colour, {0, 1});
}

QPixmap withTiles(const QImage& image, const Layout& layout) {
    const QSizeF ground(layout.ground.width * layout.spacing.east, layout.ground.height * layout.spacing.south);
    const QSizeF world(layout.world().width * layout.spacing.east, layout.world().height * layout.spacing.south);
    const double scale = pictureSide / std::max(world.width(), world.height());
    QPixmap picture((world * scale).toSize().expandedTo({1, 1}));
    picture.fill(Qt::darkGray);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(QRectF({}, ground * scale), image);
    painter.setPen(Qt::white);
    for (int x = 1; x < layout.tiles.width; ++x)
        painter.drawLine(QLine(0, 0, 0, picture.height()).translated(x * picture.width() / layout.tiles.width, 0));
    for (int y = 1; y < layout.tiles.height; ++y)
        painter.drawLine(QLine(0, 0, picture.width(), 0).translated(0, y * picture.height() / layout.tiles.height));
    return picture;
}

} // namespace

ExportDialog::ExportDialog(SnapshotPointer snapshot, const ExportTarget& last, QWidget* parent)
    : QDialog(parent), snapshot_(std::move(snapshot)), standIn_(standInFor(*snapshot_)),
      form_(new ParameterForm(formParameters())), picture_(new QLabel), numbers_(new QLabel) {
    setWindowTitle(tr("Export"));
    // For their own pictures. Nothing here finishes the ground with them.
    standIn_.earthworks = snapshot_->earthworks;
    for (const Layer layer : {Layer::DuneHeight, Layer::KeepClear})
        if (const Grid* values = snapshot_->factor(layer))
            standIn_.replace(layer, resample(*values, standIn_.map().size, snapshot_->map.edges));
    ParameterValues values = exportTable().valuesOf(last);
    values["format"] = last.engine == EngineKind::None ? QFileInfo(last.path).suffix().toLower() : QString();
    if (std::ranges::count(exportFormats(), values["format"].toString(), &ExportFormat::key) == 0)
        values.remove("format");
    form_->setValues(values);
    form_->setFixedWidth(340);
    for (const char* side : {"width", "height"})
        form_->findChild<QWidget*>(side)->findChild<QDoubleSpinBox*>()->setSpecialValueText(tr("Automatic"));
    picture_->setObjectName("preview");
    picture_->setAccessibleName(tr("Preview, north up"));
    picture_->setFixedSize(pictureSide, pictureSide);
    picture_->setAlignment(Qt::AlignCenter);
    numbers_->setObjectName("numbers");
    numbers_->setTextFormat(Qt::PlainText);
    numbers_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    numbers_->setWordWrap(true);
    numbers_->setAlignment(Qt::AlignTop);
    numbers_->setMinimumHeight(13 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    go_ = buttons->button(QDialogButtonBox::Ok);

    auto* row = new QHBoxLayout;
    row->addWidget(form_);
    row->addSpacing(8);
    row->addWidget(picture_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(numbers_, 1);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(form_, &ParameterForm::edited, this, &ExportDialog::showTarget);
    showTarget();
}

ExportTarget ExportDialog::target() const {
    ParameterValues values = form_->values();
    const QString format = values.take("format").toString();
    for (const Parameter& parameter : exportTable().parameters())
        if (!parameter.neededKey.isEmpty() && !parameter.neededValues.contains(values["engine"].toString()))
            values.remove(parameter.key);
    ExportTarget result = exportTable().with(values);
    result.path = result.layer + '.' + format;
    return result;
}

void ExportDialog::showTarget() {
    const ExportTarget chosen = target();
    const bool file = chosen.engine == EngineKind::None;
    const bool mesh = file && formatOf(chosen.path).writeMesh != nullptr;
    go_->setText(file ? tr("Choose File…") : tr("Choose Folder…"));
    findChild<QWidget*>("triangles")->setVisible(mesh || chosen.engine == EngineKind::Blender);
    findChild<QWidget*>("green")->setVisible(file && QStringList{"normals", "flow", "ripples"}.contains(chosen.layer));
    try {
        const Layout layout = layOut(snapshot_->map, chosen);
        const ReadableLayer& layer = findReadableLayer(chosen.layer);
        Survey survey(standIn_, layer.tile ? GridSize{pictureSide, pictureSide} : standIn_.map().size, chosen.green);
        const Channels channels = layer.read(survey);
        const ValueRange levels =
            levelsFor(chosen.layer == "height" ? snapshot_->heights : rangeOf(channels[0]), chosen);
        picture_->setPixmap(withTiles(file && !mesh ? pictureOf(channels, levels) : litPicture(survey), layout));
        QStringList lines = describeExport(layout, chosen, levels);
        if (!layer.range && firstFormatOf(chosen).integer)
            lines << QString() << tr("The range follows the ground as it is written. You get the final numbers then.");
        numbers_->setText(lines.join('\n'));
        go_->setEnabled(true);
    } catch (const Error& error) {
        numbers_->setText(messageOf(error));
        go_->setEnabled(false);
    }
}

} // namespace khamsin
