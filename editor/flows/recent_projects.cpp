#include "editor/flows/recent_projects.h"

#include "editor/document/document.h"
#include "editor/widgets/preferences.h"
#include "editor/widgets/thumbnail.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace khamsin {
namespace {

constexpr const char* recentKey = "recent-projects";
constexpr int mostRecent = 10;
constexpr int drawingMilliseconds = 2000;

} // namespace

RecentProjects::RecentProjects(Document& document, QWidget& view, QObject* parent) : QObject(parent) {
    drawn_.setSingleShot(true);
    const auto takePicture = [&document, &view] {
        if (!document.path().isEmpty())
            saveThumbnail(view, pictureOf(document.path()));
    };
    connect(&drawn_, &QTimer::timeout, this, takePicture);
    connect(&document, &Document::adopted, this, [this] { drawn_.start(drawingMilliseconds); });
    connect(&document, &Document::used, this, [this, takePicture](const QString& path) {
        note(path);
        if (!drawn_.isActive())
            takePicture();
    });
}

QStringList RecentProjects::paths() {
    return preferences().value(recentKey).toStringList();
}

QString RecentProjects::pictureOf(const QString& path) {
    const QByteArray name =
        QCryptographicHash::hash(QFileInfo(path).absoluteFilePath().toUtf8(), QCryptographicHash::Sha1);
    return preferencesFolder() + "/pictures/" + name.toHex() + ".jpg";
}

void RecentProjects::note(const QString& path) {
    QStringList recent = QStringList(QFileInfo(path).absoluteFilePath()) + paths();
    recent.removeDuplicates();
    while (recent.size() > mostRecent)
        QFile::remove(pictureOf(recent.takeLast()));
    preferences().setValue(recentKey, recent);
}

} // namespace khamsin
