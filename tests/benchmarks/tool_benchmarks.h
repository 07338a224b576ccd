#pragma once

namespace khamsin::test {

/// They come from the table of tools, which cannot be read before main() starts.
void registerToolBenchmarks();

} // namespace khamsin::test
