#pragma once

#include "core/desert/desert.h"
#include "core/finish/finisher.h"
#include "core/simulation/scales.h"
#include "core/support/progress.h"
#include "core/wind/obstacles.h"
#include "core/wind/wind_field.h"

#include <memory>

namespace khamsin {

class Stepper;

/// Blows the sand of a desert, which must outlive it. It notices by itself when the desert has been edited or assigned
/// to, and holds nothing that it cannot rebuild exactly from the desert.
class Simulation {
public:
    explicit Simulation(Desert& desert, std::optional<GridChoices> fixed = {});
    ~Simulation();

    void step();

    /// Takes `steps` steps, or fewer and returns false if `progress` stops it.
    bool run(std::int64_t steps, const Progress& progress = ignoreProgress);

    /// The winds over the desert as it is now. The pointer stays the same until they change.
    std::shared_ptr<const WindFields> winds();

private:
    /// All that the wind field is made from.
    struct WindInputs {
        MapGeometry map;
        WindSettings settings;
        WaterSettings water;
        std::vector<std::uint64_t> revisions{};
        std::vector<Obstacle> obstacles{};

        bool operator==(const WindInputs&) const = default;
    };

    Desert& desert_;
    std::optional<GridChoices> fixed_;
    WindInputs windInputs_;
    std::shared_ptr<const WindFields> winds_;
    Blocks blocks_;
    Finisher ground_;
    std::unique_ptr<Stepper> stepper_;
};

} // namespace khamsin
