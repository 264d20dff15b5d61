// Reading the tables of the manual, so that tests can hold it to the code.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "inkhop/formats/words.hpp"
#include "support/files.hpp"

namespace inkhop::test {

using Row = std::vector<std::string>;

inline std::string page(const std::string& name) {
    return slurp(source_dir() / "docs" / name);
}

/// Every stretch of `text` that stands between `open` and `close`.
inline std::vector<std::string> all_between(const std::string& text, const std::string& open,
                                            const std::string& close) {
    std::vector<std::string> found;
    for (std::size_t at = text.find(open); at != std::string::npos;) {
        const std::size_t end = text.find(close, at + open.size());
        found.push_back(text.substr(at + open.size(), end - at - open.size()));
        at = end == std::string::npos ? end : text.find(open, end + close.size());
    }
    return found;
}

inline Row cells_of(const std::string& line) {
    Row cells;
    for (std::size_t at = 1; at < line.size();) {
        const std::size_t end = std::min(line.find(" |", at), line.size());
        cells.emplace_back(trim(std::string_view(line).substr(at, end - at)));
        at = end + 2;
    }
    return cells;
}

/// The rows of every table whose heading starts with those cells.
inline std::vector<Row> rows_under(const std::string& text, const std::string& heading) {
    std::vector<Row> rows;
    for (const std::string& table : all_between(text, "\n" + heading, "\n\n")) {
        std::istringstream lines(table);
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with("| ")) rows.push_back(cells_of(line));
        }
    }
    return rows;
}

}  // namespace inkhop::test
