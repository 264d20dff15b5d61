set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(INKHOP_PRECOMPILE "Precompile the slowest standard headers, for builds that go file by file" OFF)

# A module is a folder of sources, with its headers in include/inkhop/<name>.
function(inkhop_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATELY")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(inkhop_${name} STATIC ${sources})
    target_include_directories(inkhop_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${name})
    target_link_libraries(inkhop_${name} PUBLIC ${arg_USES} PRIVATE fmt::fmt ${arg_PRIVATELY})
    if(INKHOP_PRECOMPILE)
        target_precompile_headers(inkhop_${name} PRIVATE <algorithm> <chrono> <cmath> <filesystem> <functional> <future>
                                  <map> <memory> <optional> <set> <string> <variant> <vector> <fmt/format.h>)
    endif()
endfunction()

inkhop_module(core PRIVATELY utf8::cpp)
inkhop_module(sim USES inkhop_core)
inkhop_module(formats USES inkhop_sim PRIVATELY utf8::cpp $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
inkhop_module(tiled USES inkhop_formats
              PRIVATELY nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY} ${B64_LIBRARY})
inkhop_module(solver USES inkhop_sim Threads::Threads)
inkhop_module(generator USES inkhop_solver)
inkhop_module(store USES inkhop_formats Threads::Threads PRIVATELY nlohmann_json::nlohmann_json ${LIBZIP_LIBRARY}
              ZLIB::ZLIB)
target_include_directories(inkhop_store SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR})
inkhop_module(platform USES inkhop_core Threads::Threads
              PRIVATELY SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf SDL2_mixer::SDL2_mixer)
# On one file only, so that the rest compiles the same wherever the checkout is.
set_property(SOURCE platform/resources.cpp PROPERTY COMPILE_DEFINITIONS INKHOP_CHECKOUT="${PROJECT_SOURCE_DIR}"
             INKHOP_FONT="${INKHOP_FONT}" INKHOP_FALLBACK_FONT="${INKHOP_FALLBACK_FONT}")
# Optimised in every build, since each pixel of each frame goes through it. Colours are read there as whole words.
set_property(SOURCE platform/graphics/quad_painter.cpp PROPERTY COMPILE_OPTIONS -O2 -fno-strict-aliasing)
set_property(SOURCE platform/resources.cpp platform/graphics/quad_painter.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)
inkhop_module(view USES inkhop_sim inkhop_platform)
# Clang 14 spells the symbol behind fmt::format_to_n differently from GCC, which built Debian's libfmt.
target_compile_definitions(inkhop_view PRIVATE $<$<CXX_COMPILER_ID:Clang>:FMT_HEADER_ONLY>)
inkhop_module(shell USES inkhop_view inkhop_store inkhop_solver)
inkhop_module(editor USES inkhop_shell)
inkhop_module(scenes USES inkhop_editor inkhop_generator)
inkhop_module(cli USES inkhop_scenes inkhop_tiled PRIVATELY CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(inkhop_cli PRIVATE INKHOP_VERSION="${PROJECT_VERSION}")

function(inkhop_program name)
    add_executable(${name} ${ARGN} main.cpp)
    target_link_libraries(${name} PRIVATE inkhop_cli $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
endfunction()

inkhop_program(inkhop WIN32)
# A terminal does not wait for a windowed program, nor get its exit status. It tries inkhop.com before inkhop.exe.
if(WIN32)
    inkhop_program(inkhop_console)
    set_target_properties(inkhop_console PROPERTIES OUTPUT_NAME inkhop SUFFIX .com)
endif()
