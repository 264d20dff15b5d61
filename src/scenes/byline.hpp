#pragma once

#include <string>

#include "inkhop/sim/level.hpp"

namespace inkhop {

/// Goes under a name. Empty if there is no author.
inline std::string byline_of(const std::string& author) {
    return author.empty() ? std::string() : "by " + author;
}

inline std::string byline_of(const Level& level) {
    return byline_of(level.blueprint().author);
}

/// Those words, after the author if there is one.
inline std::string with_byline(const std::string& author, const std::string& words) {
    return author.empty() ? words : byline_of(author) + "   ·   " + words;
}

}  // namespace inkhop
