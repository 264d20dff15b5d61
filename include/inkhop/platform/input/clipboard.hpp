#pragma once

#include <string>

namespace inkhop {

// Both need a Window to exist. The text is UTF-8.

/// Empty when the clipboard holds no text.
std::string clipboard_text();
/// False when the system refused.
bool set_clipboard_text(const std::string& text);

}  // namespace inkhop
