#pragma once

#include <string>

#include "inkhop/sim/level.hpp"

namespace inkhop {

/// Goes under a level's name. Empty if it names no author.
inline std::string byline_of(const Level& level) {
    const std::string& author = level.blueprint().author;
    return author.empty() ? std::string() : "by " + author;
}

}  // namespace inkhop
