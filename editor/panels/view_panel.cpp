#include "editor/panels/view_panel.h"

#include "core/support/error.h"
#include "core/surface/palette.h"
#include "editor/document/document.h"
#include "editor/panels/bookmark_list.h"
#include "editor/viewport/reference_image.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/parameter_form.h"
#include "editor/widgets/parts.h"

#include <QLabel>
#include <QVBoxLayout>

namespace khamsin {

ViewPanel::ViewPanel(Document& document, Viewport& viewport)
    : document_(document), viewport_(viewport), problems_(makeNote("viewProblems")),
      form_(new ParameterForm(viewSettingsTable().parameters(), viewSettingGroups())),
      bookmarks_(new BookmarkList(viewport)) {
    reader_.setMaxThreadCount(1);
    problems_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    problems_->hide();
    stackUp(*this, {problems_, form_, bookmarks_})->addStretch(1);

    connect(form_, &ParameterForm::edited, this, &ViewPanel::edit);
    connect(bookmarks_, &BookmarkList::edited, this, [this] { remember(true); });
    connect(&document, &Document::adopted, this, &ViewPanel::restore);
    // The camera goes into the document when it stops, for autosaves, and just before a save.
    connect(&viewport, &Viewport::rested, this, [this] { remember(false); });
    connect(&document, &Document::aboutToAct, this, [this] { remember(false); });
}

void ViewPanel::edit(const QString& key, const QVariant& value) {
    showSettings(changed(settings_, {{key, value}}));
    // Where the user looks is not work that could be lost, but these are.
    remember(key == paletteKey || key.startsWith("reference."));
}

void ViewPanel::showSettings(const ViewSettings& settings) {
    const ViewSettings before = std::exchange(settings_, settings);
    form_->setValues(viewSettingsTable().valuesOf(settings));
    viewport_.setSettings(settings);
    if (settings.sun != before.sun)
        document_.setSun(settings.sun);
    if (settings.analysis.shown != before.analysis.shown)
        document_.worker().setAnalysis(settings.analysis.shown);
    if (settings.reference.file != before.reference.file)
        loadReference();
    Q_EMIT settingsChanged();
}

void ViewPanel::loadReference() {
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

void ViewPanel::report(const QString& problem) {
    problems_->setText((problems_->text() + '\n' + problem).trimmed());
    problems_->show();
    Q_EMIT document_.noted(problem);
}

void ViewPanel::restore() {
    QStringList problems;
    const SavedView saved(document_.view(), &problems);
    const bool sameReference = saved.settings.reference.file == settings_.reference.file;
    showSettings(saved.settings);
    if (sameReference)
        loadReference();
    bookmarks_->setBookmarks(saved.bookmarks);
    viewport_.startFrom(saved.camera);
    for (const QString& problem : problems)
        report(problem);
}

void ViewPanel::remember(bool worthSaving) {
    SavedView saved;
    saved.settings = settings_;
    saved.camera = viewport_.chosenCamera();
    saved.bookmarks = bookmarks_->bookmarks();
    document_.setView(saved.writtenInto(document_.view()), worthSaving);
}

} // namespace khamsin
