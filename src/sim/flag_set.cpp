#include "inkhop/sim/flag_set.hpp"

#include "inkhop/core/hash.hpp"

namespace inkhop {

void FlagSet::insert(int id) {
    if (contains(id)) return;
    digest_ ^= scramble(static_cast<std::uint64_t>(id) + 1);
    const std::uint64_t bit = std::uint64_t{1} << (id % 64);
    std::size_t index = static_cast<std::size_t>(id) / 64;
    if (index < near_.size()) {
        near_[index] |= bit;
        return;
    }
    index -= near_.size();
    std::vector<std::uint64_t> words = far_ ? *far_ : std::vector<std::uint64_t>();
    if (words.size() <= index) words.resize(index + 1);
    words[index] |= bit;
    far_ = std::make_shared<const std::vector<std::uint64_t>>(std::move(words));
}

}  // namespace inkhop
