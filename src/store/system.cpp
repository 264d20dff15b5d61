#include "system.hpp"

#include <array>
#include <chrono>

#include "inkhop/core/hash.hpp"

namespace inkhop {

std::uint64_t hash_of_contents(const std::filesystem::path& path) {
    constexpr int most_blocks = 64;
    const SharedFile file(path);
    if (!file.is_open()) return 0;
    std::array<char, 16'384> block;
    Hasher hasher;
    for (int count = 0; count < most_blocks; ++count) {
        const std::ptrdiff_t size = file.read(block);
        if (size <= 0) break;
        hasher.add(std::string_view(block.data(), static_cast<std::size_t>(size)));
    }
    return hasher.value();
}

bool is_fresh(const FileStamp& stamp) {
    using namespace std::chrono_literals;
    // A stamp in whole seconds may come from FAT, which counts them in twos.
    const std::chrono::nanoseconds touched(stamp.touched);
    const std::chrono::nanoseconds grain = touched % 1s == 0s ? 2100ms : 30ms;
    return std::chrono::abs(std::chrono::system_clock::now().time_since_epoch() - touched) < grain;
}

}  // namespace inkhop
