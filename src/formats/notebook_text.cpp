#include "inkhop/formats/notebook_text.hpp"

#include <fmt/format.h>

#include <array>

#include "inkhop/formats/token.hpp"

namespace inkhop {
namespace {

enum class NotebookKey : std::uint8_t { name, author, about, needs_stars, back_page };
constexpr auto notebook_keys = std::to_array<std::string_view>({"name", "author", "about", "needs_stars", "back_page"});
constexpr int most_stars_needed = 100'000;

/// The file's name invites the comments and the section heading of other programs' .ini files.
bool says_nothing(std::string_view words) {
    return words.empty() || is_comment(words) || words.starts_with(';') || words.starts_with('#') ||
           (words.starts_with('[') && words.ends_with(']'));
}

void take_notebook_value(NotebookKey key, const Token& value, NotebookInfoReading& reading) {
    NotebookInfo& info = reading.info;
    switch (key) {
        case NotebookKey::name: info.name = value.text; break;
        case NotebookKey::author: info.author = value.text; break;
        case NotebookKey::about: info.about = value.text; break;
        case NotebookKey::needs_stars:
            info.needs_stars = value.whole_number("needs_stars", 0, most_stars_needed, reading.diagnostics).value_or(0);
            break;
        case NotebookKey::back_page:
            info.back_page = value.whole_number("back_page", 0, most_stars_needed, reading.diagnostics);
    }
}

}  // namespace

NotebookInfoReading read_notebook_info(std::string_view bytes) {
    NotebookInfoReading reading;
    Diagnostics& diagnostics = reading.diagnostics;
    if (bytes.size() > max_notebook_file_bytes) {
        diagnostics.error({}, fmt::format("the file is too large; the limit is {} KB", max_notebook_file_bytes >> 10));
        return reading;
    }
    reading.text = decode_text(bytes, diagnostics).value_or(Text{}).utf8;
    std::array<int, notebook_keys.size()> set_on_line{};
    LineReader lines(reading.text);
    for (auto line = lines.next_filled(); line && !diagnostics.overflowing(); line = lines.next_filled()) {
        const Token words{*line, trim(line->text)};
        if (says_nothing(words.text)) continue;
        const std::optional<Entry> entry = split_entry(words);
        if (!entry) {
            diagnostics.error(words.place(), "a line here is a key, a colon and a value, such as 'name: My notebook'");
            continue;
        }
        const std::optional<std::size_t> key = entry->key.one_of(notebook_keys, "a notebook's key", diagnostics);
        if (!key) continue;
        if (set_on_line[*key] != 0) {
            diagnostics.error(words.place(),
                              fmt::format("'{}' is already set on line {}", entry->name, set_on_line[*key]));
            continue;
        }
        set_on_line[*key] = line->number;
        take_notebook_value(static_cast<NotebookKey>(*key), entry->value, reading);
    }
    return reading;
}

std::optional<std::string> with_notebook_value(std::string_view bytes, std::string_view key, std::string_view value) {
    Diagnostics ignored;
    std::optional<Text> text = bytes.size() > max_notebook_file_bytes ? std::nullopt : decode_text(bytes, ignored);
    if (!text) return std::nullopt;
    std::string& utf8 = text->utf8;
    // Less the old value's bytes, the rest might be taken for UTF-8.
    if (text->encoding == Encoding::windows_1252) text->encoding = Encoding::utf8;
    std::string wanted = fmt::format("{}: {}", key, value);
    // Reading takes off one pair of quotes, if no other of its kind lies between.
    if (unquoted(value) != value)
        wanted = value.starts_with('"') ? fmt::format("{}: “{}”", key, value) : fmt::format("{}: \"{}\"", key, value);
    LineReader lines(utf8);
    while (const std::optional<Line> line = lines.next_filled()) {
        const std::optional<Entry> entry = split_entry({*line, line->text});
        if (!entry || entry->name != key) continue;
        utf8.replace(static_cast<std::size_t>(line->text.data() - utf8.data()), line->text.size(), wanted);
        return encode_text(*text);
    }
    if (!utf8.empty() && !utf8.ends_with('\n')) utf8 += '\n';
    utf8 += wanted + '\n';
    return encode_text(*text);
}

}  // namespace inkhop
