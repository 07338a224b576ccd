#include "editor/flows/export_flow.h"

#include "core/io/export/engine_folder.h"
#include "core/io/export/formats.h"
#include "editor/document/document.h"
#include "editor/flows/export_dialog.h"
#include "editor/flows/file_flows.h"
#include "editor/viewport/viewport.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/parts.h"

#include <QMenu>

namespace khamsin {

ExportFlow::ExportFlow(Document& document, FileFlows& files, const Viewport& viewport, QWidget* window)
    : QObject(window), document_(document), files_(files), viewport_(viewport), window_(window),
      exporter_(document, this) {}

void ExportFlow::ask() {
    if (!document_.snapshot())
        return;
    // What is exported is what the dialog shows, and that is no comparison or draft.
    Q_EMIT document_.aboutToAct();
    const std::vector<ParameterValues>& earlier = document_.exports();
    auto* dialog = new ExportDialog(document_.snapshot(),
                                    earlier.empty() ? ExportTarget() : exportTable().with(earlier.back()), window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { askWhere(dialog->target()); });
    openOnce(dialog);
}

void ExportFlow::askWhere(const ExportTarget& target) {
    const auto at = [target](const QString& path) {
        ExportTarget placed = target;
        placed.path = QFileInfo(path).absoluteFilePath();
        return placed;
    };
    if (target.engine != EngineKind::None) {
        files_.chooser().askForFolder(tr("Export"), [=, this](const QString& path) { whenSafeToFill(at(path)); });
        return;
    }
    const ExportFormat& format = formatOf(target.path);
    files_.chooser().askToSave(tr("Export"), format.label, format.key, files_.projectName() + '-' + target.layer,
                               [=, this](const QString& path) { startAndReport(at(path)); });
}

void ExportFlow::whenSafeToFill(const ExportTarget& target) {
    const auto isHere = [&](const ParameterValues& other) {
        return other["path"] == target.path && exportTable().with(other).engine == target.engine;
    };
    if (!QDir(target.path).exists(importSettingsName) || std::ranges::any_of(document_.exports(), isHere)) {
        startAndReport(target);
        return;
    }
    confirm(tr("%1 already holds an export, which will be replaced. Export there?")
                .arg(QDir::toNativeSeparators(target.path)),
            window_, [=, this] { startAndReport(target); });
}

void ExportFlow::start(const ExportTarget& target, const std::function<void(const QStringList&)>& afterwards) {
    exporter_.start(target, viewport_.camera().viewpoint(document_.sun()), [=, this](const QStringList& lines) {
        Q_EMIT document_.noted(tr("Exported %1").arg(QDir::toNativeSeparators(target.path)));
        afterwards(lines);
    });
}

void ExportFlow::startAndReport(const ExportTarget& target) {
    start(target, [this, path = target.path](const QStringList& lines) {
        reported_[path] = lines;
        report(path, lines);
    });
}

void ExportFlow::report(const QString& path, const QStringList& lines) {
    openOnce(plainMessage(QMessageBox::Information,
                          tr("Exported %1").arg(QDir::toNativeSeparators(path)) + "\n\n" + lines.join('\n'),
                          QMessageBox::Ok, window_));
}

void ExportFlow::repeat() {
    if (document_.exports().empty())
        ask();
    for (const ParameterValues& values : document_.exports()) {
        const ExportTarget target = exportTable().with(values);
        // It interrupts only when there are new numbers to type.
        start(target, [this, path = target.path](const QStringList& lines) {
            if (std::exchange(reported_[path], lines) != lines)
                report(path, lines);
        });
    }
}

void ExportFlow::fillWithTargets(QMenu* menu) {
    menu->clear();
    for (const ParameterValues& target : document_.exports())
        menu->addAction(inMenu(QDir::toNativeSeparators(target["path"].toString())), this, [this, target] {
            std::vector<ParameterValues> rest = document_.exports();
            std::erase(rest, target);
            document_.setExports(rest);
        });
    menu->setEnabled(!menu->isEmpty());
}

} // namespace khamsin
