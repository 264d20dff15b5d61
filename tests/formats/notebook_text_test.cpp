#include "inkhop/formats/notebook_text.hpp"

#include "inkhop/formats/level_name.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("a notebook's file is read as people and Windows write it") {
    const NotebookInfo caves{"Caves", "Zoë", "Two dark places: bring a torch.", 3};
    CHECK(read_notebook_info(slurp(source_dir() / "tests/data/notebook/notebook.ini")).info == caves);
    const NotebookInfoReading windows =
        read_notebook_info("[notebook]\r\n; mine\r\n Name = Caves \r\nAUTHOR: Zo\xeb\r\n");
    CHECK(windows.diagnostics.all().empty());
    CHECK(windows.info == NotebookInfo{"Caves", "Zoë"});
}

TEST_CASE("each bad line of a notebook's file is named and the good ones are kept") {
    const NotebookInfoReading reading =
        read_notebook_info("autor: Al\nname: One\nname: Two\nneeds_stars: lots\nhello\n");
    std::vector<int> lines;
    for (const Diagnostic& fault : reading.diagnostics.all()) lines.push_back(fault.place.line);
    CHECK(lines == std::vector{1, 3, 4, 5});
    CHECK(reading.diagnostics.all()[0].message.ends_with("did you mean 'author'?"));
    CHECK(reading.info == NotebookInfo{"One"});
    CHECK_FALSE(read_notebook_info(std::string(max_notebook_file_bytes + 1, '\n')).diagnostics.ok());
}

TEST_CASE("setting a notebook's key leaves its other lines alone") {
    CHECK(with_notebook_value("// hi\r\nName = a\r\nabout: b", "name", "c") == "// hi\r\nname: c\r\nabout: b");
    CHECK(read_notebook_info(with_notebook_value("name: \xe9\nabout: \xc3\xab", "name", "c").value()).info.about ==
          "Ã«");
    CHECK(with_notebook_value("about: b", "name", "c") == "about: b\nname: c\n");
    CHECK(read_notebook_info(with_notebook_value("", "name", "\"Boo\"").value()).info.name == "\"Boo\"");
}

TEST_CASE("naming a level changes one line") {
    CHECK(with_level_name("// a\nname: Old\n+.X\n###\n", "New") == "// a\nname: New\n+.X\n###\n");
    CHECK(with_level_name("An old title\n+.X\n###\n", "New") == "name: New\n+.X\n###\n");
    CHECK(with_level_name("+.X\r\n###\r\n", "New") == "name: New\r\n+.X\r\n###\r\n");
    CHECK_FALSE(with_level_name("+.X\n###\n", "New\ngravity: 900"));
}
