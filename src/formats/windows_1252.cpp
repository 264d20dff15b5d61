#include "windows_1252.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

#include <array>
#include <cstdint>
#include <stdexcept>

#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

#ifdef _WIN32

char32_t decoded_1252(char byte) {
    wchar_t character = 0;
    MultiByteToWideChar(1252, 0, &byte, 1, &character, 1);
    return character;
}

#else

char32_t decoded_1252(char byte) {
    iconv_t converter = iconv_open("UTF-8", "WINDOWS-1252");
    if (reinterpret_cast<std::intptr_t>(converter) == -1) throw std::runtime_error("iconv lacks Windows-1252");
    std::array<char, 4> converted{};
    char* in = &byte;
    char* out = converted.data();
    std::size_t in_left = 1;
    std::size_t out_left = converted.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    return in_left == 0 ? from_utf8({converted.data(), out}).front() : static_cast<unsigned char>(byte);
}

#endif

}  // namespace

const std::u32string& windows_1252() {
    static const std::u32string characters = [] {
        std::u32string table;
        for (int code = 0; code <= 0xFF; ++code) table += decoded_1252(static_cast<char>(code));
        return table;
    }();
    return characters;
}

}  // namespace inkhop
