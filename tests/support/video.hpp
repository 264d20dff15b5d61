#pragma once

namespace inkhop::test {

/// The video driver that may give a graphics card. Direct3D draws nothing without a real window.
inline const char* card_driver() {
#ifdef _WIN32
    return "windows";
#else
    return "offscreen";
#endif
}

}  // namespace inkhop::test
