cmake_minimum_required(VERSION 3.21)
project(inkhop VERSION 2.0.0 DESCRIPTION "A hand-drawn tile platformer whose levels are text files" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(INKHOP_WERROR "Treat warnings as errors" OFF)
set(INKHOP_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

# Fused multiply-add would change the last bit of a velocity, and with it every replay.
if(MSVC)
    add_compile_options(/W4 /fp:strict /utf-8 $<$<BOOL:${INKHOP_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                        $<$<BOOL:${INKHOP_WERROR}>:-Werror>)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(INKHOP_SANITIZE)
    add_compile_options(-fsanitize=${INKHOP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${INKHOP_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(SDL2 2.24 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED) # Debian's version file is broken; the code asserts 2.6 instead
find_package(SDL2_ttf CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(utf8cpp CONFIG REQUIRED)
if(NOT WIN32)
    find_package(Iconv REQUIRED)
endif()
# Debian's CMake files for libzip also demand its command-line tools.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED) # its CMake target has one name when shared and another when static
find_library(B64_LIBRARY b64 REQUIRED)

# Set INKHOP_FONT or INKHOP_FALLBACK_FONT to the full path of a font file to use that one instead.
set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
                 /Library/Fonts $ENV{HOME}/Library/Fonts $ENV{WINDIR}/Fonts)
find_file(INKHOP_FONT NAMES ComicNeue-Bold.otf ComicNeue-Bold.ttf PATHS ${font_folders}
          PATH_SUFFIXES opentype/comic-neue truetype/comic-neue comic-neue comic-neue-fonts OTF TTF NO_CMAKE_FIND_ROOT_PATH
          DOC "The game's typeface")
find_file(INKHOP_FALLBACK_FONT NAMES DejaVuSans.ttf PATHS ${font_folders}
          PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF NO_CMAKE_FIND_ROOT_PATH
          DOC "The typeface for characters that it lacks")
if(NOT EXISTS "${INKHOP_FONT}" OR NOT EXISTS "${INKHOP_FALLBACK_FONT}")
    message(FATAL_ERROR "A font is missing (${INKHOP_FONT}, ${INKHOP_FALLBACK_FONT}). Install fonts-comic-neue and "
                        "fonts-dejavu-core, or name font files with -DINKHOP_FONT=... and -DINKHOP_FALLBACK_FONT=...")
endif()

add_subdirectory(src)
add_subdirectory(assets)

find_package(Catch2 CONFIG QUIET)
if(Catch2_FOUND)
    enable_testing()
    add_subdirectory(tests)
else()
    message(STATUS "Catch2 was not found: building the game without its tests")
endif()
