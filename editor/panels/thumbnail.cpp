#include "editor/panels/thumbnail.h"

#include "editor/panels/card_list.h"

#include <QDir>

namespace khamsin {

void saveThumbnail(QWidget& view, const QString& path) {
    const QSize size = 2 * CardList::pictureSize;
    // The compass and the legends are in the corners.
    QRect middle({}, size.scaled(view.size() * 0.75, Qt::KeepAspectRatio));
    middle.moveCenter(view.rect().center());
    QDir().mkpath(QFileInfo(path).path());
    view.grab(middle).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).save(path, "jpg", 85);
}

} // namespace khamsin
