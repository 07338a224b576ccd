# The command line, in app, is always in English.
set(extract ${LUPDATE} -silent -I . -no-obsolete -locations none -disable-heuristic sametext -source-language en
    core editor -ts)

add_custom_target(update_translations COMMAND ${extract} ${translation_files} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

set(template ${CMAKE_CURRENT_BINARY_DIR}/template.ts)
add_custom_target(check_translations
    COMMAND ${extract} ${template}
    COMMAND python3 translations/check.py ${template} ${translation_files}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
