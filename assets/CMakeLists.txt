# The installed tree, and its packages in build/packages. The program finds its files from where it is, so the tree
# can be moved.
if(WIN32)
    set(share data)
    set(manual .)
else()
    set(share share/inkhop)
    set(manual share/doc/inkhop)
endif()

install(DIRECTORY art sound DESTINATION ${share}/assets)
install(FILES icon.svg DESTINATION ${share}/assets)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/levels DESTINATION ${share})
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})

# A font may be passed on only with its licence, which <variable>_LICENCE names.
function(install_font variable debian_package)
    get_filename_component(name "${${variable}}" NAME)
    get_filename_component(folder "${${variable}}" DIRECTORY)
    file(REAL_PATH "${${variable}}" font)
    install(FILES "${font}" DESTINATION ${share}/fonts RENAME "${name}")
    find_file(${variable}_LICENCE NAMES copyright OFL.txt LICENSE LICENSE.txt
              PATHS "${folder}" /usr/share/doc/${debian_package} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
              DOC "The licence of ${variable}")
    if(${variable}_LICENCE)
        install(FILES "${${variable}_LICENCE}" DESTINATION ${share}/fonts RENAME "${name}.licence.txt")
    else()
        install(CODE "message(WARNING \"${name} is installed without its licence; set ${variable}_LICENCE\")")
    endif()
endfunction()
install_font(INKHOP_FONT fonts-comic-neue)
install_font(INKHOP_FALLBACK_FONT fonts-dejavu-core)

set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build/packages)
if(WIN32)
    add_subdirectory(windows)
else()
    add_subdirectory(desktop)
endif()
