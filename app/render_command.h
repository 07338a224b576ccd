#pragma once

#include "app/commands.h"
#include "core/io/export/target.h"

namespace khamsin {

class Desert;

Command renderCommand();

/// The view that "render" would draw with these values of pictureParameters().
Viewpoint viewpointFor(const Desert& desert, const ParameterValues& values);

} // namespace khamsin
