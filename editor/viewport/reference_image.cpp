#include "editor/viewport/reference_image.h"

#include "core/support/files.h"

#include <QImageReader>

namespace khamsin {

QImage readReference(const QString& path) {
    constexpr int largestSide = 4096;
    if (path.isEmpty())
        return {};
    QFile file(path);
    openToRead(file);
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    QImage picture = reader.read();
    if (picture.isNull())
        throw readError(path, reader.errorString());
    if (std::max(picture.width(), picture.height()) > largestSide)
        picture = picture.scaled(largestSide, largestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return picture.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
}

} // namespace khamsin
