#pragma once

#include <stdexcept>

#include "inkhop/editor/model/edit_session.hpp"

namespace inkhop::test {

inline ParsedLevelFile::Ptr manuscript_of(const std::string& bytes) {
    Diagnostics diagnostics;
    ParsedLevelFile::Ptr parsed = ParsedLevelFile::read(bytes, std::nullopt, diagnostics);
    if (!parsed) throw std::runtime_error(describe(diagnostics, "level", ""));
    return parsed;
}

inline void drag(EditSession& session, Cell from, Cell to) {
    session.press(from);
    session.move_to(to);
    session.release();
}

/// The file after one click of the brush.
inline std::string painted(const std::string& bytes, Cell cell, char32_t ink) {
    EditSession session(manuscript_of(bytes));
    session.choose_tile(ink);
    drag(session, cell, cell);
    return session.parsed().bytes();
}

/// Small levels in the forms in which people save them, with and without errors.
inline std::vector<std::string> awkward_files() {
    const std::string commented =
        "// top\nTHEME = \"red\"\nsign: Café\n\n..?...\n// middle\n+..s.X  \n######\n\n// end\n";
    return {commented,
            encode_text({commented, Encoding::utf16_be, true}),
            encode_text({commented, Encoding::windows_1252, false}),
            "\xEF\xBB\xBFname: Marked\r\n.....\r\n+...X\r\n#####",
            "....\r+..X\n####\r\n",
            "Forge\n   s\n\n+ \xC2\xA0   X\t\n#######\n",
            "name:,Sheet,,\n,,s,\n+,,,X\n#,#,\"#\",#\n,,,\n",
            ".\t.\t.\n+\t\tX\n#\t#\t#\n",
            "..G...\n1..A.X\n######\n",
            "..1.,.\nP..;.X\n######\n",
            "legend: é=ladder a=cannon-left(period=90)\n.é..a\n+é..X\n#####\n",
            "thme: blue\n..x..\n+.+\n#####\nname: Late\n",
            "name: No grid",
            ""};
}

}  // namespace inkhop::test
