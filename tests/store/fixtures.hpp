#pragma once

#include "inkhop/store/saves.hpp"
#include "support/files.hpp"
#include "support/levels.hpp"
#include "support/messages.hpp"

namespace inkhop::test {

inline constexpr std::array all_write_stages{WriteStage::create, WriteStage::write, WriteStage::sync, WriteStage::close,
                                             WriteStage::rename};

inline WriteFault full_disk_at(WriteStage failing) {
    return [failing](WriteStage stage) {
        return stage == failing ? make_error_code(std::errc::no_space_on_device) : std::error_code{};
    };
}

/// A win of one small level, after standing still for a while.
inline Win win_after(int waiting_ticks, Aid aid = Aid::none) {
    Level level = level_of({"S......", "+.sS..X", "#######"});
    std::vector<Input> inputs = inputs_of(std::to_string(waiting_ticks) + " / 200 right");
    inputs.resize(static_cast<std::size_t>(play_through(level, inputs)));
    return win_of(level, inputs, aid);
}

/// Every notice so far, one to a line.
inline std::string notices_of(Saves& saves) {
    saves.flush();
    std::string all;
    while (const std::optional<std::string> notice = saves.take_notice()) all += *notice + '\n';
    return all;
}

inline std::ptrdiff_t entries_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

}  // namespace inkhop::test
