#pragma once

#include <QString>

#include <vector>

namespace khamsin {

/// What a user types for a value that is left out.
constexpr const char* noneText = "none";
/// The most that a number in a list may be, either side of zero.
constexpr double largestListedNumber = 1e8;

bool isNone(const QString& text);
/// Empty unless all are numbers in range.
std::vector<double> numbersIn(const QString& text, QChar separator);
QString exactText(double number);
/// To that many significant digits.
double roundedTo(int digits, double number);

} // namespace khamsin
