#include "inkhop/sim/hashes.hpp"
#include "reading.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
namespace {

const std::string clean_header = "name: Café, Steps\ntheme: blue\nrules: arcade\npar: 12.5\nlegend: L=ladder\n";
const std::string clean_grid = "...S...\n.+.L..X\nggggggg\n";
const std::string clean_level = clean_header + "\n" + clean_grid;

/// Each line of the grid as cells, and each line of the header padded to match.
std::string from_spreadsheet(char separator, bool quote_all) {
    const auto cell = [&](const std::string& text) {
        return quote_all || text.find(separator) != std::string::npos ? '"' + text + '"' : text;
    };
    std::string sheet;
    LineReader header(clean_header);
    while (const auto line = header.next()) sheet += cell(std::string(line->text)) + std::string(6, separator) + "\r\n";
    sheet += std::string(6, separator) + "\r\n";
    for (const char c : clean_grid) {
        if (c == '\n') sheet.pop_back();
        sheet += c == '\n' ? "\r\n" : cell({c}) + separator;
    }
    return sheet;
}

std::vector<std::pair<std::string, std::string>> saved_forms() {
    const std::string latin = replaced(clean_level, "é", "\xE9");
    return {
        {"CRLF", replaced(clean_level, "\n", "\r\n")},
        {"bare CR", replaced(clean_level, "\n", "\r")},
        {"no final newline", clean_level.substr(0, clean_level.size() - 1)},
        {"UTF-8 with a mark", "\xEF\xBB\xBF" + clean_level},
        {"UTF-16 LE", widened(latin, Encoding::utf16_le)},
        {"UTF-16 BE", widened(latin, Encoding::utf16_be)},
        {"Windows-1252", latin},
        {"blank lines", "\n \n" + clean_header + "\n\t\n\n" + clean_grid + "\n  \n\n"},
        {"no blank line", clean_header + clean_grid},
        {"comments", "// a\n" + clean_header + "  // b\n" + replaced(clean_grid, "X\n", "X\n// c\n") + "// d"},
        {"spaces at the ends", replaced(clean_level, "\n", " \t \n")},
        {"spaces for dots", clean_header + replaced(clean_grid, ".", " ")},
        {"no-break spaces", replaced(clean_header, ": ", ":\u00A0") + replaced(clean_grid, ".", "\u00A0")},
        {"letter case", "NAME: Café, Steps\nTheme: BLUE\nRules: Arcade\nPAR: 12.5\nLegend: L=Ladder\n" + clean_grid},
        {"equals signs", replaced(clean_level, ": ", "=")},
        {"spaces round signs", replaced(replaced(clean_level, ":", "  : "), "=", " = ")},
        {"quotes",
         "name: \"Café, Steps\"\ntheme: 'blue'\nrules: “arcade”\npar: \"12.5\"\nlegend: \"L=ladder\"\n" + clean_grid},
        {"a decimal comma", replaced(clean_level, "12.5", "12,5")},
        {"tabs", from_spreadsheet('\t', false)},
        {"commas", from_spreadsheet(',', false)},
        {"semicolons", from_spreadsheet(';', false)},
        {"quoted cells", from_spreadsheet(',', true)},
        {"empty cells", clean_header + ",,,S,,,\n,+,,L,,,X\ng,g,g,g,g,g,g\n,,,,,,\n"},
    };
}

}  // namespace

TEST_CASE("a level loads alike however it was saved") {
    const Blueprint clean = blueprint_of(clean_level);
    for (const auto& form : saved_forms()) {
        CAPTURE(form.first);
        REQUIRE(faults_of(form.second).empty());
        const Blueprint saved = blueprint_of(form.second);
        CHECK(level_hash(saved) == level_hash(clean));
        CHECK(saved.map == clean.map);
        CHECK(saved.name == "Café, Steps");
        CHECK(saved.theme == Theme::blue);
        CHECK(saved.par_ticks == 750);
    }
}

TEST_CASE("decoded text is written back as the same bytes") {
    for (const auto& form : saved_forms()) {
        Diagnostics diagnostics;
        CHECK(encode_text(decode_text(form.second, diagnostics).value()) == form.second);
    }
    const std::string astral = std::string("\xFF\xFE\x3D\xD8\x00\xDE", 6);
    Diagnostics diagnostics;
    CHECK(decode_text(astral, diagnostics).value().utf8 == "\U0001F600");
    CHECK(encode_text(decode_text(astral, diagnostics).value()) == astral);
}

TEST_CASE("the characters that only Windows-1252 has are read") {
    CHECK(blueprint_of("name: 5 \x80 \x96 it\x92s\n+X\n##").name == "5 € – it’s");
}

TEST_CASE("short rows are padded and warned of only in a grid of dots") {
    CHECK(symbols_of("..\n.+.X\n####") == "..../.+.X/####/");
    CHECK(reports(faults_of("..\n.+.X\n####"), "1:3: warning", "shorter"));
    CHECK(faults_of(" s\n +  X\n#####").empty());
}

TEST_CASE("a blank line inside the grid is an empty row and one at its edge is not") {
    CHECK(symbols_of("   \n+ X\n\n###\n   \n") == "+.X/.../###/");
}

TEST_CASE("a cell of a spreadsheet with two characters is an error at its place") {
    CHECK(reports(faults_of(".,.,.\n+,ss,X\n#,#,#\n"), "2:3: error", "one tile at most"));
    CHECK(reports(faults_of(".;.;.\n+;.;x\n#;#;#\n"), "2:5: error", "'x' is not a tile"));
}

TEST_CASE("the commas and semicolons of the monogame dialect are not taken for a spreadsheet") {
    CHECK(symbols_of(",,,,..\n,P,,.X\n##;;##") == "::::../:+::.X/##--##/");
}

TEST_CASE("what is not text is refused in one line") {
    CHECK(reports(faults_of(std::string("\x89PNG\0\0", 6)), "1:1: error", "not a text file"));
    CHECK(reports(faults_of(widened("+X\n##", Encoding::utf16_le).substr(2)), "1:1: error", "save it as"));
    CHECK(reports(faults_of("\xFF\xFE+"), "1:1: error", "cut off"));
    CHECK(reports(faults_of(""), "1:1: error", "no grid"));
}

}  // namespace inkhop::test
