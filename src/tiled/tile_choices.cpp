#include "inkhop/tiled/tile_choices.hpp"

#include <fmt/format.h>

#include <charconv>

#include "meanings.hpp"

namespace inkhop {
namespace {

std::int64_t choice_number(std::string_view digits, std::string_view key) {
    Gid number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error == std::errc() && end == digits.data() + digits.size()) return number;
    throw MapError(fmt::format("{} is not a tile's number or a range such as 1-12", in_quotes(key)));
}

void add_choice(std::string_view key, const Meaning& meaning, TileChoices& choices) {
    if (key == "*") {
        choices.rest = meaning;
    } else if (key == "-1") {
        if (meaning != Meaning{}) throw MapError("-1 is always empty");
    } else if (key.find_first_not_of("0123456789-. ") != std::string_view::npos) {
        choices.classes[lower_case(key)] = meaning;
    } else {
        const std::size_t dash = key.find('-');
        const std::int64_t first = choice_number(trim(key.substr(0, dash)), key);
        const std::int64_t last =
            dash == std::string_view::npos ? first : choice_number(trim(key.substr(dash + 1)), key);
        if (last < first) throw MapError(fmt::format("the range {} runs backwards", in_quotes(key)));
        choices.ranges.push_back({first, last, meaning});
    }
}

/// Takes `name` or `name(settings)` off the front.
std::string_view take_meaning(std::string_view& text) {
    const std::string_view whole = text;
    take_name(text);
    if (take_prefix(text, "(")) text.remove_prefix(std::min(text.find(')'), text.size() - 1) + 1);
    return whole.substr(0, whole.size() - text.size());
}

}  // namespace

void read_tile_choices(std::string_view text, TileChoices& choices) {
    constexpr std::string_view between = " \t\r\n,;";
    for (std::size_t at = text.find_first_not_of(between); at != text.npos; at = text.find_first_not_of(between)) {
        text.remove_prefix(at);
        const std::size_t equals = text.find('=');
        if (equals == std::string_view::npos) {
            throw MapError(fmt::format("{} lacks '=' and a tile's name, as in 1-12=solid", in_quotes(text)));
        }
        std::string_view keys = text.substr(0, equals);
        text = trim_front(text.substr(equals + 1));
        const Meaning meaning = read_tile_meaning(take_meaning(text));
        do {
            const std::string_view key = keys.substr(0, keys.find(','));
            keys.remove_prefix(std::min(key.size() + 1, keys.size()));
            add_choice(trim(key), meaning, choices);
        } while (!keys.empty());
    }
}

}  // namespace inkhop
