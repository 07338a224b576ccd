#include "tests/support/checks.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <map>
#include <set>

using namespace khamsin::test;

namespace {

/// For each file or folder, those that it includes.
using Includes = std::map<QString, std::set<QString>>;

Includes includesOfFiles() {
    const QDir root(KHAMSIN_SOURCE_DIR);
    const QRegularExpression directive("^ *# *include *\"(.+?)\"", QRegularExpression::MultilineOption);
    Includes includes;
    for (const char* top : {"app", "editor", "core"}) {
        for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            for (const QRegularExpressionMatch& match : directive.globalMatch(contentsOf(path)))
                includes[root.relativeFilePath(path)].insert(match.captured(1));
        }
    }
    return includes;
}

/// A folder that lies deeper than `depth` counts as part of the one that holds it.
Includes includesOfFolders(const Includes& files, int depth) {
    const auto folderOf = [=](const QString& file) { return file.section('/', 0, -2).section('/', 0, depth - 1); };
    Includes folders;
    for (const auto& [file, headers] : files)
        for (const QString& header : headers)
            if (folderOf(header) != folderOf(file))
                folders[folderOf(file)].insert(folderOf(header));
    return folders;
}

/// The folders that are on a loop, or on the way from one loop to another.
QStringList foldersInLoops(Includes folders) {
    const auto isLooseEnd = [&](const auto& folder) {
        return std::ranges::none_of(folder.second, [&](const QString& other) { return folders.contains(other); }) ||
               std::ranges::none_of(folders, [&](const auto& other) { return other.second.contains(folder.first); });
    };
    for (auto end = std::ranges::find_if(folders, isLooseEnd); end != folders.end();
         end = std::ranges::find_if(folders, isLooseEnd))
        folders.erase(end);
    QStringList names;
    for (const auto& folder : folders)
        names << folder.first;
    return names;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLoopIsFoundAtItsDepth() {
        const Includes files{{"app/main.cpp", {"core/a/a.h"}},
                             {"core/a/a.h", {"core/b/inner/b.h"}},
                             {"core/b/b.cpp", {"core/c/c.h", "core/b/b.h"}},
                             {"core/c/c.h", {"core/a/a.h", "core/d/d.h"}}};
        QCOMPARE(foldersInLoops(includesOfFolders(files, 2)), QStringList({"core/a", "core/b", "core/c"}));
        QCOMPARE(foldersInLoops(includesOfFolders(files, 3)), QStringList());
    }

    /// The test below knows a header's folder only from that.
    void headersAreNamedFromTheRoot() {
        const QRegularExpression fromRoot("^(app|editor|core)/[^.]+[.](h|cpp)$");
        for (const auto& [file, headers] : includesOfFiles())
            for (const QString& header : headers)
                QVERIFY2(header.contains(fromRoot), qPrintable(file + ": " + header));
    }

    void noFoldersIncludeEachOther() {
        const Includes files = includesOfFiles();
        QVERIFY(includesOfFolders(files, 1).at("editor").contains("core"));
        qsizetype deepest = 0;
        for (const auto& file : files)
            deepest = std::max(deepest, file.first.count('/'));
        for (int depth = 1; depth <= deepest; ++depth)
            QCOMPARE(foldersInLoops(includesOfFolders(files, depth)).join(", "), QString());
    }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "layout_test.moc"
