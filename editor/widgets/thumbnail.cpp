#include "editor/widgets/thumbnail.h"

#include "editor/widgets/card_list.h"

#include <QDir>

namespace khamsin {

QImage thumbnailOf(QWidget& view, QSize size) {
    // The compass and the legends are in the corners.
    QRect middle({}, size.scaled(view.size() * 0.75, Qt::KeepAspectRatio));
    middle.moveCenter(view.rect().center());
    return view.grab(middle).toImage().scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void saveThumbnail(QWidget& view, const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    thumbnailOf(view, 2 * CardList::pictureSize).save(path, "jpg", 85);
}

} // namespace khamsin
