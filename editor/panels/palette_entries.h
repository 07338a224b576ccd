#pragma once

#include "core/operations/tools.h"

#include <QKeySequence>

namespace khamsin {

/// Something that can be taken in hand.
struct PaletteEntry {
    QString key; ///< Also the name of its icon.
    QString label;
    QString help;
    Edit choice; ///< The tool, with the values that this entry sets.
    QKeySequence shortcut{};
};

struct PaletteGroup {
    QString label; ///< The first has none.
    std::vector<PaletteEntry> entries;
};

/// The hand and the ruler, the brushes, and then the tools.
std::vector<PaletteGroup> paletteGroups();

} // namespace khamsin
