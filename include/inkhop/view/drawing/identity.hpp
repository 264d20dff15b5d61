#pragma once

#include <atomic>
#include <cstdint>

namespace inkhop {

/// A number that nothing else has had, for a cache to know its owner by. A copy may go its own way, so it gets another.
class Identity {
public:
    Identity() = default;
    Identity(const Identity& /*other*/) {}
    Identity(Identity&&) = default;
    Identity& operator=(const Identity& /*other*/) { return *this = Identity(); }
    Identity& operator=(Identity&&) = default;
    ~Identity() = default;

    std::uint64_t number() const { return number_; }

private:
    static inline std::atomic<std::uint64_t> last_number = 0;

    std::uint64_t number_ = ++last_number;
};

}  // namespace inkhop
