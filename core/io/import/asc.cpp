// GDAL reads the header, but not the numbers: it takes any word for 0, does not mind numbers left over, which shear the
// ground, and uses one thread.
#include "core/io/import/asc.h"

#include "core/grid/parallel.h"
#include "core/io/import/gdal_file.h"
#include "core/io/import/georeference.h"
#include "core/support/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <cpl_string.h>
#include <ogr_srs_api.h>

#include <numeric>

namespace khamsin {
namespace {

bool isBlank(char letter) {
    return uchar(letter) <= ' ';
}

/// Takes it off the front of `text`. It is empty at the end.
std::string_view takeWord(std::string_view& text) {
    const auto first = std::ranges::find_if_not(text, isBlank);
    const auto end = std::find_if(first, text.end(), isBlank);
    text = {end, text.end()};
    return {first, end};
}

std::optional<float> numberFrom(std::string_view word) {
    bool parsed = false;
    double number = QByteArrayView(word).toDouble(&parsed);
    if (parsed)
        return float(number);
    constexpr std::size_t longest = 400;
    const QByteArray unusual = QByteArrayView(word.substr(0, longest)).toByteArray().toLower();
    if (unusual == "null" || unusual == "-nan")
        return NAN;
    number = QByteArray(unusual).replace(',', '.').toDouble(&parsed);
    return parsed && word.size() <= longest ? std::optional(float(number)) : std::nullopt;
}

/// Each line of the header is a name and a value.
std::string_view afterHeader(std::string_view text) {
    for (std::string_view rest = text;; text = rest) {
        const std::string_view word = takeWord(rest);
        if (word.empty() || std::isalpha(uchar(word[0])) == 0 || numberFrom(word))
            return text;
        rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
    }
}

/// Parts for the threads, which end between words.
std::vector<std::string_view> split(std::string_view text) {
    constexpr std::size_t partBytes = 1 << 20;
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const auto end = std::find_if(text.begin() + std::min(partBytes, text.size()), text.end(), isBlank);
        parts.emplace_back(text.begin(), end);
        text = {end, text.end()};
    }
    return parts;
}

Grid readNumbers(const MappedFile& file, GridSize size, float none) {
    const std::vector<std::string_view> parts = split(afterHeader(file.bytes()));
    std::vector<qint64> starts(parts.size() + 1);
    parallelFor(int(parts.size()), [&](int i) {
        const std::string_view part = parts[i];
        qint64 words = int(!isBlank(part[0]));
        for (std::size_t at = 1; at < part.size(); ++at)
            words += int(isBlank(part[at - 1])) & int(!isBlank(part[at]));
        starts[i + 1] = words;
    });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    if (starts.back() != size.samples())
        file.refuse(Core::tr("its header promises %1x%2 numbers, and it holds %3.")
                        .arg(size.width)
                        .arg(size.height)
                        .arg(starts.back()));

    Grid values(size);
    parallelFor(int(parts.size()), [&](int i) {
        std::string_view rest = parts[i];
        for (auto sample = int(starts[i]); sample < starts[i + 1]; ++sample) {
            const int x = sample % size.width;
            const int y = sample / size.width;
            const std::optional<float> number = numberFrom(takeWord(rest));
            if (!number)
                file.refuse(Core::tr("column %1 of row %2 is not a number.").arg(x).arg(y));
            values[y][x] = *number == none ? NAN : *number;
        }
    });
    return values;
}

using System = std::unique_ptr<void, decltype(&OSRDestroySpatialReference)>;

/// The format has nowhere else to say that it is in feet. The user's file does not choose this one's name.
System systemBeside(const MappedFile& grid, QStringList& notes) {
    System system(nullptr, GDAL(OSRDestroySpatialReference));
    const QString stem = grid.path().chopped(3);
    for (const QString& path : {stem + "prj", stem + "PRJ"}) {
        QFile file(path);
        if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
            continue;
        constexpr int longest = 16384;
        // Web Mercator often comes with an extension, which says nothing that is needed here.
        const QRegularExpression extension(R"(,\s*EXTENSION\[[^\]]*\])");
        const QByteArray text = QString::fromLatin1(file.read(longest)).remove(extension).toLatin1();
        const std::unique_ptr<char*, decltype(&CSLDestroy)> lines(GDAL(CSLTokenizeString2)(text.constData(), "\r\n", 0),
                                                                  GDAL(CSLDestroy));
        system.reset(GDAL(OSRNewSpatialReference)(nullptr));
        const bool understood =
            !mayNameFiles(text) && GDAL(OSRImportFromESRI)(system.get(), lines.get()) == OGRERR_NONE;
        if (!understood)
            system.reset();
        notes << (understood ? Core::tr("Its coordinate system is from %1.")
                             : Core::tr("%1 is not understood, and is ignored."))
                     .arg(QFileInfo(path).fileName());
        break;
    }
    return system;
}

} // namespace

Raster readAsc(const MappedFile& file, const ReadOptions& options) {
    const GdalFile gdal(file, "AAIGrid", "file.asc", Core::tr("an ESRI ASCII grid"));
    Raster raster{.values = readNumbers(file, gdal.size(), gdal.voidValue().value_or(NAN)), .options = {"height-unit"}};
    const System system = systemBeside(file, raster.notes);
    georeference(raster, file, gdal, system.get(), options.cellUnit);
    return raster;
}

} // namespace khamsin
