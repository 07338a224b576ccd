#include "editor/panels/import_flow.h"

#include "core/io/import/import_layer.h"
#include "editor/document/document.h"
#include "editor/panels/dialogs.h"

namespace khamsin {

ImportFlow::ImportFlow(Document& document, FileChooser& files, QWidget* window)
    : QObject(window), document_(document), files_(files), window_(window) {}

void ImportFlow::askForFile() {
    files_.askToOpen(tr("Import"), tr("32-bit float raw"), {"r32"}, [this](const QString& path) { importFile(path); });
}

void ImportFlow::importFile(const QString& path) {
    document_.edit(tr("Import"), layersWrittenByImport(Layer::Bedrock), [=](Desert& desert) {
        importLayer(desert, path, Layer::Bedrock);
        return true;
    });
}

bool ImportFlow::canImport(const QString& path) {
    return QFileInfo(path).suffix().toLower() == "r32";
}

} // namespace khamsin
