#pragma once

#include <set>
#include <string>
#include <vector>

#include "inkhop/editor/model/rewrite.hpp"

// The editor's writing of the legend. Entries that it has no business with keep their bytes.

namespace inkhop {

TileSettings settings_of(const Meaning& meaning);
/// Settings that are all the usual ones are as good as none.
bool means_the_same(const Meaning& one, const Meaning& other);
/// As in `cannon-left(period=70)`, with only the settings that are not the usual ones.
std::string meaning_text(const Meaning& meaning);
std::string legend_entry(char32_t character, const Meaning& meaning);

/// What the header defines, without the dialect's own characters.
Legend header_legend(const ParsedLevelFile& parsed);
std::set<char32_t> characters_in(const Patch& patch);
/// One that is no tile, is not among `taken`, and reads as a cell wherever it stands.
char32_t spare_character(const std::set<char32_t>& taken);

/// Finds the characters for tiles in one level, and makes up legend entries for those that it cannot spell yet.
class Speller {
public:
    explicit Speller(ParsedLevelFile::Ptr parsed) : parsed_(std::move(parsed)), legend_(parsed_->legend()) {}

    /// No new entry takes this character.
    void reserve(char32_t character) { taken_.insert(character); }
    std::optional<char32_t> known_character(const Meaning& meaning, std::optional<char32_t> other_than = {}) const;
    char32_t character_for(const Meaning& meaning, std::optional<char32_t> other_than = {});
    /// The level with the new entries, each on a line of its own. May throw RefusedEdit.
    ParsedLevelFile::Ptr finish() const;

private:
    ParsedLevelFile::Ptr parsed_;
    Legend legend_;
    std::set<char32_t> taken_;
    std::vector<std::string> entries_;
};

/// Rewrites the entry for a character where it stands, or with no meaning removes it. Null if that cannot be done
/// without changing what the rest of the legend says.
ParsedLevelFile::Ptr with_entry(const ParsedLevelFile::Ptr& old, char32_t character,
                                const std::optional<Meaning>& meaning);

/// Removes the entries that `before` used and `after` does not. Those that were never used are the author's to keep.
ParsedLevelFile::Ptr with_legend_tidied(const ParsedLevelFile& before, ParsedLevelFile::Ptr after);

}  // namespace inkhop
