#include "inkhop/platform/graphics/font.hpp"

#include "fixtures.hpp"
#include "inkhop/core/random.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

struct FontFixture {
    Image picture_of(std::string_view text, const TextStyle& style, Vec2f position = {20, 20}) {
        return canvas.picture_of([&] { block = font.draw(canvas.batch, text, position, style); });
    }

    std::vector<std::string> lines_of(std::string_view text, float max_width) const {
        std::vector<std::string> lines;
        while (!text.empty()) lines.emplace_back(font.take_line(text, 20, max_width));
        return lines;
    }

    Renderer renderer{{300, 140}};
    Canvas canvas{renderer};
    Font font{canvas.atlas, find_resources().fonts};
    Boxf block;
};

using Lines = std::vector<std::string>;

}  // namespace

TEST_CASE_METHOD(FontFixture, "text is drawn inside the block that was measured") {
    const TextStyle style{
        .size = GENERATE(11, 40), .colour = white, .align = GENERATE(Align::left, Align::centre, Align::right)};
    const Boxf ink = lit_bounds(picture_of("Hop py", style, {150, 30})).as<float>();
    CHECK(block.width() == Approx(font.measure("Hop py", style).x));
    CHECK(ink.clipped_to(block.grown(2, 1)) == ink);
    CHECK(ink.width() > block.width() * 0.85F);
    CHECK(canvas.batch.draw_calls() == 1);
}

TEST_CASE_METHOD(FontFixture, "centred capitals sit on the point that they are drawn at") {
    const TextStyle style{.size = 50, .colour = white, .align = Align::centre, .anchor = Anchor::middle};
    const Vec2i centre = lit_bounds(picture_of("HOH", style, {150, 70})).centre();
    CHECK(std::abs(centre.x - 150) <= 1);
    CHECK(std::abs(centre.y - 70) <= 1);
}

TEST_CASE_METHOD(FontFixture, "letters from both fonts stand on one baseline") {
    const auto foot_of = [&](std::string_view letter) { return lit_bounds(picture_of(letter, {40, white})).bottom; };
    for (const char* letter : {"É", "Ж", "Ẫ", "x"}) CHECK(std::abs(foot_of(letter) - foot_of("H")) <= 1);
}

TEST_CASE_METHOD(FontFixture, "what no font has and what is not text show as the replacement character") {
    const TextStyle style{30, white};
    const Image replacement = picture_of("\uFFFD", style);
    CHECK_FALSE(lit_bounds(replacement).empty());
    for (const char* odd : {"\xFF", "\x1B", "\U0010FFFD"}) CHECK(picture_of(odd, style) == replacement);
    CHECK(picture_of("Ж", style) != replacement);
}

TEST_CASE_METHOD(FontFixture, "widths are in proportion to the size") {
    CHECK(font.width("Ink and paper", 90) == Approx(font.width("Ink and paper", 9) * 10));
}

TEST_CASE_METHOD(FontFixture, "lines break at newlines then at spaces then anywhere") {
    CHECK(lines_of("one\n\n  two", 999) == Lines{"one", "", "  two"});
    CHECK(lines_of("hop hop  hop", font.width("hop hop", 20)) == Lines{"hop hop", "hop"});
    CHECK(lines_of("hop hop \nhop", font.width("hop hop", 20)) == Lines{"hop hop", "hop"});
    CHECK(lines_of("ЖЖЖЖЖ", font.width("ЖЖ", 20)) == Lines{"ЖЖ", "ЖЖ", "Ж"});
    CHECK(lines_of("aЖ", 0) == Lines{"a", "Ж"});
}

TEST_CASE_METHOD(FontFixture, "text that needs too many lines ends in an ellipsis") {
    const TextStyle style{.size = 20, .colour = white, .max_width = font.width("A long na…", 20), .max_lines = 1};
    CHECK(font.measure("A long name indeed", style).x == Approx(style.max_width));
    CHECK(std::abs(lit_bounds(picture_of("A long name indeed", style)).right -
                   lit_bounds(picture_of("A long na…", style)).right) <= 1);
    CHECK(font.measure("Short", style).x == Approx(font.width("Short", 20)));
}

TEST_CASE_METHOD(FontFixture, "random bytes stay inside their box") {
    Random random(7);
    const Boxf box{40, 30, 200, 100};
    for (int round = 0; round < 50; ++round) {
        std::string text(random.between(0, 200), ' ');
        for (char& byte : text) byte = random.chance(15) ? ' ' : static_cast<char>(random.between(0, 255));
        canvas.picture_of([&] { block = font.draw_in(canvas.batch, text, box, {18, white, Align::centre}); });
        REQUIRE(block.clipped_to(box.grown(0.1F, 0.1F)) == block);
    }
}

TEST_CASE_METHOD(FontFixture, "an outline surrounds the letters evenly") {
    const Image plain = picture_of("Hog", {40, white});
    const Image outlined = picture_of("Hog", {.size = 40, .colour = white, .outline = 3, .outline_colour = red});
    CHECK(lit_bounds(outlined) == lit_bounds(plain).grown(3, 3));
    CHECK(count_of(outlined, white) >= count_of(plain, white));
}

TEST_CASE_METHOD(FontFixture, "text looks the same after the atlas is cleared and refilled") {
    const Image before = picture_of("Again", {30, white});
    canvas.atlas.clear();
    canvas.atlas.add(Image({50, 50}, magenta));
    CHECK(picture_of("Again", {30, white}) == before);
}

TEST_CASE_METHOD(FontFixture, "a missing font is reported by name") {
    CHECK(mentions(error_of([&] { Font(canvas.atlas, {"nowhere.otf", "nowhere.ttf"}); }), "nowhere.otf"));
}
