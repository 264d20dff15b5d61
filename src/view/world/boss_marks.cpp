// What the page tells the player about a fight: whom he has met, what to do, where to hit and how far he has got.

#include <algorithm>
#include <bit>
#include <cmath>

#include "world/boss_scene.hpp"

namespace inkhop {
namespace {

constexpr float drawn_ring_units = 50;
/// The ring stands clear of a weak spot that may be of its own colour.
constexpr float ring_clearance_units = 18;
constexpr float feat_units = 76;
constexpr int closing_warning_ticks = 70;

class BossMarks {
public:
    BossMarks(Canvas& canvas, const BossScene& scene)
        : canvas_(canvas), scene_(scene), brush_(canvas, scene.unit.y), unit_(scene.unit.y), clock_(scene.clock()) {}

    void draw() const {
        switch (scene_.fight.act) {
            case Act::asleep: return draw_snores();
            case Act::gone: return;
            case Act::waking:
                if (scene_.hits == 0) draw_name(scene_.ticks - 12);
                break;
            case Act::warning:
            case Act::attacking: draw_warning(); break;
            case Act::tiring:
            case Act::hurt: break;
            case Act::open: draw_opening(); break;
            case Act::falling: draw_name(scene_.ticks - collapse_tick); break;
        }
        draw_hits_left();
    }

private:
    Vec2f crown() const { return scene_.face() - Vec2f{0, scene_.looks().crown * unit_}; }
    Boxf in_screen_units(const Boxf& box) const {
        return Boxf::at(box.corner() / canvas_.pixels_per_unit(), box.size() / canvas_.pixels_per_unit());
    }

    void draw_snores() const {
        for (int snore = 0; snore < 3; ++snore) {
            const float age = std::fmod(clock_ / 150 + (snore + 0.5F) / 3, 1.0F);
            brush_.stamp(Art::boss_snore, crown() + Vec2f{40 + 40 * age, 10 - 70 * age} * unit_,
                         {.scale = 0.6F + 0.6F * age, .tint = colours::white.faded(3 * (1 - age))});
        }
    }

    /// From `ticks` ago until the act ends. That of a boss who has fallen is struck out.
    void draw_name(float ticks) const {
        const float shown =
            std::min(ticks, static_cast<float>(act_ticks(scene_.fight, scene_.hits)) - scene_.ticks) / 8;
        if (shown <= 0) return;
        const Vec2f middle = {scene_.room.centre().x, scene_.room.top + scene_.room.height() * 0.3F};
        const Boxf card = in_screen_units(Boxf::at(middle, {}).grown(230 * unit_, 46 * unit_));
        canvas_.draw_panel(Art::card, card, colours::white.faded(shown));
        canvas_.text_in(scene_.looks().name, card,
                        {.size = 52, .colour = colours::ink.faded(shown), .align = Align::centre});
        if (scene_.fight.act != Act::falling || ticks < 14) return;
        const Vec2f reach = Vec2f{200, -10} * unit_;
        canvas_.batch().draw_line(canvas_.white(), middle - reach,
                                  lerp(middle - reach, middle + reach, std::min((ticks - 14) / 10, 1.0F)), 9 * unit_,
                                  colours::hero.faded(shown));
    }

    void draw_warning() const {
        if (scene_.fight.act == Act::warning && scene_.ticks < 30) brush_.stamp(Art::alert, crown(), {.scale = 1.7F});
        const std::optional<Feat> hint = scene_.refuge.by;
        if (!hint || scene_.fight.feats.has(*hint)) return;
        draw_feats({*hint}, {scene_.room.centre().x, scene_.room.top + 110 * unit_});
        if (*hint == Feat::hole) draw_way_through_holes(scene_.fight.ready.x);
    }

    /// A trail of dots, from the hole to go into to the one that comes out nearest to `x`.
    void draw_way_through_holes(int x) const {
        const std::optional<Arena::HolePair> holes = scene_.arena.holes_near(x);
        if (!holes) return;
        constexpr int dots = 16;
        const Vec2f low = scene_.point(holes->low);
        for (int dot = 1; dot < dots - 1; ++dot) {
            const Vec2f at = lerp(low, scene_.point(holes->high), (dot + std::fmod(clock_ / 12, 1.0F)) / dots);
            brush_.stamp(Art::spot, at, {.scale = 0.7F, .tint = colours::ink});
            brush_.stamp(Art::spot, at, {.scale = 0.45F, .tint = colours::highlighter});
        }
        brush_.stamp(Art::boss_weak_spot, low, {.scale = 0.66F + 0.05F * std::sin(clock_ * 0.25F)});
    }

    void draw_opening() const {
        for (int star = 0; star < 3; ++star) {
            const float turn = clock_ * 0.11F + star * quarter_turn * 4 / 3;
            brush_.stamp(Art::sparkle, crown() + Vec2f{46 * std::cos(turn), 10 * std::sin(turn)} * unit_,
                         {.scale = 1.3F, .tint = colours::highlighter});
        }
        const Vec2f spot = scene_.point(scene_.pose.weak_spot);
        const auto radius = static_cast<float>(scene_.pose.weak_radius) + ring_clearance_units;
        const bool closing = scene_.fight.attack_ticks - scene_.fight.ticks < closing_warning_ticks;
        brush_.stamp(
            Art::boss_weak_spot, spot,
            {.scale = radius / drawn_ring_units * (1 + 0.08F * std::sin(clock_ * 0.25F) + std::exp(-scene_.ticks / 5)),
             .tint = colours::white.faded(closing && scene_.fight.ticks / 8 % 2 == 0 ? 0.35F : 1)});
        const float inward = spot.x < scene_.room.centre().x ? 1 : -1;
        const bool is_high = spot.y < scene_.room.centre().y;
        const EnumSet<Feat> needed = feats_needed(scene_.arena.boss, scene_.hits);
        if (needed.has(Feat::hole) && !scene_.fight.feats.has(Feat::hole))
            draw_way_through_holes(scene_.pose.weak_spot.x);
        const float aside = radius + 30 + feat_units * static_cast<float>(std::popcount(needed.bits())) / 2;
        draw_feats(needed, spot + Vec2f{inward * aside, is_high ? -40 : -radius - 56} * unit_);
    }

    /// A card of the moves that it takes, with a tick on each that he has made.
    void draw_feats(EnumSet<Feat> feats, Vec2f middle) const {
        constexpr std::array all = {Feat::ride, Feat::kick, Feat::hole, Feat::stroke};
        const auto count = static_cast<float>(std::popcount(feats.bits()));
        canvas_.draw_panel(
            Art::bubble, in_screen_units(Boxf::at(middle, {}).grown((count * feat_units / 2 + 8) * unit_, 38 * unit_)));
        Vec2f at = middle - Vec2f{(count - 1) * feat_units / 2 * unit_, 0};
        for (const Feat feat : all) {
            if (!feats.has(feat)) continue;
            brush_.stamp({Art::boss_feat, static_cast<int>(feat)}, at);
            if (feat != Feat::stroke && scene_.fight.feats.has(feat))
                brush_.stamp(Art::tick, at + Vec2f{22, 20} * unit_);
            at.x += feat_units * unit_;
        }
    }

    /// On a card let into the floor, where it hides nothing.
    void draw_hits_left() const {
        const float y = std::min(scene_.room.bottom + 40 * unit_, static_cast<float>(canvas_.pixels().y) - 30 * unit_);
        const Vec2f middle = {scene_.room.centre().x, y};
        canvas_.draw_panel(Art::bubble, in_screen_units(Boxf::at(middle, {}).grown(112 * unit_, 26 * unit_)));
        canvas_.draw_within(scene_.own(Art::boss_whole),
                            in_screen_units(Boxf::at(middle - Vec2f{68 * unit_, 0}, {}).grown(34 * unit_, 21 * unit_)));
        for (int heart = 0; heart < hits_to_beat; ++heart) {
            const int left = hits_to_beat - scene_.hits;
            const bool just_lost = heart == left && scene_.fight.act >= Act::hurt;
            brush_.stamp({Art::boss_heart, heart < left ? 0 : 1}, middle + Vec2f{(heart * 42 - 6) * unit_, 0},
                         {.scale = just_lost ? 1 + 1.2F * std::exp(-scene_.ticks / 14) : 1});
        }
    }

    Canvas& canvas_;
    const BossScene& scene_;
    Brush brush_;
    float unit_;
    float clock_;
};

}  // namespace

void draw_boss_marks(Canvas& canvas, const BossScene& scene) {
    BossMarks(canvas, scene).draw();
}

}  // namespace inkhop
