// What a boss is about to do is a red wash in a dashed outline. What kills is solid and jagged.

#include <cmath>

#include "world/boss_scene.hpp"

namespace inkhop {
namespace {

using PartKind = BossPart::Kind;
using Threat = BossPart::Threat;

constexpr Colour warning_red = Colour::rgb(0xff5a5f);
constexpr float warning_dash_units = 22;
constexpr float least_lane_units = 260;
constexpr float drawn_disc_units = 132;
constexpr float shading_units = 96;

/// It throbs, faster than anything else on the page.
float warning_opacity(const BossScene& scene) {
    return scene.time.motion == Motion::full ? 0.22F + 0.07F * std::sin(scene.time.ticks * 0.45F) : 0.24F;
}

void draw_dashes(Canvas& canvas, const BossScene& scene, Vec2f from, Vec2f to) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const int dashes = std::max(1, static_cast<int>(length / (warning_dash_units * scene.unit.y)));
    for (int dash = 0; dash < dashes; ++dash) {
        const Vec2f start = lerp(from, to, (dash + 0.2F) / dashes);
        const Vec2f end = lerp(from, to, (dash + 0.8F) / dashes);
        canvas.batch().draw_line(canvas.white(), start, end, 3.5F * scene.unit.y, warning_red);
    }
}

void draw_foretold_box(Canvas& canvas, const BossScene& scene, const BossScene::Part& part) {
    const Boxf box = snapped(part.box());
    canvas.batch().draw(canvas.white(), box, warning_red.faded(warning_opacity(scene)));
    if (box.height() > box.width()) {
        for (const float x : {box.left, box.right}) draw_dashes(canvas, scene, {x, box.bottom}, {x, box.top});
    } else {
        for (const float y : {box.top, box.bottom}) draw_dashes(canvas, scene, {box.left, y}, {box.right, y});
    }
    if (box.width() < least_lane_units * scene.unit.x) return;
    const Brush brush(canvas, scene.unit.y);
    const float gap = 120 * scene.unit.x;
    const float drift = scene.time.motion == Motion::full ? std::fmod(scene.time.ticks / 24, 1.0F) : 0.5F;
    const bool leftward = part.to.x < part.from.x;
    const bool rises = part.kind == PartKind::hatching;
    for (int arrow = 0; (arrow + 1) * gap < box.width(); ++arrow) {
        const float along = (arrow + (rises ? 0.75F : drift)) * gap;
        const float y = rises ? box.bottom - box.height() * (0.2F + 0.6F * drift) : box.centre().y;
        brush.stamp(Art::boss_arrow, {leftward ? box.right - along : box.left + along, y},
                    {.rotation = rises ? -quarter_turn : 0, .mirrored = leftward});
    }
}

void draw_foretold_disc(Canvas& canvas, const BossScene& scene, const BossScene::Part& part) {
    constexpr int dashes = 36;
    const auto rim = [&](float dash) {
        const float turn = dash / dashes * 4 * quarter_turn;
        return part.from + Vec2f{std::cos(turn), std::sin(turn)} * part.radius;
    };
    constexpr int slices = 44;
    for (int slice = 0; slice < slices; ++slice) {
        const auto height = [&](float at) { return (2 * at / slices - 1) * part.radius; };
        const float half = std::sqrt(part.radius * part.radius - height(slice + 0.5F) * height(slice + 0.5F));
        canvas.batch().draw(canvas.white(), snapped(Boxf{-half, height(slice), half, height(slice + 1.0F)}.moved(part.from)),
                            warning_red.faded(warning_opacity(scene)));
    }
    for (int dash = 0; dash < dashes; ++dash)
        canvas.batch().draw_line(canvas.white(), rim(dash), rim(dash + 0.6F), 4 * scene.unit.y, warning_red);
}

void draw_shading(Canvas& canvas, const BossScene& scene, const BossScene::Part& part) {
    const Brush brush(canvas, scene.unit.y);
    const Boxf box = part.box();
    const Colour tint = colours::white.faded(part.threat == Threat::deadly ? 1 : 0.4F);
    const Vec2f cell = scene.unit * tile_units;
    const auto cell_at = [&](float column, float y) { return snapped(Boxf::at({box.left + column * cell.x, y}, cell)); };
    const float top = std::round(box.top + 14 * scene.unit.y);
    for (int column = 0; column < scene.arena.columns(); ++column) {
        for (int row = 0; column % 2 == 0 && top + row * shading_units * scene.unit.y < box.bottom; ++row)
            brush.fit(Art::boss_shading, cell_at(column, top + row * shading_units * scene.unit.y), Brush::everything, tint);
    }
    for (int column = 0; column < scene.arena.columns(); ++column)
        brush.fit(Art::boss_teeth, cell_at(column, box.top), Brush::everything, tint);
}

}  // namespace

bool draw_boss_blanks(Canvas& canvas, const BossScene& scene) {
    constexpr float edge_units = 96;
    const Brush brush(canvas, scene.unit.y);
    const float length = std::round(edge_units * scene.unit.y);
    bool any = false;
    canvas.batch().set_clip(snapped(scene.room).as<int>());
    for (const BossScene::Part& part : scene.parts()) {
        if (part.kind != PartKind::blank) continue;
        any = true;
        const Boxf box = part.box();
        const bool rises = box.width() > scene.room.width() - 1;
        const bool is_whole = !rises && box.width() > scene.room.width() / 2 - 1;
        const float inset = is_whole ? 0 : 16 * scene.unit.y;
        const bool from_left = part.from.x < part.to.x;
        const Boxf paper = {box.left + (rises || from_left ? 0 : inset), box.top + (rises ? inset : 0),
                            box.right - (!rises && from_left ? inset : 0), box.bottom};
        if (!paper.empty()) canvas.batch().draw(canvas.white(), snapped(paper), colours::paper);
        for (int piece = -1; !is_whole && piece * length < (rises ? box.width() : box.height()) + length; ++piece) {
            const Vec2f at = rises ? Vec2f{box.left + piece * length, box.top} : Vec2f{part.to.x, box.top + piece * length};
            brush.stamp(Art::rubbed_edge, at, {.rotation = rises ? quarter_turn : 0, .mirrored = rises || !from_left});
        }
    }
    canvas.batch().set_clip(std::nullopt);
    return any;
}

void draw_boss_warnings(Canvas& canvas, const BossScene& scene) {
    for (const BossScene::Part& part : scene.parts()) {
        if (part.kind == PartKind::pencil_line) {
            canvas.batch().draw_line(canvas.white(), part.from, part.to, 9 * scene.unit.y, colours::paper);
            canvas.batch().draw_line(canvas.white(), part.from, part.to, 6 * scene.unit.y, colours::crayon(Crayon::black));
        } else if (part.kind == PartKind::disc && part.threat != Threat::foretold) {
            const bool is_dial = part.threat == Threat::none;
            Brush(canvas, scene.unit.y).stamp(is_dial ? Art::boss_dial : Art::boss_disc, part.from,
                       {.scale = is_dial ? 1 : part.radius / (drawn_disc_units * scene.unit.y)});
        } else if (part.threat != Threat::foretold) {
            continue;
        } else if (part.kind == PartKind::disc) {
            draw_foretold_disc(canvas, scene, part);
        } else if (part.kind == PartKind::limb) {
            canvas.batch().draw_line(canvas.white(), part.from, part.to, 3 * part.radius, warning_red.faded(warning_opacity(scene)));
            draw_dashes(canvas, scene, part.from, part.to);
        } else {
            draw_foretold_box(canvas, scene, part);
        }
    }
}

void draw_boss_shots(Canvas& canvas, const BossScene& scene) {
    const Brush brush(canvas, scene.unit.y);
    for (const BossScene::Part& part : scene.parts()) {
        if (part.kind == PartKind::hatching && part.threat != Threat::foretold) draw_shading(canvas, scene, part);
        if (part.kind != PartKind::shot) continue;
        // The frames are quarter turns. A staple flies points first, and all else rolls.
        const Vec2f way = part.to - part.from;
        const int frame = scene.arena.boss != Boss::stapler ? scene.time.frame_every(4) : (way.y > std::abs(way.x) ? 1 : 0);
        brush.stamp(scene.own(Art::boss_shot, frame), part.to, {.mirrored = way.x < 0});
    }
}

}  // namespace inkhop
