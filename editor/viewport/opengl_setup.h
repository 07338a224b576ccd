#pragma once

namespace khamsin {

/// False on a Unix machine with no window system to connect to.
bool hasDisplay();

/// Sets what OpenGL and Qt3D need; with no display, so that pictures can be drawn without one. Call it before the
/// application object is made.
void prepareOpenGl();

/// Throws Error unless the OpenGL that the scene needs is there.
void requireOpenGl();

} // namespace khamsin
