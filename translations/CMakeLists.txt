# `cmake --build build --target translation_template` writes build/khamsin.ts: all the text, ready for Qt Linguist.
find_program(LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${Qt6_DIR}/../../../../qt6/bin NO_DEFAULT_PATH)
if(LUPDATE)
    add_custom_target(translation_template
        COMMAND ${LUPDATE} -I . -no-obsolete core editor app -ts ${PROJECT_BINARY_DIR}/khamsin.ts
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
