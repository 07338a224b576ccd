#pragma once

#include "core/grid/grid.h"

#include <QJsonObject>
#include <QStringList>

// Other people's programs, to read our files with.
namespace khamsin::test {

/// What the program printed. Throws Error if it fails.
QByteArray runProgram(const QString& program, const QStringList& arguments, const QString& folder = {});

/// What gdalinfo says of the file.
QJsonObject gdalInfo(const QString& path);
/// The values in each band, as GDAL reads them.
Channels readWithGdal(const QString& path);

/// A mesh as Assimp reads it.
struct ReadMesh {
    std::vector<std::array<double, 3>> positions;
    std::vector<std::array<int, 3>> triangles;
};
ReadMesh readWithAssimp(const QString& path);

} // namespace khamsin::test
