#include "studio.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

TEST_CASE("ink from a death bounces and never enters the ground") {
    Watched watched(level_of({"#######", "#.....#", "#+..^.#", "#######"}));
    watched.play_until(EventKind::died, "right");
    int bounces = 0;
    for (int tick = 0; tick < 60; ++tick) {
        watched.step();
        for (const Particle& particle : watched.view.particles().all()) {
            if (particle.burst->art != Art::droplet) continue;
            const Vec2i inside{to_fixed(particle.position.x), to_fixed(particle.position.y) - 1};
            REQUIRE_FALSE(watched.level.map().is_solid(watched.level.stage().grid().cell_at(inside)));
            bounces += particle.position.y == 3 * 48 && particle.velocity.y < 0 ? 1 : 0;
        }
    }
    CHECK(bounces > 10);
}

TEST_CASE("a landing raises dust that soon settles") {
    Watched watched(level_of(field(20, 9, 3)));
    watched.play("5 / 25 jump");
    watched.play_until(EventKind::landed);
    REQUIRE_FALSE(watched.view.particles().all().empty());
    CHECK(watched.view.particles().all().back().burst->art == Art::dust);
    watched.play("40");
    CHECK(watched.view.particles().all().empty());
}

TEST_CASE("with reduced motion a star still flashes but nothing flies") {
    Watched watched(level_of({"....", "+s.X", "####"}), Motion::reduced);
    watched.play_until(EventKind::took_star, "right");
    REQUIRE_FALSE(watched.view.particles().all().empty());
    for (const Particle& particle : watched.view.particles().all()) CHECK(particle.velocity == Vec2f{});
}

TEST_CASE("a flood of events fills the pool and no more") {
    const Level level = level_of(field(20, 9, 3));
    Events events;
    events.add(EventKind::won, level.player().position());
    Particles particles;
    for (int tick = 0; tick < 20; ++tick) particles.advance(level, events, Motion::full);
    CHECK(particles.all().size() == 256);
}
