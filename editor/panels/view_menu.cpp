#include "editor/panels/view_menu.h"

#include "core/support/unknown_name.h"
#include "core/tracks/marking.h"
#include "editor/document/document.h"
#include "editor/flows/file_flows.h"
#include "editor/flows/picture_flow.h"
#include "editor/panels/bookmark_list.h"
#include "editor/panels/view_panel.h"
#include "editor/viewport/picking.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/walk_mode.h"
#include "editor/widgets/parts.h"

#include <QActionGroup>
#include <QImageReader>
#include <QMenu>

namespace khamsin {

ViewMenu::ViewMenu(const Workbench& bench, Viewport& viewport, ViewPanel& panel, FileFlows& files)
    : QObject(&bench.window()), bench_(bench), viewport_(viewport), panel_(panel), files_(files) {}

std::optional<Point> ViewMenu::pointedAt() const {
    std::optional<QVector3D> ground = viewport_.groundUnderMouse();
    if (!ground)
        ground = viewport_.pick(QRectF(viewport_.rect()).center());
    if (ground)
        return tidied(Point{ground->x(), ground->z()}, viewport_.shownSnapshot()->map);
    Q_EMIT bench_.document().noted(tr("Point at the ground first."));
    return std::nullopt;
}

QList<QAction*> ViewMenu::addCommands(QMenu* menu) {
    bench_.addCommand(menu, "frameAll", tr("&Frame All"), Qt::Key_F, [this] { viewport_.frameAll(); });
    QAction* map = bench_.addCommand(menu, "mapView", tr("&Map View"), Qt::Key_M, [] {});
    map->setCheckable(true);
    connect(map, &QAction::triggered, &viewport_, &Viewport::showMap);
    connect(&viewport_, &Viewport::viewChanged, map, [this, map] { map->setChecked(viewport_.camera().flat); });
    addStreamlinesCommand(menu);
    QList<QAction*> forToolBar = menu->actions();
    addAnalysisMenu(menu);
    menu->addSeparator();
    addBookmarkMenu(menu);
    addWalkCommand(menu);
    addGuideCommands(menu);
    menu->addSeparator();
    addPictureCommands(menu);
    return forToolBar;
}

void ViewMenu::addStreamlinesCommand(QMenu* menu) {
    static constexpr const char* key = "streamlines.mode";
    const auto areOn = [this] { return panel_.settings().streamlines.mode != StreamlineMode::Off; };
    QAction* action = bench_.addCommand(menu, "streamlines", tr("&Streamlines"), Qt::Key_W,
                                        [this, areOn] { panel_.edit(key, areOn() ? "off" : lastStreamlines_); });
    action->setCheckable(true);
    const auto follow = [this, action, areOn] {
        action->setChecked(areOn());
        if (areOn())
            lastStreamlines_ = viewSettingsTable().valuesOf(panel_.settings())[key];
    };
    connect(&panel_, &ViewPanel::settingsChanged, action, follow);
    follow();
}

void ViewMenu::addAnalysisMenu(QMenu* menu) {
    const Parameter& parameter = findByKey(viewSettingsTable().parameters(), "analysis.show", {});
    QMenu* analyses = menu->addMenu(tr("&Colour By"));
    auto* group = new QActionGroup(analyses);
    for (const Choice& choice : parameter.choices) {
        QAction* action = group->addAction(analyses->addAction(choice.label));
        action->setObjectName("analysis-" + choice.key);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, &parameter, &choice] { panel_.edit(parameter.key, choice.key); });
    }
    connect(analyses, &QMenu::aboutToShow, this,
            [this, group] { group->actions().at(int(panel_.settings().analysis.shown))->setChecked(true); });
}

void ViewMenu::addBookmarkMenu(QMenu* menu) {
    constexpr int withKeys = 9;
    QMenu* marks = menu->addMenu(tr("&Bookmarks"));
    bench_.addCommand(marks, "addBookmark", tr("&Add Bookmark"), tr("Ctrl+B"), [this] { panel_.bookmarks().add(); });
    marks->addSeparator();
    for (int i = 0; i < withKeys; ++i) {
        const QString unnamed = tr("Bookmark %1").arg(i + 1);
        QAction* action = bench_.addCommand(marks, qPrintable(QString("bookmark%1").arg(i + 1)), unnamed,
                                            QKeySequence(Qt::Key_1 + i), [this, i] { panel_.bookmarks().goTo(i); });
        connect(marks, &QMenu::aboutToShow, action, [this, action, i, unnamed] {
            const std::vector<Bookmark>& all = panel_.bookmarks().bookmarks();
            action->setVisible(i < std::ssize(all));
            action->setText(action->isVisible() ? inMenu(all[i].key) : unnamed);
        });
        // A hidden action's key does nothing, and a bookmark may be added before the menu next opens.
        connect(marks, &QMenu::aboutToHide, action, [action] { action->setVisible(true); });
    }
}

void ViewMenu::addWalkCommand(QMenu* menu) {
    auto* mode = new WalkMode(viewport_);
    QAction* walk = bench_.addCommand(menu, "walk", tr("&Walk"), tr("Shift+G"), [this, mode] {
        constexpr float standingHeight = 3;
        const SnapshotPointer& shown = viewport_.shownSnapshot();
        const QVector3D eye = viewport_.camera().eye();
        if (mode->isOn())
            mode->stop();
        else if (shown && clearanceOf(*shown, viewport_.camera()) < standingHeight)
            mode->start({eye.x(), eye.z()});
        else if (const std::optional<Point> place = pointedAt())
            mode->start(*place);
    });
    walk->setStatusTip(tr("Walks the map at eye level, from under the mouse or the middle of the view."));
    walk->setCheckable(true);
    connect(walk, &QAction::triggered, mode, [walk, mode] { walk->setChecked(mode->isOn()); });
    connect(mode, &WalkMode::toggled, walk, &QAction::setChecked);
    connect(&bench_.document(), &Document::adopted, mode, &WalkMode::stop);
    connect(mode, &WalkMode::stepped, this, [this](const std::vector<Track>& prints) {
        bench_.document().worker().furnish([prints](Desert& desert, const Finisher& ground) {
            for (const Track& print : prints)
                leaveTrack(desert, {desert.map(), ground.rock(), ground.sand()}, print);
        });
    });
}

void ViewMenu::addGuideCommands(QMenu* menu) {
    const auto stand = [this] {
        constexpr double eyeLens = 50;
        if (const std::optional<Point> place = pointedAt())
            viewport_.setCamera(Camera::framing(
                *viewport_.shownSnapshot(),
                {.bearing = viewport_.camera().bearing, .pitch = 2, .at = place, .lens = eyeLens}, viewport_.size()));
    };
    bench_.addCommand(menu, "standHere", tr("Stand &Here"), Qt::Key_G, stand)
        ->setStatusTip(tr("Puts the camera at eye level, under the mouse or in the middle of the view."));
    const auto place = [this] {
        if (const std::optional<Point> at = pointedAt())
            panel_.edit("figure.at", textOf(at));
    };
    bench_.addCommand(menu, "placeFigure", tr("&Place Figure"), Qt::Key_H, place)
        ->setStatusTip(tr("Stands a person 1.8 m tall under the mouse, or in the middle of the view."));
    bench_.addCommand(menu, "removeFigure", tr("R&emove Figure"), tr("Shift+H"),
                      [this] { panel_.edit("figure.at", noneText); });
    bench_.addCommand(menu, "referenceImage", tr("&Reference Image…"), {}, [this] {
        QStringList suffixes;
        for (const QByteArray& format : QImageReader::supportedImageFormats())
            suffixes << format;
        files_.chooser().askToOpen(tr("Reference Image"), tr("Pictures"), suffixes,
                                   [this](const QString& path) { panel_.edit("reference.file", path); });
    });
}

void ViewMenu::addPictureCommands(QMenu* menu) {
    const auto shotNow = [this] {
        return Shot{panel_.settings(), viewport_.camera(), viewport_.size(), viewport_.reference()};
    };
    auto* pictures = new PictureFlow(bench_.document(), files_, shotNow, &bench_.window());
    bench_.whenIdle(bench_.addCommand(menu, "savePicture", tr("Save P&icture…"), Qt::Key_F12,
                                      [pictures] { pictures->ask(false); }));
    bench_.whenIdle(
        bench_.addCommand(menu, "saveTimeLapse", tr("Save &Time-Lapse…"), {}, [pictures] { pictures->ask(true); }));
}

} // namespace khamsin
