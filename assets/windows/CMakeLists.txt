# The zip for Windows: the two programs and their DLLs at the top, and the game's files in `data`.

foreach(side 16 32 48 256)
    add_custom_command(OUTPUT icon-${side}.png DEPENDS ../icon.svg VERBATIM
                       COMMAND rsvg-convert -w ${side} -h ${side} -o icon-${side}.png ${PROJECT_SOURCE_DIR}/assets/icon.svg)
    list(APPEND icons icon-${side}.png)
endforeach()
add_custom_command(OUTPUT inkhop.ico DEPENDS ${icons} COMMAND icotool --create -o inkhop.ico ${icons} VERBATIM)
configure_file(inkhop.rc.in inkhop.rc @ONLY)

enable_language(RC)
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/inkhop.rc)
target_include_directories(windows_resources PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/inkhop.rc PROPERTIES
                            OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/inkhop.ico;${CMAKE_CURRENT_SOURCE_DIR}/inkhop.manifest")
target_link_libraries(inkhop PRIVATE windows_resources)
target_link_libraries(inkhop_console PRIVATE windows_resources)

install(TARGETS inkhop inkhop_console RUNTIME DESTINATION .)
install(FILES $<TARGET_RUNTIME_DLLS:inkhop> DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
if(DEFINED ENV{INKHOP_WINDOWS_LIBRARIES})
    install(DIRECTORY $ENV{INKHOP_WINDOWS_LIBRARIES}/licences DESTINATION . PATTERN catch2.txt EXCLUDE)
    # These three are linked in from the cross-compiler's own packages.
    install(FILES /usr/share/doc/libz-mingw-w64/copyright DESTINATION licences RENAME zlib.txt)
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt)
    install(FILES /usr/share/doc/gcc-mingw-w64-base/copyright DESTINATION licences RENAME gcc.txt)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME inkhop-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
