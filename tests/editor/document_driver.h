#pragma once

#include "core/io/project_file.h"
#include "core/tracks/marking.h"
#include "editor/document/stroke_session.h"
#include "editor/document/tool_session.h"
#include "tests/editor/desert_hash.h"

#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace khamsin::test {

/// A paused document, with no window.
class DocumentDriver {
public:
    DocumentDriver(const Desert& desert, UndoBudget budget) : document(budget) {
        saveProject(desert, folder.filePath("a.khamsin"));
        document.open(folder.filePath("a.khamsin"));
        QVERIFY(QTest::qWaitFor([&] { return document.snapshot() != nullptr; }, 60000));
    }

    /// Waits until the worker has done all that it was given, and been heard.
    void rest(const Worker::Command& last = [](Desert&) {}) {
        for (bool resting = false; !resting;) {
            resting = document.activity().isEmpty() && !tools.isWorking();
            QEventLoop loop;
            document.worker().post(last, nullptr, [&] { loop.quit(); });
            loop.exec();
        }
    }

    /// Once everything has come to rest, and the tracks that are buried have gone.
    QByteArray hash() {
        QByteArray result;
        rest([&](Desert& desert) {
            sweepTracks(desert, Tracks::capacity);
            result = hashOf(desert);
        });
        return result;
    }

    void paint(const Brush& brush, const std::vector<Point>& places) {
        stroke.begin(brush, "Stroke");
        for (const Point place : places)
            stroke.extend({place});
        stroke.end();
    }

    const QTemporaryDir folder;
    Document document;
    ToolSession tools{document};
    StrokeSession stroke{document};
};

} // namespace khamsin::test
