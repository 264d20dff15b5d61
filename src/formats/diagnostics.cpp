#include "inkhop/formats/diagnostics.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

constexpr std::size_t most_diagnostics = 100;
constexpr int most_errors_with_repeats = 1000;

/// The part of the line round the column, and a caret under it.
std::string excerpt(std::string_view line, int column) {
    constexpr int width = 100;
    constexpr std::string_view ellipsis = "...";
    const int skipped = column > width - 20 ? column - width / 2 : 0;
    for (int count = 0; count < skipped && !line.empty(); ++count) take_utf8(line);
    std::string shown(skipped > 0 ? ellipsis : "");
    const std::string indent(shown.size() + static_cast<std::size_t>(column - skipped - 1), ' ');
    for (int count = 0; count < width && !line.empty(); ++count) {
        const char32_t character = take_utf8(line).value_or(replacement_character);
        append_utf8(shown, character == '\t' ? ' ' : character);
    }
    return fmt::format("    {}{}\n    {}^\n", printable(shown), line.empty() ? "" : ellipsis, indent);
}

}  // namespace

std::string_view severity_name(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

std::string in_words(Place place) {
    return fmt::format("line {}, column {}", place.line, place.column);
}

std::string Diagnostic::with_place() const {
    return fmt::format("{}: {}", in_words(place), summary());
}

std::string Diagnostic::summary() const {
    return repeats == 0 ? message : fmt::format("{} ({} times in all)", message, repeats + 1);
}

void Diagnostics::add(Severity severity, Place place, std::string_view message, int times) {
    if (severity == Severity::error) ++errors_;
    std::string text = printable(message);
    const auto same = std::find_if(list_.begin(), list_.end(), [&](const auto& old) { return old.message == text; });
    if (same != list_.end()) {
        same->repeats += times;
    } else if (list_.size() < most_diagnostics || (severity == Severity::error && ok())) {
        const auto later = std::find_if(list_.begin(), list_.end(), [&](const auto& old) { return old.place > place; });
        list_.insert(later, {place, severity, std::move(text), times - 1});
    }
}

const Diagnostic* Diagnostics::first_error() const {
    const auto found =
        std::find_if(list_.begin(), list_.end(), [](const auto& d) { return d.severity == Severity::error; });
    return found == list_.end() ? nullptr : &*found;
}

bool Diagnostics::overflowing() const {
    return errors_ >= most_errors_with_repeats;
}

std::string describe(const Diagnostics& diagnostics, std::string_view file_name, std::string_view text) {
    std::string report;
    LineReader reader(text);
    std::optional<Line> line = reader.next();
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        const Place place = diagnostic.place;
        report += fmt::format("{}:{}:{}: {}: {}\n", printable(file_name), place.line, place.column,
                              severity_name(diagnostic.severity), diagnostic.summary());
        while (line && line->number < place.line) line = reader.next();
        if (line && !line->text.empty()) report += excerpt(line->text, place.column);
    }
    if (diagnostics.all().size() >= most_diagnostics || diagnostics.overflowing()) {
        report += fmt::format("{}: there may be more faults than these\n", printable(file_name));
    }
    return report;
}

}  // namespace inkhop
