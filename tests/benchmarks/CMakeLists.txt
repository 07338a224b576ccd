find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_precompile_headers(benchmarks PRIVATE <QTest> ${common_headers})
target_link_libraries(benchmarks PRIVATE khamsin_editor khamsin_test_support benchmark::benchmark)
