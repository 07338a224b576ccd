file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(khamsin_core STATIC ${sources})
target_include_directories(khamsin_core PUBLIC ${PROJECT_SOURCE_DIR})
# oneTBB has a function named emit, so Qt's keywords are spelled Q_EMIT, Q_SIGNALS and Q_SLOTS.
target_compile_definitions(khamsin_core PUBLIC QT_NO_KEYWORDS KHAMSIN_VERSION="${PROJECT_VERSION}")
target_link_libraries(khamsin_core
    PUBLIC Qt6::Core
    PRIVATE Qt6::Gui hwy::hwy TBB::tbb libnoise PkgConfig::libzip gdal_headers OpenEXR::OpenEXR PkgConfig::tinygltf
        PkgConfig::libisal)
target_precompile_headers(khamsin_core PRIVATE ${common_headers})
set_source_files_properties(support/gdal_library.cpp PROPERTIES COMPILE_DEFINITIONS KHAMSIN_GDAL_ABI="${GDAL_ABI}")
khamsin_embed(khamsin_core presets)

if(CMAKE_CXX_FLAGS MATCHES "sanitize=address")
    # Watching scopes keeps every vector in memory, which makes a step three times as slow again.
    set_source_files_properties(sand/sweep.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize-address-use-after-scope")
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # The step's loop is as long as the processor can look ahead, so the compiler's order matters.
    set_source_files_properties(sand/sweep.cpp PROPERTIES COMPILE_OPTIONS "-fschedule-insns;-fsched-pressure")
endif()
