#pragma once

#include "core/operations/tools.h"

// Ground to try a tool on, and measures of what it did.
namespace khamsin::test {

/// Bare rock whose height is `height(place)`.
Desert rockOf(const MapGeometry& map, const std::function<double(Point place)>& height);
Desert flatRock(const MapGeometry& map, double height = 0);
/// Bare hills, about a third of the map wide and a tenth of it high, that are the same at any resolution.
Desert hills(const MapGeometry& map, int seed = 1);

Desert after(Desert desert, const Edit& edit);
Grid rockAfter(const Desert& desert, const Edit& edit);
/// What the edit adds to a layer.
Grid changeFrom(const Desert& desert, const Edit& edit, Layer layer = Layer::Bedrock);
/// The edit's notes, one a line.
QString notesFrom(Desert desert, const Edit& edit);

/// `values`, with `changes` made to them.
ParameterValues with(ParameterValues values, const ParameterValues& changes);

double meanOf(const Grid& grid);
double meanDifference(const Grid& a, const Grid& b);
/// The largest size of any sample.
double largestOf(const Grid& grid);
double largestDifference(const Grid& a, const Grid& b);
/// How many samples of a grid of this size pass the test.
int countOf(GridSize size, const std::function<bool(int x, int y)>& passes);
Grid transposed(const Grid& grid);

/// For each column, the mean size of the second difference across it, with the last column next to the first.
std::vector<double> kinksByColumn(const Grid& grid);

} // namespace khamsin::test
