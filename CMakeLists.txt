cmake_minimum_required(VERSION 3.21)
project(inkhop VERSION 1.0.0 DESCRIPTION "A hand-drawn tile platformer whose levels are text files" LANGUAGES CXX)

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
if(INKHOP_SANITIZE)
    add_compile_options(-fsanitize=${INKHOP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${INKHOP_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(SDL2 2.0.18 CONFIG REQUIRED)
find_package(SDL2_image CONFIG REQUIRED) # Debian's version file is broken; the code asserts 2.6 instead
find_package(SDL2_ttf CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

add_subdirectory(src)

find_package(Catch2 CONFIG QUIET)
if(Catch2_FOUND)
    enable_testing()
    add_subdirectory(tests)
else()
    message(STATUS "Catch2 was not found: building the game without its tests")
endif()
