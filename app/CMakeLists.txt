file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(khamsin ${sources})
target_link_libraries(khamsin PRIVATE khamsin_editor)
add_subdirectory(packaging)
