#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "inkhop/formats/replay_text.hpp"
#include "inkhop/formats/words.hpp"

namespace inkhop {
namespace {

enum class ReplayKey : std::uint8_t { format, physics, level, rules, assists };
constexpr std::array<std::string_view, 5> replay_key_names = {"format", "physics", "level", "rules", "assists"};

enum class Button : std::uint8_t { left, right, up, down, jump, restart };
constexpr std::array<std::string_view, 6> button_names = {"left", "right", "up", "down", "jump", "restart"};

constexpr std::array<std::string_view, 1> assist_names = {"no-harm"};

/// Both included, counting from 1.
struct TickRange {
    int first = 1;
    int last = Replay::max_ticks;
};

/// Commas and semicolons count as spaces between words, for the sake of spreadsheets.
std::string_view skip_gap(std::string_view text) {
    while (take_prefix(text, ",") || take_prefix(text, ";") || take_prefix(text, "\"")) {
    }
    return trim_front(text);
}

/// A comma belongs to a number only if a digit follows it.
std::string_view take_number(std::string_view& text) {
    const auto is_digit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
    std::size_t length = 0;
    while (length < text.size() && std::string_view(" \t;\"\xC2").find(text[length]) == std::string_view::npos &&
           (text[length] != ',' || is_digit(length + 1))) {
        ++length;
    }
    const std::string_view number = text.substr(0, length);
    text.remove_prefix(length);
    return number;
}

class ReplayReader {
public:
    explicit ReplayReader(ReplayReading& reading) : diagnostics_(reading.diagnostics), places_(reading.places) {}

    std::optional<Replay> read(std::string_view text) {
        LineReader reader(text);
        for (auto line = reader.next(); line && !given_up_ && !diagnostics_.overflowing(); line = reader.next()) {
            const Token words{*line, trim_back(skip_gap(line->text.substr(0, line->text.find("//"))))};
            if (words.text.empty()) continue;
            const std::optional<Entry> entry = split_entry(words);
            entry ? read_header_line(*entry) : read_input_line(words);
        }
        if (!diagnostics_.ok()) return std::nullopt;
        apply_assists();
        return std::move(replay_);
    }

private:
    void read_header_line(const Entry& entry) {
        const auto key = entry.key.one_of(replay_key_names, "a header key of a replay", diagnostics_);
        if (!key) return;
        const Token& value = entry.value;
        switch (static_cast<ReplayKey>(*key)) {
            case ReplayKey::format: given_up_ = !check_format(value, replay_format, diagnostics_); return;
            case ReplayKey::physics:
                replay_.physics = value.whole_number("physics", 1, 9999, diagnostics_);
                places_.physics = value.place();
                return;
            case ReplayKey::level: return read_hash(value);
            case ReplayKey::rules:
                if (const auto set = value.one_of(rule_set_names, "a rule set", diagnostics_))
                    replay_.rules = static_cast<RuleSet>(*set);
                places_.rules = value.place();
                return;
            case ReplayKey::assists: return read_assists(value);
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

    /// `no-harm` for the whole run, or `no-harm=300-900` for those ticks.
    void read_assists(const Token& value) {
        for (std::string_view rest = skip_gap(value.text); !rest.empty(); rest = skip_gap(rest)) {
            if (!value.with(take_name(rest)).one_of(assist_names, "an assist", diagnostics_)) return;
            TickRange range;
            if (take_prefix(rest, "=")) {
                const std::string_view both = take_name(rest);
                const std::string_view first = both.substr(0, both.find('-'));
                const std::string_view last = both.substr(std::min(first.size() + 1, both.size()));
                range.first =
                    value.with(first).whole_number("a first tick", 1, Replay::max_ticks, diagnostics_).value_or(0);
                if (range.first == 0) return;
                range.last = value.with(last)
                                 .whole_number("a last tick", range.first, Replay::max_ticks, diagnostics_)
                                 .value_or(0);
            }
            unharmed_.push_back(range);
        }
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
            given_up_ = true;
            return diagnostics_.error(
                count.place(),
                fmt::format("the replay is too long; the limit is 24 hours ({} ticks)", Replay::max_ticks));
        }
        const auto ticks =
            count.whole_number("a line begins with its count of ticks, which", 0, Replay::max_ticks, diagnostics_);
        if (ticks)
            replay_.inputs.insert(replay_.inputs.end(), static_cast<std::size_t>(*ticks),
                                  read_buttons(words.with(rest)));
    }

    Input read_buttons(const Token& words) {
        std::array<int, button_names.size()> held{};
        for (std::string_view rest = skip_gap(words.text); !rest.empty(); rest = skip_gap(rest)) {
            const std::string_view name = take_name(rest);
            const auto index =
                words.with(name.empty() ? take_word(rest) : name).one_of(button_names, "a button", diagnostics_);
            if (!index) break;
            held[*index] = take_prefix(rest, "=")
                               ? read_tilt(static_cast<Button>(*index), words.with(take_number(rest)))
                               : Input::full_tilt;
        }
        const auto amount = [&](Button button) { return held[static_cast<std::size_t>(button)]; };
        return {.tilt = static_cast<std::int8_t>(amount(Button::right) - amount(Button::left)),
                .vertical = static_cast<Vertical>(sign_of(amount(Button::down) - amount(Button::up))),
                .jump = amount(Button::jump) > 0,
                .restart = amount(Button::restart) > 0};
    }

    int read_tilt(Button button, const Token& value) {
        if (button != Button::left && button != Button::right)
            diagnostics_.error(value.place(), "only left and right take a tilt");
        return static_cast<int>(std::lround(value.number("a tilt", 0, 1, diagnostics_).value_or(0) * Input::full_tilt));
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
