#pragma once

#include "core/settings/parameter.h"

namespace khamsin {

/// The same parameter, for a form to keep under "More".
inline Parameter folded(Parameter parameter) {
    parameter.folded = true;
    return parameter;
}

} // namespace khamsin
