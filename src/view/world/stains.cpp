#include "inkhop/view/world/stains.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "drawing/brush.hpp"
#include "inkhop/core/random.hpp"

namespace inkhop {
namespace {

/// Lengths are units.
struct StainKind {
    Art art;
    float gap;    ///< to the nearest other of its kind
    float foot;   ///< how far it needs floor to either side
    float reach;  ///< of its paint from its origin, at its largest
    float opacity;
};

constexpr auto stain_kinds = std::to_array<StainKind>({
    {Art::footprint, 27, 6, 24, 0.9F},
    {Art::landing, 34, 13, 44, 0.92F},
    {Art::speck, 9, 3, 12, 0.88F},
    {Art::smear, 9, 0, 24, 0.85F},
    {Art::handprint, 20, 0, 36, 0.9F},
    {Art::death_blot, 30, 0, 80, 0.62F},
});
constexpr float longest_stain_reach = 80;

constexpr float softest_splashing_landing = 330;  // pixels a second
constexpr float hardest_splashing_landing = 900;
constexpr float slowest_printing_run = 25;
/// A floor takes the mark of what comes down no further from it than this.
constexpr float floor_search_units = 20;
/// A death off the page is marked this far inside it.
constexpr float blot_inset_units = 34;

const StainKind& kind_of(Art art) {
    return *std::find_if(stain_kinds.begin(), stain_kinds.end(),
                         [art](const StainKind& kind) { return kind.art == art; });
}

/// Ink runs off wax, and would hang in the air when anything else moved or went.
bool takes_ink(Tile tile) {
    return tile == Tile::solid || tile == Tile::ice;
}

struct Floor {
    float y;
    bool thin;
};

/// The lasting surface that is near a point of the world.
std::optional<Floor> floor_near(Vec2f point, float within, const Level& level) {
    const Stage& stage = level.stage();
    const Vec2i at{to_fixed(point.x), to_fixed(point.y)};
    const Cell middle = stage.grid().cell_at(at);
    for (const Cell cell : {middle.shifted(0, -1), middle, middle.shifted(0, 1)}) {
        if (!level.map().contains(cell)) continue;
        const Tile tile = level.map().tile(cell);
        const bool thin = tile == Tile::platform;
        const bool slope = level.map().is_slope(cell);
        const Cell above = cell.shifted(0, -1);
        if (!slope && !thin && (!takes_ink(tile) || level.map().is_solid(above) || level.map().is_slope(above)))
            continue;
        const float inset = thin ? level.rules().platform_inset_px : level.rules().solid_inset_px;
        const float y =
            slope ? to_pixels(stage.slopes().surface_at(cell, at.x)) : to_pixels(stage.grid().box_of(cell).top) + inset;
        if (std::abs(y - point.y) <= within) return Floor{y, thin};
    }
    return std::nullopt;
}

}  // namespace

Stains::Stains(const Level& level)
    : world_per_unit_(static_cast<float>(level.rules().tile_px.y) / tile_units),
      page_(to_pixels(level.stage().bounds())),
      tick_(level.state().tick) {
    stains_.reserve(capacity);
}

void Stains::advance(const Level& level, const Events& events, std::span<const Particle> droplets) {
    const bool went_on = level.state().tick == tick_ + 1;
    tick_ = level.state().tick;
    if (!went_on) return;
    for (const LevelEvent& event : events) react(event, level);
    for (const Particle& droplet : droplets) {
        if (droplet.burst->art == Art::droplet && droplet.bounced) mark_floor(Art::speck, droplet.position, 1, level);
    }
    if (level.state().status != RunStatus::playing) return;
    const Player& hero = level.player();
    if (hero.mode() == Mode::clinging) mark_wall(Art::smear, level);
    if (hero.on_firm_ground() && std::abs(hero.velocity().x) > slowest_printing_run)
        mark_floor(Art::footprint, hero_feet(level), 1, level);
}

void Stains::react(const LevelEvent& event, const Level& level) {
    if (event.kind == EventKind::landed && level.player().on_ground()) {
        const float force =
            (event.speed - softest_splashing_landing) / (hardest_splashing_landing - softest_splashing_landing);
        if (force > 0)
            mark_floor(Art::landing, hero_feet(level), std::lerp(0.75F, 1.15F, std::min(force, 1.0F)), level);
    } else if (event.kind == EventKind::clung || event.kind == EventKind::kicked_off) {
        mark_wall(Art::handprint, level);
    } else if (event.kind == EventKind::died) {
        const Vec2f at = to_pixels(event.at);
        add({.art = Art::death_blot,
             .position = {at.x, std::min(at.y, page_.bottom - blot_inset_units * world_per_unit_)}});
    }
}

/// It lies along the floor, and is left out where it would overhang the end.
void Stains::mark_floor(Art art, Vec2f point, float scale, const Level& level) {
    const float within = floor_search_units * world_per_unit_;
    const std::optional<Floor> floor = floor_near(point, within, level);
    if (!floor) return;
    const float foot = kind_of(art).foot * scale * world_per_unit_;
    const std::optional<Floor> left = floor_near({point.x - foot, floor->y}, within, level);
    const std::optional<Floor> right = floor_near({point.x + foot, floor->y}, within, level);
    if (!left || !right) return;
    // A splash drips, and under a platform there is nothing to drip down.
    const bool cannot_drip = art == Art::landing && (floor->thin || left->y != right->y);
    add({.art = cannot_drip ? Art::footprint : art,
         .mirrored = level.player().velocity().x < 0,
         .scale = cannot_drip ? 1.2F : scale,
         .rotation = std::atan2(right->y - left->y, 2 * foot),
         .position = {point.x, floor->y}});
}

/// On the wall that he is beside, if there is one.
void Stains::mark_wall(Art art, const Level& level) {
    const Boxf box = to_pixels(level.hero_box());
    const float y = box.top + box.height() / 3;
    const float search = floor_search_units * world_per_unit_ / 2;
    const Grid& grid = level.stage().grid();
    for (const bool on_left : {true, false}) {
        const auto cell_at = [&](float height) {
            return grid.cell_at({to_fixed(on_left ? box.left - search : box.right + search), to_fixed(height)});
        };
        const auto is_wall = [&](Cell cell) { return level.map().contains(cell) && takes_ink(level.map().tile(cell)); };
        const float length = kind_of(art).reach * world_per_unit_;
        if (!is_wall(cell_at(y - length / 3)) || !is_wall(cell_at(y + length * 2 / 3))) continue;
        const Boxf wall = to_pixels(grid.box_of(cell_at(y)));
        return add({.art = art, .mirrored = on_left, .position = {on_left ? wall.right : wall.left, y}});
    }
}

void Stains::add(Stain stain) {
    const auto crowds = [&](const Stain& other) {
        // Footprints also keep out of a splash.
        if (other.art != stain.art && !(stain.art == Art::footprint && other.art == Art::landing)) return false;
        const Vec2f apart = (other.position - stain.position) / world_per_unit_;
        const float gap = kind_of(stain.art).gap;
        return apart.x * apart.x + apart.y * apart.y < gap * gap;
    };
    if (std::any_of(stains_.rbegin(), stains_.rend(), crowds)) return;

    Random random(made_);
    stain.frame = static_cast<std::uint8_t>(random.between(0, art_info(stain.art).frames - 1));
    const bool has_a_way = stain.art == Art::footprint || stain.art == Art::smear || stain.art == Art::handprint;
    if (!has_a_way) stain.mirrored = random.chance(50);
    if (stains_.size() < capacity) {
        stains_.push_back(stain);
    } else {
        stain.replaced = stains_[made_ % capacity].position;
        stains_[made_ % capacity] = stain;
    }
    ++made_;
}

void Stains::draw(Canvas& canvas, const Projection& projection) const {
    const float reach = longest_stain_reach * world_per_unit_;
    const Boxf in_sight = projection.world_seen().grown(reach, reach);
    const Brush brush(canvas, projection.art_scale());
    for (std::uint64_t age = made_ - stains_.size(); age < made_; ++age) {
        const Stain& stain = stains_[age % capacity];
        if (!in_sight.contains(stain.position)) continue;
        brush.stamp({stain.art, stain.frame}, projection.fixed_point(stain.position),
                    {.scale = stain.scale,
                     .rotation = stain.rotation,
                     .tint = colours::white.faded(kind_of(stain.art).opacity),
                     .mirrored = stain.mirrored});
    }
}

void Stains::visit_changes(std::uint64_t since, FunctionRef<void(const Boxf&)> visitor) const {
    const auto visit_round = [&](const Boxf& box, float units) {
        visitor(box.grown(units * world_per_unit_, units * world_per_unit_));
    };
    if (made_ - since > capacity) return visit_round(page_, longest_stain_reach);
    for (; since < made_; ++since) {
        const Stain& stain = stains_[since % capacity];
        visit_round(Boxf::at(stain.position, {}), kind_of(stain.art).reach);
        if (stain.replaced) visit_round(Boxf::at(*stain.replaced, {}), longest_stain_reach);
    }
}

}  // namespace inkhop
