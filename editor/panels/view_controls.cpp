#include "editor/panels/view_controls.h"

#include "editor/document/document.h"
#include "editor/panels/parameter_editor.h"
#include "editor/panels/parameter_form.h"
#include "editor/viewport/viewport.h"

#include <QMenu>

namespace khamsin {

ViewControls::ViewControls(const Workbench& bench, Viewport& viewport, FileFlows& files)
    : QObject(&bench.window()), bench_(bench), viewport_(viewport), files_(files) {}

QWidget* ViewControls::makePanel() {
    form_ = new ParameterForm(viewSettingsTable().parameters(), viewSettingGroups());
    connect(form_, &ParameterForm::edited, this, [this](const QString& key) {
        const ViewSettings view = viewSettingsTable().with(form_->values());
        if (key.startsWith("sun."))
            bench_.document().setSun(view.sun);
        else
            viewport_.setStreamlines(view.streamlines);
    });
    return scrolling(form_);
}

QList<QAction*> ViewControls::addCommands(QMenu* menu) {
    bench_.addCommand(menu, "frameAll", tr("&Frame All"), Qt::Key_F, [this] { viewport_.frameAll(); });
    QAction* map = bench_.addCommand(menu, "mapView", tr("&Map View"), Qt::Key_M, [] {});
    map->setCheckable(true);
    connect(map, &QAction::toggled, &viewport_, &Viewport::showMap);
    auto* mode = form_->findChild<ParameterEditor*>("streamlines.mode");
    QAction* streamlines = bench_.addCommand(menu, "streamlines", tr("&Streamlines"), Qt::Key_W,
                                             [mode, other = QVariant("animated")]() mutable {
                                                 const QVariant next = mode->value() == "off" ? other : "off";
                                                 other = mode->value() == "off" ? other : mode->value();
                                                 mode->edit(next);
                                             });
    streamlines->setCheckable(true);
    streamlines->setChecked(true);
    connect(mode, &ParameterEditor::edited, streamlines,
            [streamlines](const QVariant& value) { streamlines->setChecked(value != "off"); });
    return menu->actions();
}

} // namespace khamsin
