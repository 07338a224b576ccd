include(GNUInstallDirs)

install(TARGETS khamsin)

# Help > Manual looks for it beside the program's folder, so the build folder has it there too.
set(manual share/khamsin/manual)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${manual})
foreach(name README.md CHANGELOG.md LICENSE docs)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${name} ${PROJECT_BINARY_DIR}/${manual}/${name} RESULT ignored SYMBOLIC)
endforeach()
install(FILES ../../README.md ../../CHANGELOG.md ../../LICENSE DESTINATION ${manual})
install(DIRECTORY ../../docs DESTINATION ${manual})

add_custom_target(installable ALL)
add_dependencies(installable khamsin)

if(APPLE OR NOT UNIX)
    return()
endif()

install(FILES khamsin.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ../../resources/icons/khamsin.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES khamsin.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES invalid.khamsin.khamsin.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

string(TIMESTAMP today "%Y-%m-%d" UTC)
add_custom_command(OUTPUT khamsin.1.gz
    COMMAND ${CMAKE_COMMAND} -D program=$<TARGET_FILE:khamsin> -D version=${PROJECT_VERSION} -D date=${today}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake
    COMMAND gzip -9nf khamsin.1
    DEPENDS khamsin man_page.cmake khamsin.1.in)
target_sources(installable PRIVATE khamsin.1.gz)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/khamsin.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

include(debian.cmake)
