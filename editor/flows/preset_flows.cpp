#include "editor/flows/preset_flows.h"

#include "core/operations/own_presets.h"
#include "core/support/error.h"
#include "editor/document/document.h"
#include "editor/flows/file_flows.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/thumbnail.h"

#include <QInputDialog>
#include <QMenu>

namespace khamsin {

PresetFlows::PresetFlows(Document& document, FileFlows& files, QWidget& view, QWidget* window)
    : QObject(window), document_(document), files_(files), view_(view), window_(window) {}

void PresetFlows::attempt(const std::function<void()>& act) {
    try {
        act();
    } catch (const Error& error) {
        Q_EMIT document_.failed(messageOf(error));
    }
}

void PresetFlows::start(const QString& key) {
    files_.whenSafeToLeave([this, key] {
        attempt([&] {
            const Preset preset = findPreset(key);
            document_.create(preset, {}, !preset.isOwn());
        });
    });
}

void PresetFlows::askToSave() {
    auto* dialog = new QInputDialog(window_);
    dialog->setWindowTitle(tr("Save as Preset"));
    dialog->setLabelText(tr("New deserts can start as this one is now. Name the preset:"));
    dialog->setTextValue(files_.projectName());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString& name) { attempt([&] { whenSafeToSave(name.trimmed()); }); });
    openOnce(dialog);
}

void PresetFlows::whenSafeToSave(const QString& name) {
    const Preset preset = ownPresetNamed(name);
    if (QFileInfo::exists(preset.project))
        confirm(tr("You already have a preset \"%1\". Replace it?").arg(name), window_, [=, this] { save(preset); });
    else
        save(preset);
}

void PresetFlows::save(const Preset& preset) {
    Q_EMIT document_.aboutToAct();
    ++saving_;
    const auto finish = [this] {
        --saving_;
        Q_EMIT changed();
    };
    const auto write = [=, this](const Desert& copy) {
        saveOwnPreset(copy, preset);
        return [=, this] {
            saveThumbnail(view_, preset.picture);
            Q_EMIT document_.noted(tr("Saved the preset \"%1\"").arg(preset.label));
            finish();
        };
    };
    document_.withCopy(thread_, write, [=, this](const QString& message) {
        Q_EMIT document_.failed(message);
        finish();
    });
}

void PresetFlows::askToDelete(const QString& key) {
    if (key.isEmpty())
        return;
    confirm(tr("Delete your preset \"%1\"? This cannot be undone.").arg(key), window_, [this, key] {
        attempt([&] { deleteOwnPreset(findPreset(key)); });
        Q_EMIT changed();
    });
}

void PresetFlows::fillWithOwn(QMenu* menu) {
    menu->clear();
    for (const Preset& preset : ownPresets())
        menu->addAction(inMenu(preset.label), this, [this, key = preset.key] { askToDelete(key); });
    menu->setEnabled(!menu->isEmpty());
}

} // namespace khamsin
