#pragma once

/// The constants of the sand model, which docs/sand-model.md sets out. Lengths are in cells and times in steps.
namespace khamsin::model {

/// Sand carried over flat ground. Less makes soft dunes; more hides sand in the air.
constexpr float flux = 0.2F;
/// What a field of mature dunes carries, on average and over its crests; both are measured.
constexpr float duneFieldFlux = 0.14F;
constexpr float crestFlux = 0.25F;
/// The most that the wind field may multiply the flux by, so that a step stays stable.
constexpr float strongestLocalFlux = 1.6F;

constexpr float speed = 0.8F;
/// The variance of one move. It must be over 1/4, and under 1 − speed², for no share to be negative.
constexpr float spread = 0.3F;
/// How far a unit slope turns hopping sand, and creeping sand. Less makes crests more ragged and barchans narrower.
constexpr float hoppingDownhill = 0.3F;
constexpr float creepingDownhill = 0.8F;
/// The slope at which a grain leaves the ground: 30°.
constexpr float liftOff = 0.57735F;
/// The share of repose at which blown sand starts to roll.
constexpr float rollingOnset = 0.7F;

/// About 15°.
constexpr float shadowSlope = 0.27F;
/// The depth under the envelope at which only eddies are left.
constexpr float shadowDepth = 0.6F;
/// What is left of the wind in a shadow: enough to smooth the sand there.
constexpr float eddyExposure = 0.03F;

/// The wind turns back before a face that is steeper than 50°, and under a line that falls at 31° from its top.
constexpr float cliffSlope = 1.19F;
constexpr float eddyTopSlope = 0.6F;

/// Speed-up for standing above the surroundings, which makes dunes migrate.
constexpr float reliefGain = 0.3F;
/// Speed-up for climbing from one cell to the next, which keeps brinks crisp. Past 2 it ripples gentle slopes.
constexpr float climbGain = 1.8F;
/// Speed-up for standing above the next cells, which damps noise at the grid's scale.
constexpr float bumpGain = 1.5F;
constexpr float maxSpeedUp = 5;

/// The distance over which the load relaxes to the capacity.
constexpr float saturationLength = 2.5F;
/// The share of the load that settles in a step in full shadow.
constexpr float shelteredSettling = 0.7F;
/// The shares of the room under the ramp and repose limits that one step may use, since the neighbours move too.
constexpr float rampRelaxation = 0.5F;
constexpr float reposeRelaxation = 0.7F;
/// Under a neighbour that is this much higher, the wind takes no more than deepestUndercut in a step, or the slope
/// could not slide fast enough to stay at repose. Both are shares of repose's rise over a cell.
constexpr float steepAbove = 0.8F;
constexpr float deepestUndercut = 0.04F;
/// Sand above repose breaks away until the moving layer is this deep, as a share of repose's rise over a cell, and
/// after that only by leastSlide a step. A deeper layer would outrun its own settling, and spread like a flood.
constexpr float deepestSlide = 1.5F;
constexpr float leastSlide = 0.02F;

/// The wind has to be steered anew each time that the rock wears. It is a prime, so as to meet every wind of a rose.
constexpr int stepsPerAbrasion = 127;
/// Faster wear would outrun the sand that answers to it.
constexpr float mostWear = 0.004F;

/// Smaller dunes have no slip face.
constexpr float smallestDune = 25;
/// Smaller ones have no room for riders.
constexpr float smallestCarrier = 100;
/// A mature dune's height over its size.
constexpr float duneAspect = 0.12F;

} // namespace khamsin::model
