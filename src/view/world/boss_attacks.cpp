// What a boss is about to do is a red wash in a dashed outline. What kills is solid and jagged.

#include <cmath>

#include "world/boss_scene.hpp"

namespace inkhop {
namespace {

using PartKind = BossPart::Kind;
using Threat = BossPart::Threat;

constexpr Colour warning_red = Colour::rgb(0xff4a48);
constexpr Colour deep_warning_red = Colour::rgb(0xe0262e);
constexpr Colour pale_warning_red = Colour::rgb(0xffb9b0);
constexpr float warning_dash_units = 22;
constexpr float least_lane_units = 270;
constexpr float drawn_disc_units = 132;
constexpr float shading_units = 96;
constexpr float rubbed_edge_units = 96;

/// It deepens as the attack comes near, and throbs.
Colour warning_wash(const BossScene& scene) {
    const float due =
        scene.fight.act == Act::warning ? scene.ticks / static_cast<float>(act_ticks(scene.fight, scene.hits)) : 1;
    const float opacity = 0.18F + 0.16F * due + 0.04F * std::sin(scene.clock() * 0.45F);
    // Thin red over blue or black is only a darker shade of it.
    return warning_red.faded(opacity + (scene.on_dark_paper ? 0.15F : 0));
}

void draw_dash(Canvas& canvas, const BossScene& scene, Vec2f from, Vec2f to) {
    canvas.batch().draw_line(canvas.white(), from, to, 4 * scene.unit.y,
                             scene.on_dark_paper ? pale_warning_red : deep_warning_red);
}

void draw_dashes(Canvas& canvas, const BossScene& scene, Vec2f from, Vec2f to) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const float step = warning_dash_units * scene.unit.y;
    for (int dash = 0; (dash + 0.8F) * step < length; ++dash)
        draw_dash(canvas, scene, lerp(from, to, (dash + 0.2F) * step / length),
                  lerp(from, to, (dash + 0.8F) * step / length));
}

void draw_foretold_box(Canvas& canvas, const BossScene& scene, const BossScene::Part& part) {
    const Boxf box = snapped(part.box());
    canvas.batch().draw(canvas.white(), box, warning_wash(scene));
    // Dashes and arrows are counted from the far end, which stays where it is as an attack uses up its lane.
    if (box.width() < least_lane_units * scene.unit.x) {
        for (const float x : {box.left, box.right}) draw_dashes(canvas, scene, {x, box.bottom}, {x, box.top});
        return draw_dashes(canvas, scene, box.corner(), {box.right, box.top});
    }
    for (const float y : {box.top, box.bottom}) draw_dashes(canvas, scene, {part.to.x, y}, {part.from.x, y});
    const Brush brush(canvas, scene.unit.y);
    const float gap = 120 * scene.unit.x;
    const float drift = std::fmod(scene.clock() / 24 + 0.5F, 1.0F);
    const bool leftward = part.to.x < part.from.x;
    const bool rises = part.kind == PartKind::hatching;
    for (int arrow = 0; (arrow + 1) * gap < box.width(); ++arrow) {
        const float back = (arrow + (rises ? 0.75F : 1 - drift)) * gap;
        const float y = rises ? box.bottom - box.height() * (0.2F + 0.6F * drift) : box.centre().y;
        brush.stamp(Art::boss_arrow, {part.to.x + (leftward ? back : -back), y},
                    {.rotation = rises ? -quarter_turn : 0, .mirrored = leftward});
    }
}

void draw_foretold_disc(Canvas& canvas, const BossScene& scene, const BossScene::Part& part) {
    constexpr int dashes = 36;
    const auto rim = [&](float dash) {
        const float turn = dash / dashes * 4 * quarter_turn;
        return part.from + direction_at(turn) * part.radius;
    };
    constexpr int slices = 44;
    for (int slice = 0; slice < slices; ++slice) {
        const auto height = [&](float at) { return (2 * at / slices - 1) * part.radius; };
        const float half = std::sqrt(part.radius * part.radius - height(slice + 0.5F) * height(slice + 0.5F));
        canvas.batch().draw(canvas.white(),
                            snapped(Boxf{-half, height(slice), half, height(slice + 1.0F)}.moved(part.from)),
                            warning_wash(scene));
    }
    for (int dash = 0; dash < dashes; ++dash) draw_dash(canvas, scene, rim(dash), rim(dash + 0.6F));
}

void draw_shading(Canvas& canvas, const BossScene& scene, const BossScene::Part& part) {
    const Brush brush(canvas, scene.unit.y);
    const Boxf box = part.box();
    const Colour tint = colours::white.faded(part.threat == Threat::deadly ? 1 : 0.4F);
    const Vec2f cell = scene.unit * tile_units;
    const auto cell_at = [&](float column, float y) {
        return snapped(Boxf::at({box.left + column * cell.x, y}, cell));
    };
    const float top = std::round(box.top + 14 * scene.unit.y);
    for (int column = 0; column < scene.arena.columns(); ++column) {
        for (int row = 0; column % 2 == 0 && top + row * shading_units * scene.unit.y < box.bottom; ++row)
            brush.fit(Art::boss_shading, cell_at(column, top + row * shading_units * scene.unit.y), Brush::everything,
                      tint);
    }
    for (int column = 0; column < scene.arena.columns(); ++column)
        brush.fit(Art::boss_teeth, cell_at(column, box.top), Brush::everything, tint);
}

/// Paper, with a rubbed edge along each side that is not a side of the room.
void draw_blank(Canvas& canvas, const BossScene& scene, const Boxf& box) {
    const Brush brush(canvas, scene.unit.y);
    const float piece = std::round(rubbed_edge_units * scene.unit.y);
    const Boxf inner = scene.room.grown(-scene.unit.x, -scene.unit.y);
    const auto inset = [&](bool has_edge) { return has_edge ? 16 * scene.unit.y : 0; };
    const Boxf paper = {box.left + inset(box.left > inner.left), box.top + inset(box.top > inner.top),
                        box.right - inset(box.right < inner.right), box.bottom - inset(box.bottom < inner.bottom)};
    if (!paper.empty()) canvas.batch().draw(canvas.white(), snapped(paper), colours::paper);

    InnerClip clip(canvas.batch());
    const auto clip_to = [&](const Boxf& area) { clip.set(area.clipped_to(scene.room)); };
    clip_to({box.left - piece, paper.top, box.right + piece, paper.bottom});
    for (int at = 0; at * piece < box.height(); ++at) {
        if (paper.left > box.left) brush.stamp(Art::rubbed_edge, {box.left, box.top + at * piece}, {.mirrored = true});
        if (paper.right < box.right) brush.stamp(Art::rubbed_edge, {box.right, box.top + at * piece});
    }
    clip_to({paper.left, box.top - piece, paper.right, box.bottom + piece});
    for (int at = 0; (at - 1) * piece < scene.room.width(); ++at) {
        const float x = scene.room.left + at * piece;
        if (paper.top > box.top)
            brush.stamp(Art::rubbed_edge, {x, box.top}, {.rotation = quarter_turn, .mirrored = true});
        if (paper.bottom < box.bottom) brush.stamp(Art::rubbed_edge, {x, box.bottom}, {.rotation = quarter_turn});
    }
}

}  // namespace

bool draw_boss_blanks(Canvas& canvas, const BossScene& scene) {
    bool any = false;
    for (const BossScene::Part& part : scene.parts()) {
        if (part.kind != PartKind::blank) continue;
        draw_blank(canvas, scene, part.box());
        any = true;
    }
    return any;
}

void draw_boss_warnings(Canvas& canvas, const BossScene& scene) {
    for (const BossScene::Part& part : scene.parts()) {
        if (part.kind == PartKind::pencil_line) {
            canvas.batch().draw_line(canvas.white(), part.from, part.to, 9 * scene.unit.y, colours::paper);
            canvas.batch().draw_line(canvas.white(), part.from, part.to, 6 * scene.unit.y,
                                     colours::crayon(Crayon::black));
        } else if (part.kind == PartKind::disc && part.threat != Threat::foretold) {
            const bool is_dial = part.threat == Threat::none;
            Brush(canvas, scene.unit.y)
                .stamp(is_dial ? Art::boss_dial : Art::boss_disc, part.from,
                       {.scale = is_dial ? 1 : part.radius / (drawn_disc_units * scene.unit.y)});
        } else if (part.threat != Threat::foretold) {
            continue;
        } else if (part.kind == PartKind::disc) {
            draw_foretold_disc(canvas, scene, part);
        } else if (part.kind == PartKind::limb) {
            canvas.batch().draw_line(canvas.white(), part.from, part.to, 2 * part.radius, warning_wash(scene));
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
        const int frame =
            scene.arena.boss != Boss::stapler ? scene.time.frame_every(4) : (way.y > std::abs(way.x) ? 1 : 0);
        brush.stamp(scene.own(Art::boss_shot, frame), part.to, {.mirrored = way.x < 0});
    }
}

}  // namespace inkhop
