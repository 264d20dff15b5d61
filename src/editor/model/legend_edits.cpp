#include "inkhop/editor/model/legend_edits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

/// How long the entry at the front of `text` is, if `text` begins with `key` and a meaning. Otherwise 0.
std::size_t entry_length(std::string_view text, std::string_view key) {
    if (!text.starts_with(key)) return 0;
    std::string_view rest = text.substr(key.size());
    if ((!take_prefix(rest, "=") && !take_prefix(rest, ":")) || take_name(rest).empty()) return 0;
    if (std::string_view ahead = rest; take_prefix(ahead, "(") && !ahead.starts_with('=')) {
        if (const std::size_t close = ahead.find(')'); close != std::string_view::npos) rest = ahead.substr(close + 1);
    }
    return text.size() - rest.size();
}

/// An entry that is removed takes its separator with it.
std::string with_part_replaced(std::string_view line, std::size_t start, std::size_t length, std::string_view entry) {
    std::string_view before = line.substr(0, start);
    std::string_view after = line.substr(start + length);
    if (entry.empty()) {
        if (after.starts_with(',') || after.starts_with(';')) after.remove_prefix(1);
        after = trim_front(after);
        if (after.empty()) before = trim_back(before);
        if (after.empty() && (before.ends_with(',') || before.ends_with(';'))) before.remove_suffix(1);
    }
    return fmt::format("{}{}{}", before, entry, after);
}

bool says_the_same(const Legend& one, const Legend& other) {
    return std::equal(one.begin(), one.end(), other.begin(), other.end(), [](const auto& a, const auto& b) {
        return a.first == b.first && means_the_same(a.second, b.second);
    });
}

}  // namespace

TileSettings settings_of(const Meaning& meaning) {
    return meaning.settings.value_or(tile_info(meaning.symbol).usual);
}

bool means_the_same(const Meaning& one, const Meaning& other) {
    return one.symbol == other.symbol && settings_of(one) == settings_of(other);
}

std::string meaning_text(const Meaning& meaning) {
    const TileInfo& info = tile_info(meaning.symbol);
    std::vector<std::string> given;
    for (const SettingInfo& each : setting_table) {
        const int value = settings_of(meaning).*each.member;
        if (!info.settings.has(each.setting) || value == info.usual.*each.member) continue;
        given.push_back(each.words.empty()
                            ? fmt::format("{}={}", each.name, value)
                            : fmt::format("{}={}", each.name, each.words[static_cast<std::size_t>(value)]));
    }
    return given.empty() ? std::string(info.name) : fmt::format("{}({})", info.name, fmt::join(given, " "));
}

std::string legend_entry(char32_t character, const Meaning& meaning) {
    return to_utf8({&character, 1}) + '=' + meaning_text(meaning);
}

Legend header_legend(const ParsedLevelFile& parsed) {
    Diagnostics ignored;
    return read_grid_keys(parsed.layout(), ignored).value_or(GridKeys{}).legend;
}

std::set<char32_t> characters_in(const Patch& patch) {
    std::set<char32_t> found;
    for (int y = 0; y < patch.size().y; ++y) {
        char32_t last = blank;
        for (const char32_t character : patch.row(y)) {
            if (character != last && character != blank) found.insert(character);
            last = character;
        }
    }
    return found;
}

char32_t spare_character(const std::set<char32_t>& taken) {
    // P and 1 are left out, since they are the starts of other dialects.
    for (const char32_t character : std::u32string_view(U"alpqxACJKLNUVWZ234567890@$&")) {
        if (!taken.contains(character) && !legend_of(Dialect::inkhop).contains(character)) return character;
    }
    char32_t letter = U'À';
    // Past the Latin letters come marks that combine, so from there it goes on among the ideographs.
    while (taken.contains(letter)) letter = letter == U'ɏ' ? U'一' : letter + 1;
    return letter;
}

std::optional<char32_t> Speller::known_character(const Meaning& meaning, std::optional<char32_t> other_than) const {
    if (meaning.symbol == '.') return blank;
    const auto fits = [&](const auto& entry) {
        return entry.first != other_than && means_the_same(entry.second, meaning);
    };
    const auto own = legend_.find(static_cast<char32_t>(meaning.symbol));
    const auto found = own != legend_.end() && fits(*own) ? own : std::find_if(legend_.begin(), legend_.end(), fits);
    return found == legend_.end() ? std::nullopt : std::optional(found->first);
}

char32_t Speller::character_for(const Meaning& meaning, std::optional<char32_t> other_than) {
    if (const std::optional<char32_t> known = known_character(meaning, other_than)) return *known;
    if (entries_.empty()) {
        taken_.merge(characters_in(parsed_->grid()));
        for (const auto& entry : legend_) taken_.insert(entry.first);
    }
    const char32_t character = spare_character(taken_);
    taken_.insert(character);
    legend_[character] = meaning;
    entries_.push_back(legend_entry(character, meaning));
    return character;
}

ParsedLevelFile::Ptr Speller::finish() const {
    if (entries_.empty()) return parsed_;
    std::vector<std::string> lines = parsed_->header_values("legend");
    lines.insert(lines.end(), entries_.begin(), entries_.end());
    return with_header(parsed_, "legend", lines);
}

/// Whatever looks like the entry is tried, and the legend is read back to see whether it was.
ParsedLevelFile::Ptr with_entry(const ParsedLevelFile::Ptr& old, char32_t character,
                                const std::optional<Meaning>& meaning) {
    Legend wanted = header_legend(*old);
    if (wanted.erase(character) == 0) return nullptr;
    if (meaning) wanted[character] = *meaning;
    const std::string key = to_utf8({&character, 1});
    const std::vector<std::string> lines = old->header_values("legend");
    for (std::size_t index = 0; index < lines.size(); ++index) {
        for (std::size_t start = 0; start < lines[index].size(); ++start) {
            const std::size_t length = entry_length(std::string_view(lines[index]).substr(start), key);
            if (length == 0) continue;
            std::vector<std::string> changed = lines;
            changed[index] =
                with_part_replaced(lines[index], start, length, meaning ? legend_entry(character, *meaning) : "");
            ParsedLevelFile::Ptr next = changed[index].empty() ? without_header_line(old, "legend", index)
                                                               : with_header(old, "legend", changed);
            const bool same_level = next->grid() == old->grid() && next->dialect() == old->dialect();
            if (same_level && says_the_same(header_legend(*next), wanted)) return next;
        }
    }
    return nullptr;
}

ParsedLevelFile::Ptr with_legend_tidied(const ParsedLevelFile& before, ParsedLevelFile::Ptr after) {
    const std::set<char32_t> still_used = characters_in(after->grid());
    for (const char32_t character : characters_in(before.grid())) {
        if (still_used.contains(character)) continue;
        if (ParsedLevelFile::Ptr tidied = with_entry(after, character, std::nullopt)) after = std::move(tidied);
    }
    return after;
}

}  // namespace inkhop
