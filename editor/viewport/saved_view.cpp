#include "editor/viewport/saved_view.h"

#include "core/support/error.h"

#include <QCoreApplication>

namespace khamsin {
namespace {

struct Saved {
    Q_DECLARE_TR_FUNCTIONS(Saved)
};

QVariantMap valuesOf(const Camera& camera) {
    return {{"east", double(camera.target.x())},  {"height", double(camera.target.y())},
            {"south", double(camera.target.z())}, {"distance", double(camera.distance)},
            {"bearing", double(camera.bearing)},  {"pitch", double(camera.pitch)},
            {"lens", double(camera.lens)},        {"flat", camera.flat}};
}

Camera cameraFrom(const QVariantMap& values) {
    const auto number = [&](const char* key, double min, double max) {
        return Parameter{.key = key, .min = min, .max = max}.checked(values.value(key)).toFloat();
    };
    constexpr double farthest = 1e10;
    return {{number("east", -farthest, farthest), number("height", -farthest, farthest),
             number("south", -farthest, farthest)},
            number("distance", 1e-6, farthest),
            number("bearing", 0, 360),
            number("pitch", -90, 90),
            values.value("flat").toBool(),
            number("lens", 1, 170)};
}

} // namespace

SavedView::SavedView(const QVariantMap& saved, QStringList* problems) {
    const auto attempt = [&](const std::function<void()>& read) {
        try {
            read();
        } catch (const Error& error) {
            if (problems != nullptr)
                *problems << Saved::tr("Part of the saved view was left out: %1").arg(messageOf(error));
        }
    };
    for (const Parameter& parameter : viewSettingsTable().parameters())
        if (saved.contains(parameter.key))
            attempt([&] { settings = viewSettingsTable().with({{parameter.key, saved[parameter.key]}}, settings); });
    if (saved.contains("camera"))
        attempt([&] { camera = cameraFrom(saved["camera"].toMap()); });
    for (const QVariant& entry : saved.value("bookmarks").toList())
        attempt([&] { bookmarks.push_back({entry.toMap().value("name").toString(), cameraFrom(entry.toMap())}); });
}

QVariantMap SavedView::writtenInto(QVariantMap saved) const {
    const auto put = [&](const QString& key, const QVariant& value, bool needed) {
        if (needed)
            saved[key] = value;
        else
            saved.remove(key);
    };
    const ParameterValues values = viewSettingsTable().valuesOf(settings);
    for (const Parameter& parameter : viewSettingsTable().parameters())
        put(parameter.key, values[parameter.key], values[parameter.key] != parameter.defaultValue);
    put("camera", valuesOf(camera.value_or(Camera())), camera.has_value());
    QVariantList marks;
    for (const Bookmark& bookmark : bookmarks) {
        QVariantMap entry = valuesOf(bookmark.camera);
        entry["name"] = bookmark.key;
        marks << entry;
    }
    put("bookmarks", marks, !marks.isEmpty());
    return saved;
}

} // namespace khamsin
