#pragma once

#include <string>

namespace inkhop {

/// The character of each byte. The five that the encoding leaves undefined keep their own numbers, as on Windows.
const std::u32string& windows_1252();

}  // namespace inkhop
