#include <set>

#include "studio.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

Art animation_after(const std::vector<std::string>& rows, const std::string& inputs) {
    Watched watched(level_of(rows));
    watched.play(inputs);
    return watched.view.hero().frame().art;
}

/// Where the hero alone is drawn.
Boxi hero_bounds(const Watched& watched, float alpha = 1) {
    Studio& studio = shared_studio();
    const Image picture =
        studio.picture([&] { watched.view.hero().draw(studio.canvas, watched.camera(), watched.level, alpha); });
    return difference(picture, Image(picture.size(), bare));
}

}  // namespace

TEST_CASE("the hero's animation follows what he does") {
    const std::vector<std::string> flat = field(20, 9, 3);
    CHECK(animation_after(flat, "10") == Art::hero_idle);
    CHECK(animation_after(flat, "20 right") == Art::hero_run);
    CHECK(animation_after(flat, "5 / 5 jump") == Art::hero_jump);
    CHECK(animation_after(flat, "5 / 28 jump") == Art::hero_fall);
    CHECK(animation_after({".H.", ".H.", "+H.", "###"}, "10 right / 10 up") == Art::hero_climb);
    CHECK(animation_after({"...", "+^.", "###"}, "15 right") == Art::hero_die);
    CHECK(animation_after({"...", "+X.", "###"}, "60 right") == Art::hero_celebrate);
}

TEST_CASE("a hero whom a belt carries does not run") {
    CHECK(animation_after({"..........", "+.........", ">>>>>>>>>>"}, "30") == Art::hero_idle);
}

TEST_CASE("a running hero goes through every frame and a standing one blinks") {
    Watched watched(level_of(field(40, 9, 3)));
    std::set<int> strides;
    for (const Input& input : inputs_of("60 right")) {
        watched.step(input);
        strides.insert(watched.view.hero().frame().frame % art_info(Art::hero_run).frames);
    }
    CHECK(std::ssize(strides) == art_info(Art::hero_run).frames);

    int blinking = 0;
    for (int tick = 0; tick < 300; ++tick) {
        watched.step();
        blinking += watched.view.hero().frame().art == Art::hero_blink ? 1 : 0;
    }
    CHECK(blinking > 0);
    CHECK(blinking < 30);
}

TEST_CASE("a landing squashes the hero unless motion is reduced") {
    const auto height_on_landing = [](Motion motion) {
        Watched watched(level_of(field(20, 9, 3)), motion);
        watched.play("5 / 25 jump");
        watched.play_until(EventKind::landed);
        return hero_bounds(watched).height();
    };
    CHECK(height_on_landing(Motion::full) < height_on_landing(Motion::reduced) * 0.85);
}

TEST_CASE("the hero is drawn over his box under every rule set") {
    for (const std::string_view rules : rule_set_names) {
        std::vector<std::string> rows = field(12, 9, 5);
        rows.insert(rows.begin(), "rules: " + std::string(rules));
        Watched watched(level_of(rows));
        watched.play("60");
        const Boxf box = watched.camera().to_screen(to_pixels(watched.level.hero_box()));
        const Boxi drawn = hero_bounds(watched);
        CHECK(drawn.bottom * 2 == Approx(box.bottom).margin(8));
        CHECK(drawn.height() * 2 == Approx(box.height() * 1.2).epsilon(0.12));
        CHECK(drawn.centre().x * 2 == Approx(box.centre().x).margin(5));
    }
}

TEST_CASE("an ink bottle shows on the hero who carries it") {
    Watched carrying(level_of({"......", "......", ".+*...", "######"}));
    Watched plain(level_of({"......", "......", ".+....", "######"}));
    for (Watched* watched : {&carrying, &plain}) watched->play("2 / 4 right / 6 right jump");
    REQUIRE(carrying.level.player().has_air_jump());
    CHECK(hero_bounds(carrying).left < hero_bounds(plain).left);
}
