#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "inkhop/formats/text.hpp"

namespace inkhop {

enum class Severity : std::uint8_t { warning, error };

std::string_view severity_name(Severity severity);

/// Both count from 1, in characters of the file.
struct Place {
    int line = 1;
    int column = 1;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparison with 0 that this implies
    friend constexpr auto operator<=>(Place, Place) = default;
};

/// "line 3, column 7".
std::string in_words(Place place);

struct Diagnostic {
    Place place;
    Severity severity;
    std::string message;  ///< safe to print
    int repeats = 0;      ///< further places with the same fault

    /// The message, with the count of its repeats.
    std::string summary() const;
    /// The same after "line 3, column 7: ".
    std::string with_place() const;
};

/// The faults of one file, in the order of their places. Repeats of a message fold into its first use.
class Diagnostics {
public:
    void add(Severity severity, Place place, std::string_view message, int times = 1);
    void error(Place place, std::string_view message) { add(Severity::error, place, message); }
    void warning(Place place, std::string_view message) { add(Severity::warning, place, message); }

    const std::vector<Diagnostic>& all() const { return list_; }
    /// Null if there is none.
    const Diagnostic* first_error() const;
    bool ok() const { return first_error() == nullptr; }
    /// So many errors that reading on would help no one.
    bool overflowing() const;

private:
    std::vector<Diagnostic> list_;
    int errors_ = 0;  ///< with repeats
};

/// In a compiler's form, each with its line of `text` (UTF-8) and a caret. Safe to print.
std::string describe(const Diagnostics& diagnostics, std::string_view file_name, std::string_view text);

}  // namespace inkhop
