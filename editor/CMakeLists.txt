file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(khamsin_editor STATIC ${sources})
set_target_properties(khamsin_editor PROPERTIES AUTOMOC ON)
target_link_libraries(khamsin_editor
    PUBLIC khamsin_core Qt6::Widgets
    PRIVATE Qt6::OpenGL Qt6::OpenGLWidgets Qt6::3DCore Qt6::3DRender)
target_precompile_headers(khamsin_editor PRIVATE ${common_headers} ${widget_headers})
khamsin_embed(khamsin_editor shaders)
khamsin_embed(khamsin_editor icons)

foreach(file IN LISTS translation_files)
    cmake_path(GET file STEM name)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${catalogue} COMMAND ${LRELEASE} -silent -nounfinished ${file} -qm ${catalogue} DEPENDS ${file})
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(khamsin_editor translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
