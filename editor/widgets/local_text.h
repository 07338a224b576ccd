#pragma once

#include "core/settings/parameter.h"

// Where the locale has a decimal comma, the window separates a list's items with semicolons: "120,5; 80".
namespace khamsin {

/// A parameter's value as the window shows it.
QString localText(const Parameter& parameter, const QVariant& value);

/// Reads a line of text as localText() writes it, or else as the command line takes it. Throws UsageError.
QVariant valueOfLocalText(const Parameter& parameter, const QString& text);

} // namespace khamsin
