#pragma once

#include <optional>
#include <string>

#include "inkhop/formats/diagnostics.hpp"

// `notebook.ini`, which says what a notebook or one of its chapters is called.

namespace inkhop {

inline constexpr std::string_view notebook_file_name = "notebook.ini";
inline constexpr std::size_t max_notebook_file_bytes = std::size_t{64} << 10;

struct NotebookInfo {
    std::string name;
    std::string author;
    std::string about;
    int needs_stars = 0;             ///< of a chapter: the big stars, from the whole notebook, that open it
    std::optional<int> back_page{};  ///< its last level is an extra, which that many of its own big stars open

    friend bool operator==(const NotebookInfo&, const NotebookInfo&) = default;
};

struct NotebookInfoReading {
    NotebookInfo info;  ///< from every line that could be read
    Diagnostics diagnostics;
    std::string text;  ///< as UTF-8, for showing the diagnostics
};

NotebookInfoReading read_notebook_info(std::string_view bytes);

/// The file with that key set and its other lines as they were. Nothing if the bytes are not text.
std::optional<std::string> with_notebook_value(std::string_view bytes, std::string_view key, std::string_view value);

}  // namespace inkhop
