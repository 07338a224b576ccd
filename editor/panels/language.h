#pragma once

#include "core/settings/parameter.h"

namespace khamsin {

/// The languages that the editor has, by ISO code, each named in itself. The first, with no code, is the system's.
std::vector<Choice> languages();

/// Translates all text that is made from now on, Qt's own included. Tables keep the text that they were first made
/// with, so this comes before any is used.
void installLanguage(const QString& code);

/// Says, in the language of `code`, that it takes a restart.
QString restartNoteIn(const QString& code);

/// Keeps the C library's numbers, which libraries write into files, from following the locale. Making the application
/// object undoes it.
void keepFilesInCLocale();

} // namespace khamsin
