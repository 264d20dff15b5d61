#pragma once

#include <vector>

#include "inkhop/editor/model/rewrite.hpp"

namespace inkhop {

/// The rows of the setting table that the tile in that cell takes.
std::vector<const SettingInfo*> settings_taken_at(const ParsedLevelFile& parsed, Cell cell);

/// The cells that are one thing with that one: a whole lift, door, wall of blocks, or patch of ground or scenery.
std::vector<Cell> thing_at(const ParsedLevelFile& parsed, Cell cell);

/// Changes one setting of the thing in that cell, and writes the legend to suit. A value below the setting's least
/// gives the usual one. May throw RefusedEdit.
ParsedLevelFile::Ptr with_setting(const ParsedLevelFile::Ptr& old, Cell cell, const SettingInfo& setting, int value);

}  // namespace inkhop
