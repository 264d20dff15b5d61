# What a Linux desktop and Debian expect beside the game's files, and the .tar.gz and .deb.

set(INKHOP_PACKAGER "The Inkhop authors" CACHE STRING "The .deb's maintainer, as: Name <address>")

string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/changelog
     "inkhop (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * Inkhop ${PROJECT_VERSION}.\n\n"
     " -- ${INKHOP_PACKAGER}  ${today}\n")
configure_file(inkhop.6 inkhop.6 COPYONLY)
execute_process(COMMAND gzip -9nf changelog inkhop.6 WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

install(TARGETS inkhop RUNTIME DESTINATION bin)
# Debian looks for a game in /usr/games, which is not on every PATH.
file(CREATE_LINK ../bin/inkhop ${CMAKE_CURRENT_BINARY_DIR}/inkhop SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/inkhop DESTINATION games)
install(FILES inkhop.desktop DESTINATION share/applications)
install(FILES app.inkhop.Inkhop.metainfo.xml DESTINATION share/metainfo)
install(FILES ../icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME inkhop.svg)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/inkhop.6.gz DESTINATION share/man/man6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual} RENAME copyright)

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_CONTACT "${INKHOP_PACKAGER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "hand-drawn platformer about a drop of ink")
set(CPACK_PACKAGE_DESCRIPTION "He draws lines and rides them, through a story with bosses and thirty more
levels. Levels are text files, with an editor, live reloading and a solver.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For SDL's hints and SDL_image's SVG loader, which no symbol shows.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsdl2-2.0-0 (>= 2.24), libsdl2-image-2.0-0 (>= 2.6)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1, libgl1-mesa-dri")
include(CPack)
