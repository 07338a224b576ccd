// How a document comes by its desert, and saves it.
#include "editor/document/document.h"

#include "core/io/project_file.h"
#include "core/simulation/mature.h"
#include "core/simulation/scales.h"

#include <QFileInfo>

namespace khamsin {

Reply Document::adopt(const Desert& desert, const QString& path) {
    return [this, path, settings = desert.settings(), exports = desert.exports, view = desert.view] {
        adopted_ = true;
        view_ = view;
        exports_ = exports;
        path_ = path;
        history_.clear();
        touched_ = false;
        // This also takes back any slider that was moved while the desert was on its way.
        settings_ = settings;
        ++settingEdits_;
        worker_.post([settings, exports, view](Desert& opened) {
            opened.setSettings(settings);
            opened.exports = exports;
            opened.view = view;
        });
        Q_EMIT adopted();
        Q_EMIT settingsChanged();
        play(false);
    };
}

void Document::create(const Preset& preset, const NewDesertOptions& options, bool grown) {
    play(false); // A preset that is to stand still must not take a step before it is adopted.
    Q_EMIT abandoned();
    start(tr("Making the desert"), [=, this](Desert& desert) {
        desert = makeDesert(preset, options);
        const bool sandy = desert.volume(Layer::Sand) > 0 && !preset.still;
        const bool grows = grown && sandy && sandBlows(desert.settings());
        return [this, sandy, grows, takeUp = adopt(desert, {})] {
            takeUp();
            if (grows)
                growAndPlay();
            else
                play(sandy);
        };
    });
}

void Document::growAndPlay() {
    // A job of its own, so that the ground is on the screen meanwhile.
    start(tr("Growing dunes"), [this](Desert& desert) {
        if (!khamsin::growDunes(desert, cancellableProgress()))
            desert.resetSand();
        return [this] { play(true); };
    });
}

void Document::open(const QString& path) {
    load(path, path, [this, path] { Q_EMIT used(path); });
}

void Document::recover(const QString& copy, const QString& original, const std::function<void()>& afterwards) {
    load(copy, original, [this, afterwards] {
        touched_ = true;
        Q_EMIT stateChanged();
        afterwards();
    });
}

void Document::load(const QString& file, const QString& path, const std::function<void()>& afterwards) {
    // Paused first, so that not one step is taken past what was saved.
    play(false);
    Q_EMIT abandoned();
    start(tr("Opening"), [=, this](Desert& desert) {
        desert = loadProject(file);
        return [takeUp = adopt(desert, path), afterwards] {
            takeUp();
            afterwards();
        };
    });
}

void Document::save(const QString& path, const std::function<void()>& afterwards) {
    start(tr("Saving"), [=, this](Desert& desert) {
        saveProject(desert, path);
        return [=, this, saved = desert.settings(), exports = desert.exports] {
            path_ = path;
            touched_ = markedSinceStart_ || saved != settings_ || exports != exports_;
            history_.setClean();
            Q_EMIT stateChanged();
            Q_EMIT used(path);
            Q_EMIT noted(tr("Saved %1").arg(QFileInfo(path).fileName()));
            if (afterwards)
                afterwards();
        };
    });
}

} // namespace khamsin
