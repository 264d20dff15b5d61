#pragma once

#include <SDL.h>

#include <string_view>

namespace inkhop::test {

/// The video driver that may give a graphics card. Not every SDL for Windows has the one that needs no display.
inline const char* card_driver() {
#ifdef _WIN32
    for (int index = 0; index < SDL_GetNumVideoDrivers(); ++index) {
        if (std::string_view(SDL_GetVideoDriver(index)) == "offscreen") return "offscreen";
    }
    return "windows";
#else
    return "offscreen";
#endif
}

}  // namespace inkhop::test
