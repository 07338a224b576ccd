# A compiler that is newer than the system has a newer runtime too, which the system's loader does not know of. The
# programs then find it in a folder of Khamsin's own, both in the build folder and once installed.

find_file(libstdcxx libstdc++.so.6 PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH NO_CACHE)
if(NOT LINUX OR NOT libstdcxx)
    return()
endif()
file(REAL_PATH ${libstdcxx} libstdcxx)
if(libstdcxx MATCHES "^(/usr)?/lib")
    return()
endif()

set(gcc_runtime_folder lib/khamsin)
list(APPEND CMAKE_BUILD_RPATH ${PROJECT_BINARY_DIR}/${gcc_runtime_folder})
list(APPEND CMAKE_INSTALL_RPATH $ORIGIN/../${gcc_runtime_folder})
set(CMAKE_INSTALL_REMOVE_ENVIRONMENT_RPATH ON)

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${gcc_runtime_folder})
foreach(name libstdc++.so.6 libgcc_s.so.1)
    find_file(${name}_path ${name} PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES} NO_DEFAULT_PATH NO_CACHE REQUIRED)
    file(REAL_PATH ${${name}_path} library)
    file(CREATE_LINK ${library} ${PROJECT_BINARY_DIR}/${gcc_runtime_folder}/${name} SYMBOLIC)
    install(FILES ${library} DESTINATION ${gcc_runtime_folder} RENAME ${name})
    # Their debugging data is ten times their size, and names the folders that they were built in.
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_STRIP}\" --strip-unneeded
        --remove-section=.comment \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${gcc_runtime_folder}/${name}\")")
endforeach()
