# What `cmake --install` copies, and the Debian package of the same. The program needs none of the other files: it
# carries its icons, examples and manual inside.
include(GNUInstallDirs)
set(manual_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/fabricast)

set_target_properties(fabricast PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
if(MSVC)
    target_sources(fabricast PRIVATE packaging/windows.manifest)
endif()
install(TARGETS fabricast)
# These keep their places beside each other, so that the manual's links hold.
install(DIRECTORY docs projects DESTINATION ${manual_folder})
install(FILES README.md CHANGELOG.md LICENSE packaging/copyright DESTINATION ${manual_folder})

if(UNIX)
    set(man_page ${PROJECT_BINARY_DIR}/fabricast.1)
    install(CODE "
        include(\"${CMAKE_CURRENT_LIST_DIR}/ManPage.cmake\")
        set(manual \"${manual_folder}\")
        cmake_path(ABSOLUTE_PATH manual BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
        string(REGEX REPLACE \"^.*/_CPack_Packages/.*/usr/\" /usr/ manual \"\${manual}\")
        fabricast_write_man_page(\"${man_page}\" PROGRAM \"$<TARGET_FILE:fabricast>\" VERSION ${PROJECT_VERSION}
                                 EXAMPLES \"\${manual}/projects\" MANUAL \"\${manual}/docs\")")
    install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(UNIX AND NOT APPLE)
    install(FILES packaging/fabricast.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES packaging/mime.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages RENAME fabricast.xml)
    install(FILES resources/icons/fabricast.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)

    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_NAME fabricast)
    set(CPACK_PACKAGE_CONTACT "The Fabricast project" CACHE STRING "The package's maintainer")
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "what-if studio for GPU cluster networks")
    set(CPACK_PACKAGE_DESCRIPTION "Draw leaf-spine and rail fabrics, and see what they do to training time,
pause storms, failures, cloud bursts and cost. Set options side by side, and
write the decision as a PDF.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
    set(CPACK_DEBIAN_PACKAGE_SECTION science)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # What is loaded at run time, which dpkg-shlibdeps cannot see. Qt's X11, offscreen and SVG plugins come in the
    # packages of their libraries.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, fonts-inter, fonts-dejavu-core")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n, fonts-noto-cjk, hicolor-icon-theme")
    include(CPack)
endif()
