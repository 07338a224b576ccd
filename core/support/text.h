#pragma once

#include <QCoreApplication>

namespace khamsin {

/// The translation context of all text that core shows to users: `Core::tr("...")`.
struct Core {
    Q_DECLARE_TR_FUNCTIONS(Core)
};

} // namespace khamsin
