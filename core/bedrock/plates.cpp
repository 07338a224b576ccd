#include "core/bedrock/plates.h"

#include "core/support/random.h"

namespace khamsin {
namespace {

constexpr unsigned rememberedEachWay = 8;

} // namespace

Plates::Plates(const MapGeometry& map, double size, std::int64_t key)
    : wraps_(map.edges == Edges::Wrap), key_(key), squares_(rememberedEachWay * rememberedEachWay) {
    const auto fitted = [&](double metres) { return std::max(1, int(std::lround(metres / size))); };
    count_ = {fitted(map.widthMetres()), fitted(map.heightMetres())};
    side_ = wraps_ ? Point{map.widthMetres() / count_.width, map.heightMetres() / count_.height} : Point{size, size};
}

inline float Plates::Sides::distanceFrom(float east, float south) const {
    const auto to = [&](int i) { return offset[i] + perEast[i] * east + perSouth[i] * south; };
    // In two halves, each of which is one vector.
    std::array<float, 4> nearer{};
    for (int i = 0; i < 4; ++i)
        nearer[i] = std::min(to(i), to(i + 4));
    return std::min(std::min(nearer[0], nearer[1]), std::min(nearer[2], nearer[3]));
}

const Plates::Sides& Plates::Square::sidesAround(float placeEast, float placeSouth) {
    std::array<float, around> squared{};
    for (int i = 0; i < around; ++i)
        squared[i] = (east[i] - placeEast) * (east[i] - placeEast) + (south[i] - placeSouth) * (south[i] - placeSouth);
    const auto own = int(std::ranges::min_element(squared) - squared.begin());
    Sides& found = sides[own];
    for (int i = 0; !hasSides[own] && i < around - 1; ++i) {
        const int other = i < own ? i : i + 1;
        const Point middle = Point{east[own] + east[other], south[own] + south[other]} * 0.5;
        const Point gap{east[own] - east[other], south[own] - south[other]};
        const Point inward = gap * (1 / gap.length());
        found.offset[i] = float(-inward.dot(middle));
        found.perEast[i] = float(inward.east);
        found.perSouth[i] = float(inward.south);
    }
    hasSides[own] = true;
    return found;
}

Plates::Square& Plates::squareAt(int column, int row) {
    Square& square =
        squares_[unsigned(row) % rememberedEachWay * rememberedEachWay + unsigned(column) % rememberedEachWay];
    if (square.column == column && square.row == row)
        return square;
    square.column = column;
    square.row = row;
    square.hasSides = {};
    for (int i = 0; i < around; ++i) {
        const int across = i % 3 - 1;
        const int down = i / 3 - 1;
        const int x = wraps_ ? sampleAt(column + across, count_.width, Edges::Wrap) : column + across;
        const int y = wraps_ ? sampleAt(row + down, count_.height, Edges::Wrap) : row + down;
        square.east[i] = float((across + 0.5 + 0.38 * randomSigned({key_, x, y, 0})) * side_.east);
        square.south[i] = float((down + 0.5 + 0.38 * randomSigned({key_, x, y, 1})) * side_.south);
    }
    return square;
}

void Plates::measure(std::span<const Point> places, float* distances) {
    const Point side = side_;
    const Sides* sides = nullptr;
    Point corner;
    for (const Point place : places) {
        // Most places lie in the same square, and on the same plate, as the last.
        Point within = place - corner;
        const bool sameSquare = sides != nullptr && within.east >= 0 && within.east < side.east && within.south >= 0 &&
                                within.south < side.south;
        float distance = sameSquare ? sides->distanceFrom(float(within.east), float(within.south)) : -1;
        if (distance < 0) {
            Square& square =
                squareAt(int(std::floor(place.east / side.east)), int(std::floor(place.south / side.south)));
            corner = {square.column * side.east, square.row * side.south};
            within = place - corner;
            sides = &square.sidesAround(float(within.east), float(within.south));
            distance = std::max(sides->distanceFrom(float(within.east), float(within.south)), 0.0F);
        }
        *distances++ = distance;
    }
}

} // namespace khamsin
