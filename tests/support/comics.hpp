#pragma once

#include <string>

#include "support/files.hpp"

namespace inkhop::test {

inline std::string plain_panel(const std::string& colour) {
    return R"(<svg viewBox="0 0 400 300"><rect width="400" height="300" fill=")" + colour + R"("/></svg>)";
}

}  // namespace inkhop::test
