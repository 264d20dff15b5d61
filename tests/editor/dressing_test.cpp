#include "fixtures.hpp"
#include "open_editor.hpp"
#include "support/catch.hpp"

namespace inkhop::test {
namespace {

const SettingInfo& look_setting = setting_table[static_cast<std::size_t>(Setting::look)];
const SettingInfo& colour_setting = setting_table[static_cast<std::size_t>(Setting::colour)];
constexpr int wood_number = static_cast<int>(Look::wood) + 1;
constexpr int pink_number = static_cast<int>(Crayon::pink) + 1;

}  // namespace

TEST_CASE("a dressed tile is written to the legend only when it is painted with and is undone with the paint") {
    const std::string level = "......\n+....X\n######\n";
    const Tool tool = GENERATE(Tool::brush, Tool::line, Tool::rectangle);
    EditSession session(manuscript_of(level));
    session.choose_tool(tool);
    session.choose_tile('r');
    session.dress_chosen_tile(look_setting, wood_number);
    session.dress_chosen_tile(colour_setting, pink_number);
    drag(session, {1, -5}, {2, -5});
    CHECK(session.parsed().bytes() == level);

    drag(session, {1, 0}, {2, 0});
    drag(session, {4, 0}, {4, 0});
    CHECK(session.parsed().bytes() == "legend: a=solid(look=wood colour=pink)\n.aa.a.\n+....X\n######\n");
    session.undo();
    session.undo();
    CHECK(session.parsed().bytes() == level);
}

TEST_CASE("a level of 2000 by 200 is filled with dressed ground that does not count as things") {
    std::string level;
    for (int row = 0; row < 199; ++row) level += std::string(2000, '.') + '\n';
    EditSession session(manuscript_of(level + "+X" + std::string(1998, '#') + '\n'));
    session.choose_tool(Tool::fill);
    session.dress_chosen_tile(look_setting, wood_number);
    drag(session, {5, 5}, {5, 5});
    CHECK(session.parsed().faults().all().empty());
    CHECK(session.parsed().blueprint().settings_at({1999, 198}).look() == Look::wood);
    CHECK_FALSE(session.parsed().blueprint().settings_at({1999, 199}).look());
}

TEST_CASE("the samples under the palette dress the brush and those of the form dress a whole patch") {
    OpenEditor session("......\n......\n+....X\n###.##\n");
    session.click_in(session.editor().palette.picker(Setting::look).box_of(wood_number));
    session.click({2, 0});
    session.loop().draw();
    session.click(Command::tune);
    session.click({1, 3});
    session.click_in(LookPicker{colour_setting, session.editor().settings.control_box(1)}.box_of(pink_number));
    session.loop().draw();
    CHECK(session.text() ==
          "legend: a=solid(look=wood)\nlegend: l=solid(colour=pink)\n..a...\n......\n+....X\nlll.##\n");
}

}  // namespace inkhop::test
