#include "inkhop/view/world/particles.hpp"

#include "drawing/brush.hpp"
#include "inkhop/sim/collision/sweep.hpp"

namespace inkhop {
namespace {

// clang-format off
constexpr Burst footstep{.art = Art::dust, .scale = 0.35F, .growth = 0.9F, .life_ticks = 16, .speed = 0.6F, .spread = 40};
constexpr Burst dust_left{.art = Art::dust, .count = 2, .scale = 0.65F, .growth = 0.7F, .life_ticks = 20, .speed = 4.6F, .heading = 196, .spread = 10, .drag = 0.87F};
constexpr Burst dust_right{.art = Art::dust, .count = 2, .scale = 0.65F, .growth = 0.7F, .life_ticks = 20, .speed = 4.6F, .heading = -16, .spread = 10, .drag = 0.87F};
constexpr Burst puff{.art = Art::dust, .count = 7, .scale = 0.7F, .growth = 0.6F, .life_ticks = 22, .speed = 3.6F, .drag = 0.87F};
constexpr Burst flash{.art = Art::ring, .tint = colours::orange, .scale = 0.6F, .growth = 1.3F, .life_ticks = 12};
constexpr Burst blue_flash{.art = Art::ring, .tint = colours::hero, .scale = 0.7F, .growth = 1.3F, .life_ticks = 12};
constexpr Burst big_flash{.art = Art::ring, .tint = colours::orange, .scale = 1, .growth = 1.6F, .life_ticks = 20};
constexpr Burst sparks{.art = Art::sparkle, .count = 5, .tint = colours::highlighter, .growth = -0.6F, .life_ticks = 24, .speed = 5.5F, .gravity = 0.08F, .drag = 0.9F};
constexpr Burst star_shower{.art = Art::star, .count = 9, .scale = 0.55F, .growth = -0.4F, .life_ticks = 42, .speed = 7.5F, .spread = 110, .gravity = 0.26F, .drag = 0.96F, .bounces = true};
constexpr Burst drips{.art = Art::droplet, .count = 6, .life_ticks = 30, .speed = 4, .heading = 90, .spread = 60, .gravity = 0.3F, .bounces = true};
constexpr Burst splash{.art = Art::droplet, .count = 22, .scale = 1.2F, .growth = -0.3F, .life_ticks = 56, .speed = 9, .spread = 110, .gravity = 0.42F, .drag = 0.985F, .bounces = true};
constexpr Burst splash_mark{.art = Art::splat, .scale = 0.7F, .growth = 0.5F, .life_ticks = 36};
constexpr Burst crumbs{.art = Art::scrap, .count = 9, .tint = colours::pink, .life_ticks = 40, .speed = 6, .spread = 75, .gravity = 0.36F, .spin = 0.6F, .bounces = true};
constexpr Burst splinters{.art = Art::scrap, .count = 14, .tint = colours::teal, .scale = 1.4F, .life_ticks = 44, .speed = 7, .spread = 110, .gravity = 0.36F, .spin = 0.6F, .bounces = true};
constexpr Burst wanted_key{.art = Art::key, .scale = 0.8F, .life_ticks = 36, .speed = 2.6F, .spread = 0, .drag = 0.93F};
constexpr Burst flick{.art = Art::droplet, .count = 4, .scale = 0.7F, .life_ticks = 24, .speed = 3.2F, .spread = 70, .gravity = 0.3F, .bounces = true};
constexpr Burst spray{.art = Art::droplet, .count = 9, .scale = 0.8F, .growth = -0.4F, .life_ticks = 26, .speed = 5.5F, .gravity = 0.25F, .bounces = true};
constexpr Burst small_blue_flash{.art = Art::ring, .tint = colours::hero, .scale = 0.4F, .growth = 1.2F, .life_ticks = 10};
constexpr Burst shreds{.art = Art::scrap, .count = 16, .tint = Colour::rgb(0xffd3e2), .scale = 1.9F, .life_ticks = 56, .speed = 8, .gravity = 0.1F, .drag = 0.92F, .spin = 0.4F};
constexpr Burst few_crumbs{.art = Art::scrap, .count = 4, .tint = colours::pink, .scale = 0.7F, .life_ticks = 26, .speed = 3, .gravity = 0.3F, .spin = 0.6F};
// clang-format on

constexpr Burst confetti_in(Colour colour) {
    return {.art = Art::scrap,
            .count = 8,
            .tint = colour,
            .scale = 1.15F,
            .life_ticks = 80,
            .speed = 13,
            .spread = 42,
            .gravity = 0.2F,
            .drag = 0.94F,
            .spin = 0.6F,
            .bounces = true};
}
constexpr std::array confetti{confetti_in(colours::green), confetti_in(colours::yellow), confetti_in(colours::red),
                              confetti_in(colours::blue), confetti_in(colours::orange)};

struct Reaction {
    EventKind event;
    std::array<const Burst*, 5> bursts;
};

constexpr auto reactions = std::to_array<Reaction>({
    {EventKind::jumped, {&footstep, &footstep}},
    {EventKind::air_jumped, {&blue_flash, &drips}},
    {EventKind::landed, {&dust_left, &dust_right}},
    {EventKind::sprang, {&dust_left, &dust_right}},
    {EventKind::stomped, {&puff, &crumbs, &flash}},
    {EventKind::cloud_touched, {&dust_left, &dust_right}},
    {EventKind::took_star, {&flash, &sparks}},
    {EventKind::took_big_star, {&big_flash, &star_shower, &sparks}},
    {EventKind::took_key, {&big_flash, &sparks}},
    {EventKind::took_bottle, {&blue_flash}},
    {EventKind::opened_door, {&puff, &splinters}},
    {EventKind::door_locked, {&wanted_key}},
    {EventKind::reached_checkpoint, {&big_flash, &confetti[0], &confetti[1]}},
    {EventKind::died, {&splash_mark, &splash}},
    {EventKind::respawned, {&dust_left, &dust_right}},
    {EventKind::stroked, {&flick}},
    {EventKind::soaked_in, {&small_blue_flash}},
    {EventKind::burst_out, {&blue_flash, &spray}},
    {EventKind::kicked_off, {&footstep, &flick}},
    {EventKind::tore_tissue, {&shreds}},
    {EventKind::flipped_switch, {&flash}},
    {EventKind::went_through_hole, {&blue_flash, &flick}},
    {EventKind::struck_enemy, {&puff, &crumbs, &flash}},
    {EventKind::charger_rushed, {&dust_left, &dust_right}},
    {EventKind::enemy_thudded, {&puff}},
    {EventKind::boss_crashed, {&puff, &dust_left, &dust_right}},
    {EventKind::boss_shrugged, {&flash}},
    {EventKind::exit_opened, {&big_flash, &sparks, &confetti[1], &confetti[3]}},
    {EventKind::rubbed_line, {&few_crumbs}},
    {EventKind::won, {&confetti[0], &confetti[1], &confetti[2], &confetti[3], &confetti[4]}},
});

constexpr float softest_dusty_landing = 250;  // pixels a second
constexpr float slowest_dusty_run = 200;
constexpr int footstep_ticks = 9;
constexpr Vec2i particle_size{pixels(4), pixels(4)};
/// The share of its speed that a bounce leaves, against the surface and along it.
constexpr float rebound = 0.45F;
constexpr float skid = 0.75F;
constexpr float least_marking_speed = 4.5F;
/// A particle fades over this last share of its life.
constexpr float fading_share = 0.4F;

float world_per_unit(const Level& level) {
    return level.rules().tile_px.y / tile_units;
}

void move_particle(Particle& particle, const Level& level) {
    Vec2f& velocity = particle.velocity;
    velocity = velocity * particle.burst->drag + Vec2f{0, particle.burst->gravity * world_per_unit(level)};
    particle.previous = particle.position;
    if (!particle.burst->bounces) {
        particle.position += velocity;
        return;
    }
    // The box hangs from the position, so that what is thrown from the hero's feet starts above the floor.
    const Vec2i foot{to_fixed(particle.position.x), to_fixed(particle.position.y)};
    const Boxi box = Boxi::at(foot - Vec2i{particle_size.x / 2, particle_size.y}, particle_size);
    const Swept swept = sweep(level.stage().grid(), box, {to_fixed(velocity.x), to_fixed(velocity.y)}, level.terrain());
    particle.position = to_pixels(foot + swept.moved);
    particle.bounced = swept.blocked_y && velocity.y > least_marking_speed * world_per_unit(level);
    if (swept.blocked_x) velocity.x *= -rebound;
    if (swept.blocked_y) velocity = {velocity.x * skid, velocity.y * -rebound};
}

}  // namespace

void Particles::advance(const Level& level, const Events& events, Motion motion) {
    motion_ = motion;
    const auto live = std::span(particles_).first(count_);
    for (Particle& particle : live) {
        move_particle(particle, level);
        ++particle.age_ticks;
    }
    const auto is_spent = [](const Particle& particle) { return particle.age_ticks >= particle.life_ticks; };
    count_ = std::remove_if(live.begin(), live.end(), is_spent) - live.begin();

    for (const LevelEvent& event : events) react(event, level);
    kick_up_dust(level);
}

void Particles::react(const LevelEvent& event, const Level& level) {
    if (event.kind == EventKind::landed && event.speed < softest_dusty_landing) return;
    const bool at_feet = event.at == level.player().position();
    for (const Reaction& reaction : reactions) {
        if (reaction.event != event.kind) continue;
        for (const Burst* burst : reaction.bursts) {
            if (burst != nullptr) emit(*burst, at_feet ? hero_feet(level) : to_pixels(event.at), level);
        }
    }
}

void Particles::kick_up_dust(const Level& level) {
    const Player& player = level.player();
    const bool running = player.on_ground() && std::abs(player.velocity().x - player.drift()) > slowest_dusty_run;
    if (running && level.state().status == RunStatus::playing && level.state().tick % footstep_ticks == 0) {
        emit(footstep,
             hero_feet(level) - Vec2f{8 * static_cast<float>(player.facing(level.stage())), 2} * world_per_unit(level),
             level);
    }
}

void Particles::emit(const Burst& burst, Vec2f position, const Level& level) {
    if (motion_ == Motion::reduced && burst.speed > 0) return;
    for (int i = 0; i < burst.count && count_ < particles_.size(); ++i) {
        // Each takes its own slice of the fan, so that a burst never comes out lopsided.
        const float across = (i + random_.uniform(0, 1)) / burst.count * 2 - 1;
        const float heading = (burst.heading + burst.spread * across) * radians_per_degree;
        const float vigour = burst.count > 1 ? random_.uniform(0.55F, 1) : 1;
        const float size = burst.count > 1 ? random_.uniform(0.75F, 1.2F) : 1;
        const Vec2f velocity = direction_at(heading) * (burst.speed * vigour * world_per_unit(level));
        particles_[count_++] = {.burst = &burst,
                                .position = position,
                                .previous = position,
                                .velocity = velocity,
                                .scale = burst.scale * size,
                                .spin = random_.uniform(-burst.spin, burst.spin),
                                .life_ticks = static_cast<int>(burst.life_ticks * size)};
    }
}

void Particles::draw(Canvas& canvas, const Camera& camera, const Level& level, float alpha) const {
    const Projection projection(canvas, camera, level.rules());
    const Brush brush(canvas, projection.art_scale());
    for (const Particle& particle : all()) {
        const Burst& burst = *particle.burst;
        const float age = particle.age_ticks + alpha;
        const float lived = age / particle.life_ticks;
        // Turning is drawn frame by frame: without a graphics card, a small picture that is rotated comes out ragged.
        brush.stamp(
            {burst.art, static_cast<int>(particle.spin * age)},
            projection.point(lerp(particle.previous, particle.position, alpha)),
            {.scale = particle.scale * (1 + burst.growth * lived * (2 - lived)),
             .tint = (burst.tint == colours::hero ? canvas.ink() : burst.tint).faded((1 - lived) / fading_share)});
    }
}

}  // namespace inkhop
