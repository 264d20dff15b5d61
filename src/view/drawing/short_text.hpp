#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace inkhop {

/// Formatted text that needs no heap. What does not fit is cut off.
class ShortText {
public:
    template <typename... Args>
    explicit ShortText(fmt::format_string<Args...> format, Args&&... args) {
        size_ = fmt::format_to_n(characters_.data(), characters_.size(), format, std::forward<Args>(args)...).size;
    }

    operator std::string_view() const { return {characters_.data(), std::min(size_, characters_.size())}; }

private:
    std::array<char, 96> characters_{};
    std::size_t size_ = 0;
};

}  // namespace inkhop
