cmake_minimum_required(VERSION 4.4)
project(Khamsin VERSION 0.1.0 DESCRIPTION "A terrain editor for deserts" LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Khamsin needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
        "Name another in CXX, and delete ${PROJECT_BINARY_DIR}, which remembers this one.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no modules, and looking for them preprocesses every file twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(MSVC)
    add_compile_options(/W4)
else()
    # The last two change no result, and let loops with a square root or a comparison vectorise.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -fno-math-errno -fno-trapping-math)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL OpenGLWidgets 3DCore 3DRender)
find_package(hwy 1.0 REQUIRED)
find_package(TBB REQUIRED)
find_package(GDAL REQUIRED)
find_package(OpenEXR 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libisal REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)

# GDAL is not linked, but loaded when it is needed, by the number in its name: 32 for libgdal.so.32.
add_library(gdal_headers INTERFACE IMPORTED)
target_include_directories(gdal_headers INTERFACE $<TARGET_PROPERTY:GDAL::GDAL,INTERFACE_INCLUDE_DIRECTORIES>)
get_target_property(gdal_library GDAL::GDAL LOCATION)
file(REAL_PATH ${gdal_library} gdal_library)
string(REGEX MATCH "libgdal(\\.so)?\\.([0-9]+)" gdal_library ${gdal_library})
set(GDAL_ABI ${CMAKE_MATCH_2})

# libnoise ships neither a CMake package nor a pkg-config file.
find_path(LIBNOISE_INCLUDE_DIR libnoise/noise.h REQUIRED)
find_library(LIBNOISE_LIBRARY noise REQUIRED)
add_library(libnoise UNKNOWN IMPORTED)
set_target_properties(libnoise PROPERTIES
    IMPORTED_LOCATION ${LIBNOISE_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${LIBNOISE_INCLUDE_DIR})

# Qt Linguist's CMake package comes only with all of Qt's tools, which Khamsin does not need.
set(qt_tools ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${Qt6_DIR}/../../../../qt6/bin)
find_program(LUPDATE lupdate HINTS ${qt_tools} NO_DEFAULT_PATH REQUIRED)
find_program(LRELEASE lrelease HINTS ${qt_tools} NO_DEFAULT_PATH REQUIRED)
file(GLOB translation_files CONFIGURE_DEPENDS translations/*.ts)

# These are most of the time that a file takes to compile, so each library and test folder precompiles them.
set(common_headers
    <QCoreApplication> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QVariant>
    <algorithm> <atomic> <cmath> <functional> <map> <memory> <mutex> <numeric> <optional> <ranges> <span> <vector>)
set(widget_headers
    <QAction> <QApplication> <QBoxLayout> <QDialog> <QKeyEvent> <QLabel> <QMenu> <QPainter> <QPushButton> <QTimer>)

# Embeds the files of resources/FOLDER in TARGET, as ":/FOLDER/...".
function(khamsin_embed target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${folder}/*)
    qt_add_resources(${target} ${folder} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()

include(app/packaging/gcc_runtime.cmake)

add_subdirectory(core)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(translations)

option(BUILD_TESTING "Build the tests and benchmarks" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
