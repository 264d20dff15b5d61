#include "inkhop/platform/input/clipboard.hpp"

#include "sdl.hpp"

namespace inkhop {

std::string clipboard_text() {
    const SdlString text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

bool set_clipboard_text(const std::string& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

}  // namespace inkhop
