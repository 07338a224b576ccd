# Writes khamsin.1 in the current folder, from khamsin.1.in and what `program` prints as its help.

function(read_help result)
    execute_process(COMMAND ${program} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    set(${result} "${help}" PARENT_SCOPE)
endfunction()

read_help(usage)
string(REGEX MATCHALL "\n  khamsin [a-z][^\n]*" syntaxes "${usage}")
foreach(syntax IN LISTS syntaxes)
    string(STRIP "${syntax}" syntax)
    string(REGEX MATCH "^khamsin ([^ ]+)" _ "${syntax}")
    read_help(help ${CMAKE_MATCH_1})

    string(REGEX MATCH "^Usage: [^\n]*\n(.*)\n\nOptions:(\n.*)\n\nArguments:" _ "${help}")
    set(summary "${CMAKE_MATCH_1}")
    # Join the lines that Qt wrapped, and make each option a tagged paragraph.
    string(REGEX REPLACE "\n    +" " " options "${CMAKE_MATCH_2}")
    string(REGEX REPLACE "\n  -h, --help[^\n]*" "" options "${options}")
    string(REGEX REPLACE "\n  (-[^ \n]+( [^ \n]+)*)  +" "\n.TP\n.B \\1\n\\\\&" options "${options}")
    string(REGEX REPLACE " <([^>\n]+)>\n" " \\\\fI\\1\\\\fR\n" options "${options}")
    string(APPEND commands ".SS ${syntax}\n${summary}${options}\n")
endforeach()
string(REPLACE "-" "\\-" commands "${commands}")
string(STRIP "${commands}" commands)

configure_file(${CMAKE_CURRENT_LIST_DIR}/khamsin.1.in khamsin.1 @ONLY)
