#include "editor/flows/import_flow.h"

#include "core/io/import/formats.h"
#include "editor/document/document.h"
#include "editor/flows/import_dialog.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/file_chooser.h"

namespace khamsin {

ImportFlow::ImportFlow(Document& document, FileChooser& files, QWidget* window)
    : QObject(window), document_(document), files_(files), window_(window) {}

void ImportFlow::askForFile() {
    files_.askToOpen(tr("Import"), tr("Heightmaps"), importSuffixes(),
                     [this](const QString& path) { importFile(path); });
}

void ImportFlow::importFile(const QString& path) {
    if (!document_.snapshot())
        return;
    auto* dialog = new ImportDialog(path, document_.snapshot()->map, window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const std::shared_ptr<const Import> import = dialog->preview().import;
        const ImportOptions options = dialog->preview().options;
        //: An undo step. %1 is the name of a layer.
        document_.edit(tr("Import: %1").arg(infoOf(import->layer).label), layersWrittenByImport(import->layer, options),
                       [import, options](Desert& desert) {
                           placeImport(desert, *import, options);
                           return true;
                       });
    });
    openOnce(dialog);
}

bool ImportFlow::canImport(const QString& path) {
    return importSuffixes().contains(QFileInfo(path).suffix().toLower());
}

} // namespace khamsin
