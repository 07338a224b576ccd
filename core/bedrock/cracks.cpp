#include "core/bedrock/cracks.h"

#include "core/desert/masking.h"
#include "core/grid/fractal.h"
#include "core/grid/per_sample.h"
#include "core/support/easing.h"
#include "core/support/random.h"
#include "core/support/text.h"

namespace khamsin {
namespace {

struct CrackOptions {
    double size = 80;
    int scales = 2;
    double width = 5;
    double depth = 4;
    double lift = 0.8;
    double wobble = 0.4;
    int seed = 1;
};

/// Voronoi cells about one random point in each square of a lattice, which on a wrapping map fits the map.
class Plates {
public:
    Plates(const MapGeometry& map, double size, std::int64_t key) : wraps_(map.edges == Edges::Wrap), key_(key) {
        const auto fitted = [&](double metres) { return std::max(1, int(std::lround(metres / size))); };
        count_ = {fitted(map.widthMetres()), fitted(map.heightMetres())};
        square_ =
            wraps_ ? Point{map.widthMetres() / count_.width, map.heightMetres() / count_.height} : Point{size, size};
    }

    /// To the nearest crack, in metres. It is fastest for places that follow one another.
    float distanceFrom(Point place) {
        const int column = int(std::floor(place.east / square_.east));
        const int row = int(std::floor(place.south / square_.south));
        if (column != column_ || row != row_)
            gatherAround(column, row);
        const auto east = float(place.east - column * square_.east);
        const auto south = float(place.south - row * square_.south);
        std::array<float, neighbours> squared{};
        for (int i = 0; i < neighbours; ++i)
            squared[i] = (east_[i] - east) * (east_[i] - east) + (south_[i] - south) * (south_[i] - south);
        const auto own = std::ranges::min_element(squared) - squared.begin();
        float nearest = std::numeric_limits<float>::max();
        for (int i = 0; i < neighbours; ++i)
            if (i != own)
                nearest = std::min(nearest, (squared[i] - squared[own]) * perTwiceGap_[own][i]);
        return nearest;
    }

private:
    static constexpr int neighbours = 9;

    void gatherAround(int column, int row) {
        column_ = column;
        row_ = row;
        for (int i = 0; i < neighbours; ++i) {
            const int across = i % 3 - 1;
            const int down = i / 3 - 1;
            const int x = wraps_ ? sampleAt(column + across, count_.width, Edges::Wrap) : column + across;
            const int y = wraps_ ? sampleAt(row + down, count_.height, Edges::Wrap) : row + down;
            east_[i] = float((across + 0.5 + 0.38 * randomSigned({key_, x, y, 0})) * square_.east);
            south_[i] = float((down + 0.5 + 0.38 * randomSigned({key_, x, y, 1})) * square_.south);
            for (int j = 0; j < i; ++j)
                perTwiceGap_[i][j] = perTwiceGap_[j][i] =
                    0.5F / float(Point{east_[i] - east_[j], south_[i] - south_[j]}.length());
        }
    }

    bool wraps_;
    std::int64_t key_;
    GridSize count_;
    Point square_;
    int column_ = std::numeric_limits<int>::min();
    int row_ = 0;
    std::array<float, neighbours> east_{};
    std::array<float, neighbours> south_{};
    std::array<std::array<float, neighbours>, neighbours> perTwiceGap_{};
};

void crackRock(Desert& desert, const CrackOptions& options, ToolRun& run) {
    constexpr double smallestPlate = 4; // In cells.
    constexpr double shrink = 0.4;
    const MapGeometry map = desert.map();
    const auto wobble = [&](int stream) {
        return fractalNoise(map,
                            {NoiseType::Perlin, options.size / 2, 3, 0.5, int(hashOf({options.seed, stream}) >> 34)},
                            within(run.progress, stream, 2 + options.scales));
    };
    const Grid eastward = wobble(0);
    const Grid southward = wobble(1);
    const double stray = 0.15 * options.wobble * options.size;
    Grid rock = desert.layer(Layer::Bedrock);
    Grid cut(map.size);
    for (int scale = 0; scale < options.scales; ++scale) {
        const double size = options.size * std::pow(shrink, scale);
        if (size < smallestPlate * map.cell) {
            run.notes
                << Core::tr("Plates %L1 m across are too small for the map's cells, and were left out.").arg(size);
            break;
        }
        const auto strength = float(std::pow(0.5, scale));
        const auto halfWidth = float(std::max(strength * options.width / 2, 1.2 * map.cell));
        // A draft's cells widen the cracks, so it makes them shallower, as they would look from afar.
        const auto depth = float(strength * options.depth * (run.draft ? strength * options.width / 2 / halfWidth : 1));
        const auto curl = halfWidth + float(0.15 * size);
        forEachRow(map.size, within(run.progress, 2 + scale, 2 + options.scales), [&](int y) {
            Plates plates(map, size, std::int64_t(hashOf({options.seed, scale})));
            for (int x = 0; x < map.size.width; ++x) {
                const float distance = plates.distanceFrom(Point{x * map.cell, y * map.cell} +
                                                           Point{eastward[y][x], southward[y][x]} * stray);
                const float near = std::max(1 - distance / curl, 0.0F);
                const float plate = ease(0.0F, halfWidth, distance);
                rock[y][x] += strength * float(options.lift) * near * near * plate;
                // Where cracks cross, the deeper one counts.
                cut[y][x] = std::max(cut[y][x], depth * (1 - plate));
            }
        });
    }
    setEach(rock, std::minus<>(), rock, cut);
    replaceThroughMask(desert, Layer::Bedrock, std::move(rock));
}

} // namespace

Tool cracksTool() {
    using Kind = Parameter::Kind;
    ParameterTable<CrackOptions> table;
    table.add(&CrackOptions::size, {"size", Core::tr("Plate size"), "m", Kind::Logarithmic, 0.1, 100000,
                                    Core::tr("The distance between the largest cracks.")});
    table.add(&CrackOptions::scales, {"scales", Core::tr("Scales"), "", Kind::Integer, 1, 3,
                                      Core::tr("How many networks there are, each finer than the last.")});
    table.add(&CrackOptions::width, {"width", Core::tr("Width"), "m", Kind::Logarithmic, 0.01, 10000,
                                     Core::tr("That of the largest cracks; none is under two cells.")});
    table.add(&CrackOptions::depth,
              {"depth", Core::tr("Depth"), "m", Kind::Wide, 0, 1000, Core::tr("That of the largest cracks.")});
    table.add(
        &CrackOptions::lift,
        {"lift", Core::tr("Lifted edges"), "m", Kind::Wide, -1000, 1000,
         Core::tr("How far the plates curl up beside a crack, as dried mud does. Below 0 they are rounded off.")});
    table.add(&CrackOptions::wobble, {"wobble", Core::tr("Wobble"), "", Kind::Linear, 0, 1,
                                      Core::tr("How far the cracks wander from straight lines.")});
    table.add(&CrackOptions::seed, seedParameter());
    return Tool{"cracks",
                Core::tr("Cracks"),
                Core::tr("Breaks the rock into plates, with a network of cracks."),
                {Layer::Bedrock}}
        .running(crackRock, table);
}

} // namespace khamsin
