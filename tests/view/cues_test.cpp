#include "inkhop/view/world/cues.hpp"

#include <map>

#include "support/catch.hpp"
#include "support/levels.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

std::multimap<Sound, Cue> cues_in(const std::vector<std::string>& rows, const std::string& inputs) {
    Level level = level_of(rows);
    Cues cues;
    std::multimap<Sound, Cue> heard;
    for (const Input& input : inputs_of(inputs)) {
        const Events events = level.step(input);
        cues.advance(level, events, [&](const Cue& cue) { heard.emplace(cue.sound, cue); });
    }
    return heard;
}

}  // namespace

TEST_CASE("each thing that happens in a run is heard once") {
    const auto heard = cues_in({"sign: Hello", "..............", "+..?.sSkDF...X", "##############"}, "300 right");
    for (const Sound sound :
         {Sound::sign, Sound::star, Sound::big_star, Sound::key, Sound::door, Sound::checkpoint, Sound::win}) {
        CHECK(heard.count(sound) == 1);
    }
    CHECK(heard.count(Sound::step) > 5);
}

TEST_CASE("a death rumbles and a jump does not") {
    const auto heard = cues_in({"....", "....", "+.^.", "####"}, "3 / 3 jump / 40 / 30 right");
    REQUIRE(heard.count(Sound::death) == 1);
    REQUIRE(heard.count(Sound::jump) == 1);
    CHECK(heard.find(Sound::death)->second.rumble > 0);
    CHECK(heard.find(Sound::jump)->second.rumble == 0);
}

TEST_CASE("a stroke and what it tears are heard and felt") {
    const auto heard = cues_in({"abilities: stroke", "+.t....X", "########"}, "3 / 12 right ink");
    for (const Sound sound : {Sound::stroke, Sound::tear}) {
        REQUIRE(heard.count(sound) == 1);
        CHECK(heard.find(sound)->second.rumble > 0);
    }
}

TEST_CASE("a ride is heard from soaking in to bursting out") {
    const auto heard = cues_in({"+==========.......X", "###################"}, "3 / 60 right ink");
    CHECK(heard.count(Sound::soak) == 1);
    CHECK(heard.count(Sound::ride) > 2);
    CHECK(heard.count(Sound::burst) == 1);
}

TEST_CASE("a cannon is quieter further off and then silent") {
    const auto loudness_at = [](int gap) {
        const auto heard = cues_in({"+" + std::string(gap, '.') + "}..", std::string(gap + 4, '#')}, "130");
        return heard.count(Sound::cannon) > 0 ? heard.find(Sound::cannon)->second.loudness : 0;
    };
    CHECK(loudness_at(2) > loudness_at(9));
    CHECK(loudness_at(9) > 0);
    CHECK(loudness_at(30) == 0);
}

TEST_CASE("the last ten seconds tick") {
    CHECK(cues_in({"time: 15", "+.X", "###"}, "890").count(Sound::time_low) == 10);
}

TEST_CASE("a chase has its own tune wherever it is") {
    CHECK(music_of(level_of({"theme: chart", "....+..X", "########"}).stage()) == Music::chart);
    CHECK(music_of(level_of({"theme: chart", "E...+..X", "########"}).stage()) == Music::chase);
}

TEST_CASE("each theme has the music of its name") {
    for (std::size_t i = 0; i < theme_names.size(); ++i) {
        CHECK(music_names[static_cast<std::size_t>(music_of(static_cast<Theme>(i)))] == theme_names[i]);
    }
}
