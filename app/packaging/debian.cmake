# The .deb that `cpack` makes.

set(CPACK_PACKAGE_CONTACT "The Khamsin authors <nobody@khamsin.invalid>" CACHE STRING "The package's maintainer")

set(doc ${CMAKE_INSTALL_DATAROOTDIR}/doc/khamsin)
if(gcc_runtime_folder)
    file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
    configure_file(copyright.in copyright @ONLY)
else()
    configure_file(${PROJECT_SOURCE_DIR}/LICENSE copyright COPYONLY)
endif()
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${doc})

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
add_custom_command(OUTPUT changelog.gz COMMAND gzip -9nfk changelog DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/changelog)
target_sources(installable PRIVATE changelog.gz)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${doc})

# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(loaded
    libgdal${GDAL_ABI}
    qt6-qpa-plugins # X11, eglfs, JPEG and Qt3D's renderer come with their libraries, which are linked.
    libqt6svg6 # Icons
    qt6-translations-l10n
    libgl1-mesa-dri libglx-mesa0 libegl-mesa0
    fonts-dejavu-core hicolor-icon-theme)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME khamsin)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "terrain editor for deserts")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Shape rock with brushes, faults, craters, mesas and erosion, and let a wind
blow sand over it, live, into dunes. The result is exported as heightmaps,
masks or meshes for Unreal, Unity, Godot, Blender and POV-Ray.")
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
