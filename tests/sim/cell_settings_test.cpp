#include "inkhop/sim/cell_settings.hpp"

#include <map>

#include "inkhop/core/random.hpp"
#include "support/catch.hpp"
#include "support/levels.hpp"

namespace inkhop::test {

TEST_CASE("cell settings hold what a plain map would and are equal however they came to it") {
    Random random(1);
    CellSettings settings;
    std::map<std::size_t, TileSettings> expected;
    for (int step = 0; step < 2000; ++step) {
        const auto index = static_cast<std::size_t>(random.between(0, 60));
        const TileSettings value{.speed = random.between(0, 1) * 50,
                                 .look_number = random.between(0, static_cast<int>(look_names.size())),
                                 .colour_number = random.between(0, static_cast<int>(crayon_names.size()))};
        if (random.chance(40)) {
            settings.erase(index);
            expected.erase(index);
            REQUIRE_FALSE(settings.contains(index));
        } else {
            settings.set(index, expected[index] = value);
            REQUIRE(settings.find(index) == value);
        }
        CellSettings afresh;
        for (const auto& [place, each] : expected) afresh.set(place, each);
        REQUIRE(afresh == settings);
        afresh.set(61, value);
        REQUIRE_FALSE(afresh == settings);
    }
}

TEST_CASE("looks and colours are not in a level's hash") {
    const std::string grid = "\n+:-%/X\n######";
    const std::string legend =
        "legend: #=solid(look=wood) :=scenery(colour=black) -=platform(look=leaf,colour=red) %=flap(look=snow) "
        "/=slope-up(look=sand)";
    CHECK(level_of({legend + grid}).stage().hash() == level_of({"name: Plain" + grid}).stage().hash());
}

}  // namespace inkhop::test
