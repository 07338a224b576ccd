#include "tests/support/outside_readers.h"

#include "tests/support/checks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace khamsin::test {

QByteArray runProgram(const QString& program, const QStringList& arguments, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    if (!process.waitForFinished(120000) || process.exitCode() != 0)
        throw Error(program + ": " + process.errorString() + process.readAllStandardError());
    return process.readAllStandardOutput();
}

QJsonObject gdalInfo(const QString& path) {
    return QJsonDocument::fromJson(runProgram("gdalinfo", {"-json", path})).object();
}

Channels readWithGdal(const QString& path) {
    const QTemporaryDir folder;
    runProgram("gdal_translate",
               {"-of", "ENVI", "-ot", "Float32", "-co", "INTERLEAVE=BSQ", path, folder.filePath("a.bin")});
    const QJsonObject info = gdalInfo(path);
    const GridSize size{info["size"][0].toInt(), info["size"][1].toInt()};
    QFile file(folder.filePath("a.bin"));
    Channels bands(file.open(QIODevice::ReadOnly) ? info["bands"].toArray().size() : 0, Grid(size));
    for (Grid& band : bands)
        for (int y = 0; y < size.height; ++y)
            file.read(reinterpret_cast<char*>(band[y]), qint64(band.row(y).size_bytes()));
    return bands;
}

ReadMesh readWithAssimp(const QString& path) {
    const QTemporaryDir folder;
    runProgram("assimp", {"export", path, folder.filePath("a.obj")});
    ReadMesh mesh;
    for (const QByteArray& line : contentsOf(folder.filePath("a.obj")).split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        const auto corner = [&](int i) { return words[i].split('/').first().toInt() - 1; };
        if (words.first() == "v")
            mesh.positions.push_back({words[1].toDouble(), words[2].toDouble(), words[3].toDouble()});
        else if (words.first() == "f")
            mesh.triangles.push_back({corner(1), corner(2), corner(3)});
    }
    return mesh;
}

} // namespace khamsin::test
