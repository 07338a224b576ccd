#pragma once

#include "core/desert/desert.h"
#include "core/support/progress.h"
#include "core/wind/wind_field.h"

#include <memory>

namespace khamsin {

/// Blows the sand of a desert, which must outlive it. It notices by itself when the desert has been edited or assigned
/// to, and holds nothing that it cannot rebuild exactly from the desert.
class Simulation {
public:
    explicit Simulation(Desert& desert);
    ~Simulation();

    void step();

    /// Takes `steps` steps, or fewer and returns false if `progress` stops it.
    bool run(std::int64_t steps, const Progress& progress = ignoreProgress);

    /// The wind over the desert as it is now. The pointer stays the same until the wind changes.
    std::shared_ptr<const WindField> wind();

private:
    class Stepper;

    /// All that the wind field is made from.
    struct WindInputs {
        MapGeometry map;
        WindSettings settings;
        std::uint64_t bedrock = 0;

        bool operator==(const WindInputs&) const = default;
    };

    Desert& desert_;
    WindInputs windInputs_;
    std::shared_ptr<const WindField> wind_;
    std::unique_ptr<Stepper> stepper_;
};

} // namespace khamsin
