#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "inkhop/core/hash.hpp"
#include "inkhop/formats/replay_text.hpp"
#include "replay_words.hpp"

namespace inkhop {
namespace {

enum class ReplayKey : std::uint8_t { format, physics, level, rules, assists };
constexpr std::array<std::string_view, 5> replay_key_names = {"format", "physics", "level", "rules", "assists"};

/// A line for every tick, and plenty over for comments.
constexpr int most_replay_lines = 6'000'000;
static_assert(most_replay_lines > Replay::max_ticks);

class ReplayReader {
public:
    explicit ReplayReader(ReplayReading& reading) : diagnostics_(reading.diagnostics), places_(reading.places) {}

    std::optional<Replay> read(std::string_view text) {
        LineReader reader(text);
        for (auto line = reader.next_filled(); line && !given_up_; line = reader.next_filled()) read_line(*line);
        if (!diagnostics_.ok()) return std::nullopt;
        apply_assists();
        return std::move(replay_);
    }

private:
    void read_line(const Line& line) {
        if (line.number > most_replay_lines) {
            return give_up({line.number, 1},
                           fmt::format("the file has too many lines; the limit is {}", most_replay_lines));
        }
        const Token words{line, without_gaps(line.text.substr(0, line.text.find("//")))};
        if (words.text.empty()) return;
        if (const std::optional<Entry> entry = split_entry(words)) {
            read_header_line(*entry);
        } else {
            read_input_line(words);
        }
        given_up_ = given_up_ || diagnostics_.overflowing();
    }

    void give_up(Place place, std::string_view message) {
        diagnostics_.error(place, message);
        given_up_ = true;
    }

    void read_header_line(const Entry& entry) {
        const auto key = entry.key.one_of(replay_key_names, "a header key of a replay", diagnostics_);
        if (!key) return;
        const Token value = entry.value.with(without_gaps(entry.value.text));
        switch (static_cast<ReplayKey>(*key)) {
            case ReplayKey::format: given_up_ = !check_format(value, replay_format, diagnostics_); return;
            case ReplayKey::physics:
                replay_.physics = value.whole_number("physics", 1, 9999, diagnostics_);
                places_.physics = value.place();
                return;
            case ReplayKey::level: return read_hash(value);
            case ReplayKey::rules:
                if (const auto set = value.one_of(rule_set_names, "a rule set", diagnostics_)) {
                    replay_.rules = static_cast<RuleSet>(*set);
                }
                places_.rules = value.place();
                return;
            case ReplayKey::assists: return read_assists(value, unharmed_, diagnostics_);
        }
    }

    void read_hash(const Token& value) {
        std::uint64_t hash = 0;
        const char* const end = value.text.data() + value.text.size();
        if (value.text.size() != 16 || std::from_chars(value.text.data(), end, hash, 16).ptr != end) {
            return diagnostics_.error(value.place(),
                                      fmt::format("a level's hash is 16 hex digits, not {}", in_quotes(value.text)));
        }
        replay_.level_hash = hash;
        places_.level = value.place();
    }

    void apply_assists() {
        std::sort(unharmed_.begin(), unharmed_.end(), [](TickRange a, TickRange b) { return a.first < b.first; });
        int tick = 1;
        for (const TickRange range : unharmed_) {
            for (tick = std::max(tick, range.first); tick <= range.last && tick <= std::ssize(replay_.inputs); ++tick) {
                replay_.inputs[static_cast<std::size_t>(tick - 1)].no_harm = true;
            }
        }
    }

    void read_input_line(const Token& words) {
        std::string_view rest = words.text;
        const Token count = words.with(take_number(rest));
        const double wanted = parse_number(count.text).value_or(0);
        if (wanted + static_cast<double>(replay_.inputs.size()) > Replay::max_ticks) {
            return give_up(count.place(),
                           fmt::format("the replay is too long; the limit is 24 hours ({} ticks)", Replay::max_ticks));
        }
        const auto ticks =
            count.whole_number("a line begins with its count of ticks, which", 0, Replay::max_ticks, diagnostics_);
        if (!ticks) return;
        const Input input = read_buttons(words.with(rest), diagnostics_);
        replay_.inputs.insert(replay_.inputs.end(), static_cast<std::size_t>(*ticks), input);
    }

    Diagnostics& diagnostics_;
    ReplayPlaces& places_;
    Replay replay_;
    std::vector<TickRange> unharmed_;
    bool given_up_ = false;
};

}  // namespace

ReplayReading read_replay(std::string_view bytes) {
    ReplayReading reading;
    if (bytes.size() > max_replay_bytes) {
        reading.diagnostics.error({}, fmt::format("the file is too large; the limit is {} MB", max_replay_bytes >> 20));
    } else if (std::optional<Text> text = decode_text(bytes, reading.diagnostics)) {
        reading.text = std::move(text->utf8);
        reading.replay = ReplayReader(reading).read(reading.text);
    }
    return reading;
}

void warn_of_misfit(ReplayReading& reading, const Level& level) {
    if (!reading.replay) return;
    const Replay& replay = *reading.replay;
    const auto warn = [&](Place place, const std::string& difference) {
        reading.diagnostics.warning(
            place, fmt::format("this replay was recorded {}, and may play out differently", difference));
    };
    if (replay.physics && *replay.physics != tuning::physics_version) {
        warn(reading.places.physics, fmt::format("with physics {}, not {}", *replay.physics, tuning::physics_version));
    }
    if (replay.rules && *replay.rules != level.rules().set) {
        warn(reading.places.rules,
             fmt::format("under the {} rules, not {}", name_of(*replay.rules), name_of(level.rules().set)));
    } else if (replay.level_hash && *replay.level_hash != level.stage().hash()) {
        warn(reading.places.level,
             fmt::format("on a different level (this one's hash is {})", to_hex(level.stage().hash())));
    }
}

}  // namespace inkhop
