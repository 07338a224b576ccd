#pragma once

#include <QtGlobal>

// GDAL needs a hundred other libraries, which take longer to load than most commands take to run. So it is not linked,
// and is loaded when a file first needs it.
namespace khamsin {

/// Throws Error if GDAL cannot be loaded.
QFunctionPointer gdalFunction(const char* name);

/// Registers the only drivers that Khamsin uses, and keeps it off the network. Call it before any other use.
void prepareGdal();

} // namespace khamsin

/// A function of GDAL's C interface, as its header declares it.
#define GDAL(function) reinterpret_cast<decltype(&(function))>(khamsin::gdalFunction(#function))
