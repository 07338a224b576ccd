#pragma once

#include "tests/core/import_samples.h"

#include <QTemporaryDir>

// What the tests of importing share.
namespace khamsin::test {

constexpr GridSize oblong{21, 17};

/// Neither square nor symmetric, in whole numbers that need 16 bits.
inline Grid ramp(GridSize size = oblong) {
    return gridOf(size, [](int x, int y) { return 300 + 3 * x + 101 * y; });
}

inline Grid smallRamp() {
    return gridOf(oblong, [](int x, int y) { return 2 * x + 9 * y; });
}

inline Import importOf(const QString& path, const ParameterValues& options = {}, Layer layer = Layer::Bedrock) {
    return readImport(path, infoOf(layer), importTable().with(options));
}

inline QString notesOf(const Import& import) {
    return import.notes.join('\n');
}

inline QString refusalOf(const QString& path, const ParameterValues& options = {}, Layer layer = Layer::Bedrock) {
    return errorFrom([&] { importOf(path, options, layer); });
}

/// As the command line does it. Returns the notes.
inline QString importInto(Desert& desert, const QString& path, Layer layer, const ParameterValues& values = {}) {
    const ImportOptions options = importTable().with(values, {.read = {.likelySize = desert.map().size}});
    const Import import = readImport(path, infoOf(layer), options);
    const QStringList notes = import.notes + placingNotes(import, desert.map(), options);
    placeImport(desert, import, options);
    return notes.join('\n');
}

/// Writes files in a folder of its own, and returns their paths.
class SampleFolder {
public:
    QString path(const QString& name = {}) const { return folder_.filePath(name); }

    QString file(const QString& name, const QByteArray& contents) const {
        writeFile(path(name), contents);
        return path(name);
    }

    QString picture(const QString& name, const QImage& image) const {
        return image.save(path(name), nullptr, 100) ? path(name) : QString();
    }

    QString tiff(const Grid& values, const Tiff& how = {}) const {
        writeTiff(path("a.tif"), {values}, how);
        return path("a.tif");
    }

    QString exr(const std::map<std::string, Grid>& channels) const {
        writeExr(path("a.exr"), channels);
        return path("a.exr");
    }

private:
    QTemporaryDir folder_;
};

} // namespace khamsin::test
