#include "editor/panels/view_controls.h"

#include "editor/panels/widgets.h"
#include "core/support/unknown_name.h"
#include "core/surface/palette.h"
#include "core/tracks/marking.h"
#include "editor/document/document.h"
#include "editor/panels/bookmark_list.h"
#include "editor/panels/file_flows.h"
#include "editor/panels/parameter_form.h"
#include "editor/panels/picture_flow.h"
#include "editor/viewport/picking.h"
#include "editor/viewport/reference_image.h"
#include "editor/viewport/viewport.h"
#include "editor/viewport/walk_mode.h"

#include <QActionGroup>
#include <QImageReader>
#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

namespace khamsin {

ViewControls::ViewControls(const Workbench& bench, Viewport& viewport, FileFlows& files)
    : QObject(&bench.window()), bench_(bench), viewport_(viewport), files_(files) {
    reader_.setMaxThreadCount(1);
    connect(&viewport, &Viewport::focusChanged, &bench.document().worker(), &Worker::setFocus);
    connect(&viewport, &Viewport::watchChanged, &bench.document().worker(), &Worker::setWatch);
    connect(&bench.document(), &Document::sceneryChanged, &viewport,
            [&viewport, &document = bench.document()] { viewport.showScenery(document.scenery()); });
}

QWidget* ViewControls::makePanel() {
    form_ = new ParameterForm(viewSettingsTable().parameters(), viewSettingGroups());
    connect(form_, &ParameterForm::edited, this, &ViewControls::edit);
    bookmarks_ = new BookmarkList(viewport_);
    connect(bookmarks_, &BookmarkList::edited, this, [this] { remember(true); });
    problems_ = makeNote("viewProblems");
    problems_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    problems_->hide();

    auto* panel = new QWidget;
    stackUp(*panel, {problems_, form_, bookmarks_})->addStretch(1);

    const Document& document = bench_.document();
    connect(&document, &Document::adopted, panel, [this] { restore(); });
    // The camera goes into the document when it stops, for autosaves, and just before a save.
    connect(&viewport_, &Viewport::rested, panel, [this] { remember(false); });
    connect(&document, &Document::aboutToAct, panel, [this] { remember(false); });
    return scrolling(panel);
}

void ViewControls::edit(const QString& key, const QVariant& value) {
    show(changed(settings_, {{key, value}}));
    // Where the user looks is not work that could be lost, but these are.
    remember(key == paletteKey || key.startsWith("reference."));
}

void ViewControls::show(const ViewSettings& settings) {
    const ViewSettings before = std::exchange(settings_, settings);
    form_->setValues(viewSettingsTable().valuesOf(settings));
    viewport_.setSettings(settings);
    if (settings.sun != before.sun)
        bench_.document().setSun(settings.sun);
    if (settings.analysis.shown != before.analysis.shown)
        bench_.document().worker().setAnalysis(settings.analysis.shown);
    if (settings.reference.file != before.reference.file)
        loadReference();
    if (settings.streamlines.mode != StreamlineMode::Off)
        lastStreamlines_ = settings.streamlines.mode;
    streamlines_->setChecked(settings.streamlines.mode != StreamlineMode::Off);
}

void ViewControls::loadReference() {
    problems_->clear();
    problems_->hide();
    reader_.start([this, path = settings_.reference.file] {
        QImage picture;
        QString problem;
        try {
            picture = readReference(path);
        } catch (const std::exception& error) {
            problem = messageOf(error);
        }
        QMetaObject::invokeMethod(this, [=, this] {
            if (path != settings_.reference.file)
                return;
            viewport_.setReference(picture);
            if (!problem.isEmpty())
                report(tr("The reference image is left out. %1").arg(problem));
        });
    });
}

void ViewControls::report(const QString& problem) {
    problems_->setText((problems_->text() + '\n' + problem).trimmed());
    problems_->show();
    Q_EMIT bench_.document().noted(problem);
}

void ViewControls::restore() {
    QStringList problems;
    const SavedView saved(bench_.document().view(), &problems);
    const bool sameReference = saved.settings.reference.file == settings_.reference.file;
    show(saved.settings);
    if (sameReference)
        loadReference();
    bookmarks_->setBookmarks(saved.bookmarks);
    viewport_.startFrom(saved.camera);
    for (const QString& problem : problems)
        report(problem);
}

void ViewControls::remember(bool worthSaving) {
    Document& document = bench_.document();
    SavedView saved;
    saved.settings = settings_;
    saved.camera = viewport_.chosenCamera();
    saved.bookmarks = bookmarks_->bookmarks();
    document.setView(saved.writtenInto(document.view()), worthSaving);
}

std::optional<Point> ViewControls::pointedAt() const {
    std::optional<QVector3D> ground = viewport_.groundUnderMouse();
    if (!ground)
        ground = viewport_.pick(QRectF(viewport_.rect()).center());
    if (ground)
        return tidied(Point{ground->x(), ground->z()}, viewport_.shownSnapshot()->map);
    Q_EMIT bench_.document().noted(tr("Point at the ground first."));
    return std::nullopt;
}

QList<QAction*> ViewControls::addCommands(QMenu* menu) {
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

void ViewControls::addStreamlinesCommand(QMenu* menu) {
    streamlines_ = bench_.addCommand(menu, "streamlines", tr("&Streamlines"), Qt::Key_W, [this] {
        ViewSettings toggled = settings_;
        StreamlineMode& mode = toggled.streamlines.mode;
        mode = mode == StreamlineMode::Off ? lastStreamlines_ : StreamlineMode::Off;
        show(toggled);
        remember(false);
    });
    streamlines_->setCheckable(true);
    streamlines_->setChecked(true);
}

void ViewControls::addAnalysisMenu(QMenu* menu) {
    const Parameter& parameter = findByKey(viewSettingsTable().parameters(), "analysis.show", {});
    QMenu* analyses = menu->addMenu(tr("&Colour By"));
    auto* group = new QActionGroup(analyses);
    for (const Choice& choice : parameter.choices) {
        QAction* action = group->addAction(analyses->addAction(choice.label));
        action->setObjectName("analysis-" + choice.key);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, &parameter, &choice] { edit(parameter.key, choice.key); });
    }
    connect(analyses, &QMenu::aboutToShow, this,
            [this, group] { group->actions().at(int(settings_.analysis.shown))->setChecked(true); });
}

void ViewControls::addBookmarkMenu(QMenu* menu) {
    constexpr int withKeys = 9;
    QMenu* marks = menu->addMenu(tr("&Bookmarks"));
    bench_.addCommand(marks, "addBookmark", tr("&Add Bookmark"), tr("Ctrl+B"), [this] { bookmarks_->add(); });
    marks->addSeparator();
    for (int i = 0; i < withKeys; ++i) {
        const QString unnamed = tr("Bookmark %1").arg(i + 1);
        QAction* action = bench_.addCommand(marks, qPrintable(QString("bookmark%1").arg(i + 1)), unnamed,
                                            QKeySequence(Qt::Key_1 + i), [this, i] { bookmarks_->goTo(i); });
        connect(marks, &QMenu::aboutToShow, action, [this, action, i, unnamed] {
            const std::vector<Bookmark>& all = bookmarks_->bookmarks();
            action->setVisible(i < std::ssize(all));
            action->setText(action->isVisible() ? inMenu(all[i].key) : unnamed);
        });
        // A hidden action's key does nothing, and a bookmark may be added before the menu next opens.
        connect(marks, &QMenu::aboutToHide, action, [action] { action->setVisible(true); });
    }
}

void ViewControls::addWalkCommand(QMenu* menu) {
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

void ViewControls::addGuideCommands(QMenu* menu) {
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
            edit("figure.at", textOf(at));
    };
    bench_.addCommand(menu, "placeFigure", tr("&Place Figure"), Qt::Key_H, place)
        ->setStatusTip(tr("Stands a person 1.8 m tall under the mouse, or in the middle of the view."));
    bench_.addCommand(menu, "removeFigure", tr("R&emove Figure"), tr("Shift+H"),
                      [this] { edit("figure.at", noneText); });
    bench_.addCommand(menu, "referenceImage", tr("&Reference Image…"), {}, [this] {
        QStringList suffixes;
        for (const QByteArray& format : QImageReader::supportedImageFormats())
            suffixes << format;
        files_.chooser().askToOpen(tr("Reference Image"), tr("Pictures"), suffixes,
                                   [this](const QString& path) { edit("reference.file", path); });
    });
}

void ViewControls::addPictureCommands(QMenu* menu) {
    const auto shotNow = [this] {
        return Shot{settings_, viewport_.camera(), viewport_.size(), viewport_.reference()};
    };
    auto* pictures = new PictureFlow(bench_.document(), files_, shotNow, &bench_.window());
    bench_.whenIdle(bench_.addCommand(menu, "savePicture", tr("Save P&icture…"), Qt::Key_F12,
                                      [pictures] { pictures->ask(false); }));
    bench_.whenIdle(
        bench_.addCommand(menu, "saveTimeLapse", tr("Save &Time-Lapse…"), {}, [pictures] { pictures->ask(true); }));
}

} // namespace khamsin
