#include "inkhop/core/hash.hpp"

#include <fmt/format.h>

namespace inkhop {

std::string to_hex(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace inkhop
