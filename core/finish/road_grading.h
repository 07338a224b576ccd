#pragma once

#include "core/finish/course.h"

namespace khamsin {

/// Gives a road its heights: near its ground, within its grade, and level with itself and with any `earlier` road or
/// pad where they meet.
void gradeRoad(Course& road, const std::vector<Course>& earlier);

} // namespace khamsin
