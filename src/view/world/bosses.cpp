#include "world/bosses.hpp"

#include "inkhop/view/world/place.hpp"
#include "world/boss_scene.hpp"

namespace inkhop {
namespace {

/// A boss that reels or sleeps may stick out of its room by this many cells.
constexpr int boss_overhang_cells = 6;

/// By Boss.
constexpr auto boss_looks = std::to_array<BossLooks>({{"The Sharpener", {14, -60}, 62, colours::orange},
                                                      {"The Compass", {0, 0}, 92, colours::yellow},
                                                      {"The Stapler", {40, -76}, 56, colours::teal},
                                                      {"The Eraser", {0, -40}, 76, colours::pink}});

bool is_in_view(const Projection& projection, const Level& level, const Arena& arena) {
    return level.stage().grid().box_of(projection.cells(boss_overhang_cells)).overlaps(arena.room);
}

}  // namespace

BossScene::BossScene(const Projection& projection, const Level& level, const Arena& room_of_boss, const FrameTime& now)
    : arena(room_of_boss),
      time(now),
      fight(fight_in(level.stage(), level.state(), arena)),
      hits(level.state().boss_hits[arena.boss]),
      unit(to_pixels(arena.tile) * (projection.scale() / Arena::tile_units)),
      room(Boxf::at(projection.point(to_pixels(arena.room.corner())),
                    to_pixels(arena.room.size()) * projection.scale())),
      on_dark_paper(is_dark(backdrop_of(level.blueprint()))),
      origin_{room.centre().x, room.bottom} {
    pose = shape_of(arena, fight, hits, [this](const BossPart& part) {
        if (part_count_ < parts_.size())
            parts_[part_count_++] = {part.kind, part.threat, point(part.from), point(part.to), part.radius * unit.y};
    });
    at = point(pose.at);
    if (fight.is_on()) refuge = outlook_of(arena, fight, hits, level.hero_box()).refuge;

    // A fight stands still while he lies dead, to show what killed him.
    const float lag = fight.ticks > 0 && level.state().status == RunStatus::playing ? time.patrol_lag : 0;
    ticks = static_cast<float>(fight.ticks) - lag;
    if (lag == 0) return;
    Fight before = fight;
    --before.ticks;
    std::size_t index = 0;
    const BossPose last = shape_of(arena, before, hits, [&](const BossPart& part) {
        if (index == part_count_) return;
        Part& shown = parts_[index++];
        // As parts come and go, the one in the same place in the list may be another.
        const Vec2f gap = point(part.to) - shown.to;
        if (shown.kind != part.kind || std::hypot(gap.x, gap.y) > 2 * Arena::tile_units * unit.y) return;
        shown.from = lerp(shown.from, point(part.from), lag);
        shown.to = lerp(shown.to, point(part.to), lag);
    });
    at = lerp(at, point(last.at), lag);
}

const BossLooks& BossScene::looks() const {
    return boss_looks[static_cast<std::size_t>(arena.boss)];
}

Vec2f BossScene::face() const {
    const Vec2f middle = looks().middle;
    return at + Vec2f{middle.x * static_cast<float>(fight.facing), pose.upside_down ? -middle.y : middle.y} * unit.y;
}

float BossScene::fallen() const {
    constexpr float landed_ticks = 48;
    if (fight.act != Act::falling) return fight.act == Act::gone ? 1 : 0;
    return std::clamp((ticks - landed_ticks) / (collapse_tick - landed_ticks), 0.0F, 1.0F);
}

bool draw_rubbed_arenas(Canvas& canvas, const Projection& projection, const Level& level, const FrameTime& time) {
    const Arena* arena = arena_of_fight(level.stage(), level.state());
    return arena != nullptr && arena->boss == Boss::eraser &&
           draw_boss_blanks(canvas, BossScene(projection, level, *arena, time));
}

void draw_bosses(Canvas& canvas, const Projection& projection, const Level& level, const FrameTime& time) {
    for (const Arena& arena : level.stage().arenas()) {
        if (!is_in_view(projection, level, arena)) continue;
        const BossScene scene(projection, level, arena, time);
        InnerClip clip(canvas.batch());
        // A lance goes into a wall, and a circle into the floor, but the Compass's head stays in front.
        const auto clip_to_room = [&](float overhang_units) {
            if (scene.fight.is_on()) clip.set(scene.room.grown(overhang_units * scene.unit.x, 3 * scene.unit.y));
        };
        clip_to_room(0);
        draw_boss_blots(canvas, scene);
        draw_boss_warnings(canvas, scene);
        clip_to_room(arena.boss == Boss::compass ? Arena::tile_units : 0);
        draw_boss_figure(canvas, scene);
        clip_to_room(0);
        draw_boss_shots(canvas, scene);
        clip.lift();
        draw_boss_splashes(canvas, scene);
        draw_boss_marks(canvas, scene);
    }
}

}  // namespace inkhop
