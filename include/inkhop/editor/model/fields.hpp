#pragma once

#include "inkhop/editor/model/edit_session.hpp"

namespace inkhop {

/// A row of the form for a level's header: one value of one key, or a whole line that is at fault.
struct Field {
    std::string label;
    std::string value;
    std::string fallback{};  ///< what holds while the value is empty
    std::string_view help{};
    std::span<const std::string_view> choices{};  ///< none for free text

    std::string_view key{};  ///< empty for a whole line
    std::size_t index = 0;   ///< among the lines with that key; for a whole line, its number
    std::optional<Cell> sign{};
};

/// A field for every header line, every sign and every key that could be set. Lines that are at fault come first.
std::vector<Field> fields_of(const ParsedLevelFile& parsed);

/// Under way until the session is released. An empty value removes the line. May throw RefusedEdit.
void write_field(EditSession& session, const Field& field, std::string_view value);

/// The number of the field's line in that version, if it has one.
std::optional<int> line_of(const Field& field, const ParsedLevelFile& parsed);
/// What is wrong with that line. Null if nothing is.
const Diagnostic* fault_of(const Field& field, const ParsedLevelFile& parsed);

}  // namespace inkhop
