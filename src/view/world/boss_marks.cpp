// All of this follows from the fight's clock, so a rewind or a still picture shows it rightly.

#include <cmath>
#include <string_view>

#include "world/boss_scene.hpp"

namespace inkhop {
namespace {

struct BossLooks {
    std::string_view name;
    Vec2f middle;  ///< of its face, from its origin
    float crown;   ///< how far above that its top is
    Colour chips;
};

/// By Boss.
constexpr auto boss_looks = std::to_array<BossLooks>({{"The Sharpener", {14, -60}, 62, colours::orange},
                                                      {"The Compass", {0, 0}, 92, colours::yellow},
                                                      {"The Stapler", {40, -76}, 56, colours::teal},
                                                      {"The Eraser", {0, -40}, 76, colours::pink}});

constexpr float drawn_ring_units = 50;
constexpr int closing_warning_ticks = 70;
constexpr float splash_ticks = 46;

class BossMarks {
public:
    BossMarks(Canvas& canvas, const BossScene& scene)
        : canvas_(canvas),
          scene_(scene),
          looks_(boss_looks[static_cast<std::size_t>(scene.arena.boss)]),
          brush_(canvas, scene.unit.y),
          unit_(scene.unit.y),
          clock_(scene.time.motion == Motion::full ? scene.time.ticks : 0),
          face_(scene.at + Vec2f{looks_.middle.x * static_cast<float>(scene.fight.facing),
                                 scene.pose.upside_down ? -looks_.middle.y : looks_.middle.y} * unit_) {}

    void draw() const {
        switch (scene_.fight.act) {
            case Act::asleep: return draw_snores();
            case Act::gone: return draw_tears();
            case Act::waking: draw_name(); break;
            case Act::warning:
            case Act::attacking: draw_warning(); break;
            case Act::tiring: break;
            case Act::open: draw_opening(); break;
            case Act::hurt: draw_hit(); break;
            case Act::falling: draw_fall(); break;
        }
        draw_hits_left();
    }

private:
    Vec2f crown() const { return face_ - Vec2f{0, looks_.crown * unit_}; }
    Boxf in_screen_units(const Boxf& box) const { return Boxf::at(box.corner() / canvas_.pixels_per_unit(), box.size() / canvas_.pixels_per_unit()); }

    void draw_snores() const {
        for (int snore = 0; snore < 3; ++snore) {
            const float age = std::fmod(clock_ / 150 + (snore + 0.5F) / 3, 1.0F);
            brush_.stamp(Art::boss_snore, crown() + Vec2f{40 + 40 * age, 10 - 70 * age} * unit_,
                         {.scale = 0.6F + 0.6F * age, .tint = colours::white.faded(3 * (1 - age))});
        }
    }

    void draw_tears() const {
        const Vec2f eyes = face_ + Vec2f{0, scene_.arena.boss == Boss::eraser ? 44 * unit_ : 0};
        for (int tear = 0; tear < 6; ++tear) {
            const float age = std::fmod(clock_ / 50 + tear / 6.0F, 1.0F);
            const Vec2f offset = {(tear % 2 == 0 ? 1 : -1) * (34 + 60 * age), 130 * age * age - 80 * age};
            brush_.stamp(Art::spot, eyes + offset * unit_, {.scale = 0.55F, .tint = Colour::rgb(0x8cc6fa).faded(4 * (1 - age))});
        }
    }

    void draw_name() const {
        const float shown = std::min(scene_.ticks - 12, static_cast<float>(act_ticks(scene_.fight, scene_.hits)) - scene_.ticks) / 8;
        if (shown <= 0 || scene_.hits > 0) return;
        const Vec2f middle = {scene_.room.centre().x, scene_.room.top + scene_.room.height() / 5};
        const Boxf card = in_screen_units(Boxf::at(middle, {}).grown(230 * unit_, 46 * unit_));
        canvas_.draw_panel(Art::card, card, colours::white.faded(shown));
        canvas_.text_in(looks_.name, card, {.size = 52, .colour = colours::ink.faded(shown), .align = Align::centre});
    }

    void draw_warning() const {
        if (scene_.fight.act == Act::warning && scene_.ticks < 30) brush_.stamp(Art::alert, crown(), {.scale = 1.7F});
        // That ink cannot be rubbed out is nothing that he could know.
        if (scene_.refuge.kind == Refuge::Kind::line && !scene_.fight.feats.has(Feat::ride))
            draw_feats({Feat::ride}, {scene_.room.centre().x, scene_.room.top + 70 * unit_});
    }

    void draw_opening() const {
        for (int star = 0; star < 3; ++star) {
            const float turn = clock_ * 0.11F + star * quarter_turn * 4 / 3;
            brush_.stamp(Art::sparkle, crown() + Vec2f{46 * std::cos(turn), 10 * std::sin(turn)} * unit_, {.scale = 1.3F, .tint = colours::highlighter});
        }
        const Vec2f spot = scene_.point(scene_.pose.weak_spot);
        const auto radius = static_cast<float>(scene_.pose.weak_radius);
        const bool closing = scene_.fight.attack_ticks - scene_.fight.ticks < closing_warning_ticks;
        brush_.stamp(Art::boss_weak_spot, spot,
                     {.scale = radius / drawn_ring_units * (1 + 0.08F * std::sin(clock_ * 0.25F) + std::exp(-scene_.ticks / 5)),
                      .tint = colours::white.faded(closing && scene_.fight.ticks / 8 % 2 == 0 ? 0.35F : 1)});
        const float inward = spot.x < scene_.room.centre().x ? 1 : -1;
        const bool is_high = spot.y < scene_.room.centre().y;
        draw_feats(feats_needed(scene_.arena.boss, scene_.hits), spot + Vec2f{inward * (radius + 100), is_high ? -20 : -radius - 56} * unit_);
    }

    /// A card of the moves that it takes, with a tick on each that he has made.
    void draw_feats(EnumSet<Feat> feats, Vec2f middle) const {
        constexpr float each = 76;
        constexpr std::array all = {Feat::stroke, Feat::ride, Feat::kick, Feat::hole};
        const auto count = static_cast<float>(std::count_if(all.begin(), all.end(), [&](Feat feat) { return feats.has(feat); }));
        canvas_.draw_panel(Art::bubble, in_screen_units(Boxf::at(middle, {}).grown((count * each / 2 + 8) * unit_, 38 * unit_)));
        Vec2f at = middle - Vec2f{(count - 1) * each / 2 * unit_, 0};
        for (const Feat feat : all) {
            if (!feats.has(feat)) continue;
            brush_.stamp({Art::boss_feat, static_cast<int>(feat)}, at);
            if (feat != Feat::stroke && scene_.fight.feats.has(feat)) brush_.stamp(Art::tick, at + Vec2f{22, 20} * unit_);
            at.x += each * unit_;
        }
    }

    /// A ring, ink and chips, `ticks` after they burst from `at`.
    void draw_splash(Vec2f at, float ticks, float size) const {
        if (ticks < 0 || ticks > splash_ticks) return;
        const float age = ticks / splash_ticks;
        const float out = 1 - (1 - age) * (1 - age) * (1 - age);
        brush_.stamp(Art::ring, at, {.scale = size * (1.5F + 5 * out), .tint = colours::highlighter.faded(1 - 2 * age)});
        constexpr int pieces = 22;
        for (int piece = 0; piece < pieces && scene_.time.motion == Motion::full; ++piece) {
            const float turn = piece * 2.4F;
            const float reach = size * out * (90 + 25 * static_cast<float>(piece % 7));
            const Vec2f offset = Vec2f{std::cos(turn), std::sin(turn)} * reach + Vec2f{0, 170 * age * age};
            const bool is_ink = piece % 3 == 0;
            brush_.stamp({is_ink ? Art::droplet : Art::scrap, piece + static_cast<int>(ticks / 3)}, at + offset * unit_,
                         {.scale = 2.2F * size, .tint = (is_ink ? colours::white : looks_.chips).faded(3 * (1 - age))});
        }
    }

    void flash(float ticks) const {
        if (scene_.time.motion == Motion::full && ticks >= 0 && ticks < 8)
            canvas_.fill(canvas_.bounds(), colours::white.faded(0.55F * (1 - ticks / 8)));
    }

    void draw_hit() const {
        flash(scene_.ticks);
        // It hangs in the air through the pause.
        const float ticks = std::max(scene_.ticks / 4, scene_.ticks - hit_pause_ticks * 0.75F);
        draw_splash(scene_.point(scene_.fight.mark), ticks, 1);
    }

    void draw_fall() const {
        constexpr int pops = 6;
        draw_hit();
        for (int pop = 0; pop < pops; ++pop) {
            const Vec2f offset = Vec2f{std::cos(pop * 2.4F) * 70, std::sin(pop * 2.4F) * 40} * unit_;
            draw_splash(face_ + offset, scene_.ticks - 52 - 13 * static_cast<float>(pop), 0.45F);
        }
        flash(scene_.ticks - collapse_tick);
        draw_splash(face_, scene_.ticks - collapse_tick, 1.7F);
        if (scene_.ticks > collapse_tick) draw_tears();
    }

    /// On a card let into the floor, where it hides nothing.
    void draw_hits_left() const {
        const float y = std::min(scene_.room.bottom + 40 * unit_, static_cast<float>(canvas_.pixels().y) - 30 * unit_);
        const Vec2f middle = {scene_.room.centre().x, y};
        canvas_.draw_panel(Art::bubble, in_screen_units(Boxf::at(middle, {}).grown(112 * unit_, 26 * unit_)));
        canvas_.draw_within(scene_.own(Art::boss_whole), in_screen_units(Boxf::at(middle - Vec2f{68 * unit_, 0}, {}).grown(34 * unit_, 21 * unit_)));
        for (int heart = 0; heart < hits_to_beat; ++heart) {
            const int left = hits_to_beat - scene_.hits;
            const bool just_lost = heart == left && scene_.fight.act >= Act::hurt;
            brush_.stamp({Art::boss_heart, heart < left ? 0 : 1}, middle + Vec2f{(heart * 42 - 6) * unit_, 0},
                         {.scale = just_lost ? 1 + 1.2F * std::exp(-scene_.ticks / 14) : 1});
        }
    }

    Canvas& canvas_;
    const BossScene& scene_;
    const BossLooks& looks_;
    Brush brush_;
    float unit_;
    float clock_;
    Vec2f face_;
};

}  // namespace

void draw_boss_marks(Canvas& canvas, const BossScene& scene) {
    BossMarks(canvas, scene).draw();
}

}  // namespace inkhop
