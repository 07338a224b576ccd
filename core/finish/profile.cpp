#include "core/finish/profile.h"

#include "core/support/easing.h"

namespace khamsin {

Heights gradedUnder(Heights heights, const std::vector<Station>& stations, double grade, double side) {
    const auto limit = [&](std::size_t i, std::size_t from) {
        heights[i] = side * std::min(side * heights[i],
                                     side * heights[from] + grade * std::abs(stations[i].along - stations[from].along));
    };
    for (std::size_t i = 1; i < heights.size(); ++i)
        limit(i, i - 1);
    for (std::size_t i = heights.size() - 1; i > 0; --i)
        limit(i - 1, i);
    return heights;
}

Heights graded(const Heights& heights, const std::vector<Station>& stations, double grade) {
    Heights result = gradedUnder(heights, stations, grade);
    std::ranges::transform(result, gradedUnder(heights, stations, grade, -1), result.begin(),
                           [](double under, double over) { return (under + over) / 2; });
    return result;
}

Heights smoothed(const Heights& heights, const std::vector<Station>& stations, double reach) {
    constexpr std::size_t mostNeighbours = 200;
    Heights result = heights;
    for (std::size_t i = 1; i + 1 < heights.size(); ++i) {
        const double here = std::min({reach, stations[i].along, stations.back().along - stations[i].along});
        double sum = 0;
        double weights = 1;
        for (const int step : {-1, 1}) {
            for (std::size_t j = i + step, n = 0; j < heights.size() && n < mostNeighbours; j += step, ++n) {
                const double apart = std::abs(stations[j].along - stations[i].along);
                if (apart >= here)
                    break;
                const double weight = 1 - ease(0.0, here, apart);
                sum += weight * (heights[j] - heights[i]);
                weights += weight;
            }
        }
        result[i] += sum / weights;
    }
    return result;
}

} // namespace khamsin
