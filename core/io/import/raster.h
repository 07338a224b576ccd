#pragma once

#include "core/grid/grid.h"

#include <QFile>
#include <QStringList>

#include <optional>
#include <string_view>

namespace khamsin {

enum class Coding { Red, Brightness, Mapbox, Terrarium };
enum class SampleType { ByExtension, Unsigned8, Unsigned16, Signed16, Float32 };
enum class ByteOrder { Little, Big };
enum class CellUnit { Automatic, Metres, Feet, Degrees };

constexpr double metresInFoot = 0.3048;

/// What a reader has to be told, because a file may not say.
struct ReadOptions {
    Coding coding = Coding::Red;
    SampleType sample = SampleType::ByExtension;
    ByteOrder byteOrder = ByteOrder::Little;
    CellUnit cellUnit = CellUnit::Automatic;
    /// Of a raw file. Its length gives the height, if there is only a width.
    std::optional<double> width{};
    std::optional<int> height{};
    /// The size to try before a square, for a raw file with no width.
    std::optional<GridSize> likelySize{};

    bool operator==(const ReadOptions&) const = default;
};

/// The samples of a file as it stores them, and what it says about them.
struct Raster {
    static constexpr int minSamples = 2;

    Grid values{}; ///< North up, if the file says where north is.
    /// The lowest and highest values that it could hold, if it is an image of integers.
    std::optional<ValueRange> levels{};
    /// Its levels are shades, which are not heights until they are given a range.
    bool isPicture = false;
    std::optional<ValueRange> statedRange{};
    /// A height is `offset + scale * value`, in units of `heightUnit` metres.
    double scale = 1;
    double offset = 0;
    std::optional<double> heightUnit{};
    std::optional<Point> spacing{}; ///< Metres on the ground between samples.
    int voids = 0;                  ///< How many readRaster() filled.
    QStringList notes{};
    QStringList options{}; ///< The keys of the import options that its contents have made matter.
};

/// A file's bytes, which take no memory until they are looked at.
class MappedFile {
public:
    /// Throws Error, also for an empty file.
    explicit MappedFile(const QString& path);

    QString path() const { return file_.fileName(); }
    std::string_view bytes() const { return bytes_; }
    qint64 size() const { return qint64(bytes_.size()); }

    /// These throw Error.
    [[noreturn]] void refuse(const QString& cause) const;
    [[noreturn]] void refuseAsCutShort() const;
    GridSize checkedSize(qint64 width, qint64 height) const;

private:
    QFile file_;
    std::string_view bytes_;
};

void flipRows(Grid& values);
void flipColumns(Grid& values);

} // namespace khamsin
