#include "editor/flows/new_dialog.h"

#include "core/io/export/engine.h"
#include "core/support/unknown_name.h"
#include "editor/widgets/card_list.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

namespace khamsin {
namespace {

struct MapOptions {
    int width = 512;
    int height = 512;
    double cell = 1;
    int seed = 1;
};

const ParameterTable<MapOptions>& mapOptionsTable() {
    using Kind = Parameter::Kind;
    static const auto table =
        ParameterTable<MapOptions>()
            .add(&MapOptions::width,
                 {"width", NewDialog::tr("Width"), NewDialog::tr("samples"), Kind::Integer, MapGeometry::minSamples,
                  MapGeometry::maxSamples, NewDialog::tr("Samples from west to east.")})
            .add(&MapOptions::height,
                 {"height", NewDialog::tr("Height"), NewDialog::tr("samples"), Kind::Integer, MapGeometry::minSamples,
                  MapGeometry::maxSamples, NewDialog::tr("Samples from north to south.")})
            .add(&MapOptions::cell, {"cell", NewDialog::tr("Cell"), "m", Kind::Logarithmic, MapGeometry::minCell,
                                     MapGeometry::maxCell, NewDialog::tr("The distance between samples.")})
            .add(&MapOptions::seed, seedParameter());
    return table;
}

} // namespace

NewDialog::NewDialog(QWidget* parent)
    : QDialog(parent), presets_(new QComboBox), picture_(new QLabel), help_(new QLabel),
      form_(new ParameterForm(mapOptionsTable().parameters())), extent_(new QLabel),
      grown_(new QCheckBox(tr("Start with grown dunes"))), mapOptions_(new QWidget) {
    setWindowTitle(tr("New Desert"));
    setMinimumWidth(440);
    presets_->setAccessibleName(tr("Preset"));
    for (const Preset& preset : all_)
        presets_->addItem(preset.label);
    presets_->setMaxVisibleItems(24);
    picture_->setFixedSize(CardList::pictureSize);
    picture_->setScaledContents(true);
    help_->setWordWrap(true);
    help_->setAlignment(Qt::AlignTop);
    for (QLabel* note : {help_, extent_})
        note->setForegroundRole(QPalette::PlaceholderText);
    grown_->setChecked(true);
    QDialogButtonBox* buttons = makeDialogButtons(*this);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(10);
    grid->addWidget(picture_, 0, 0, 2, 1);
    grid->addWidget(presets_, 0, 1);
    grid->addWidget(help_, 1, 1);
    grid->addWidget(mapOptions_, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2, Qt::AlignBottom);
    grid->setRowStretch(3, 1);
    stackUp(*mapOptions_, {makeEngineSizes(), form_, extent_, grown_})->setContentsMargins(0, 6, 0, 0);

    connect(presets_, &QComboBox::currentIndexChanged, this, &NewDialog::showPreset);
    connect(form_, &ParameterForm::edited, this, [this] {
        mapChosen_ = true;
        showExtent();
    });
    showPreset();
}

QComboBox* NewDialog::makeEngineSizes() {
    auto* sizes = new QComboBox;
    sizes->setObjectName("engineSizes");
    sizes->setAccessibleName(tr("Engine size"));
    sizes->setPlaceholderText(tr("Pick a size that an engine takes…"));
    const std::vector<Choice>& engines = findByKey(exportTable().parameters(), "engine", {}).choices;
    for (std::size_t kind = 1; kind < engines.size(); ++kind)
        for (const int side : engineOf(EngineKind(kind)).usualSides)
            sizes->addItem(tr("%1: %2x%2").arg(engines[kind].label).arg(side), side);
    const auto fit = [this, sizes] {
        if (sizes->currentIndex() < 0)
            return;
        // An export repeats a wrapping map's first row and column.
        const int side = sizes->currentData().toInt() - (preset().settings.value("map.edges") == "wrap" ? 1 : 0);
        form_->setValues({{"width", side}, {"height", side}});
        mapChosen_ = true;
        showExtent();
    };
    connect(sizes, &QComboBox::currentIndexChanged, this, fit);
    connect(presets_, &QComboBox::currentIndexChanged, this, fit);
    connect(form_, &ParameterForm::edited, sizes, [sizes](const QString& key) {
        if (key == "width" || key == "height")
            sizes->setCurrentIndex(-1);
    });
    return sizes;
}

void NewDialog::showPreset() {
    help_->setText(preset().help);
    picture_->setPixmap(QPixmap::fromImage(QImage(preset().picture)));
    mapOptions_->setVisible(!preset().isOwn());
    if (!mapChosen_ && !preset().isOwn())
        form_->setValues(mapOptionsTable().valuesOf({preset().size.width, preset().size.height, preset().cell}));
    showExtent();
}

const Preset& NewDialog::preset() const {
    return all_[presets_->currentIndex()];
}

NewDesertOptions NewDialog::options() const {
    if (preset().isOwn())
        return {};
    const MapOptions map = mapOptionsTable().with(form_->values());
    return {GridSize{map.width, map.height}, map.cell, map.seed};
}

bool NewDialog::grown() const {
    return grown_->isChecked() && !preset().isOwn();
}

void NewDialog::showExtent() {
    const MapOptions map = mapOptionsTable().with(form_->values());
    extent_->setText(tr("About %L1 m by %L2 m of ground.")
                         .arg(map.width * map.cell, 0, 'g', 8)
                         .arg(map.height * map.cell, 0, 'g', 8));
}

} // namespace khamsin
