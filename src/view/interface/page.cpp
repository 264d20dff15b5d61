#include "inkhop/view/interface/page.hpp"

#include <algorithm>
#include <cmath>

#include "drawing/brush.hpp"
#include "inkhop/view/interface/hero_marks.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "interface/page_outline.hpp"

namespace inkhop {
namespace {

/// The paper round the drawing: the torn edge is at the left, and the heading on top.
constexpr Boxf page_margins{46, 78, 20, 20};
constexpr float prompts_room = 58;
constexpr float narrowest_paper = 440;
/// A long, low level gets sky until its picture has this shape.
constexpr float panorama_aspect = 3.9F;
constexpr float least_sky_tiles = 2;
/// Even a tiny level is seen from further off than in play, so that there is somewhere to swoop from.
constexpr float closest_page_zoom = 0.8F;
/// The pins last until he is large enough to see: these are shares of a swoop.
constexpr float pins_gone_share = 0.7F;
constexpr float pins_fading_share = 0.2F;
constexpr Vec2f torn_margin_size{28, 36};
constexpr Colour page_shadow = Colour::rgb(0x120b0a).faded(0.45F);
constexpr Colour sheet_below = Colour::rgb(0xe3d9bf);

Boxf part_on_page(const Level& level) {
    const Vec2f world = to_pixels(level.stage().bounds()).size();
    const Vec2f tile = level.rules().tile_px.as<float>();
    const Vec2f size{std::min(world.x, largest_page_tiles.x * tile.x),
                     std::min(world.y, largest_page_tiles.y * tile.y)};
    const Vec2f corner = hero_feet(level) - size / 2;
    return Boxf::at({std::clamp(corner.x, 0.0F, world.x - size.x), std::clamp(corner.y, 0.0F, world.y - size.y)}, size);
}

Boxf between(const Boxf& from, const Boxf& to, float share) {
    return Boxf::at(lerp(from.corner(), to.corner(), share), lerp(from.size(), to.size(), share));
}

float eased_both_ways(float share) {
    share = std::clamp(share, 0.0F, 1.0F);
    return share * share * share * (share * (share * 6 - 15) + 10);
}

/// Draws what lies round a page's picture, as it is seen part of the way through a swoop.
class PagePainter {
public:
    PagePainter(Canvas& canvas, const PageLayout& page, const Swoop& swoop)
        : canvas_(canvas), page_(page), camera_(swoop.camera(page.camera)), scale_(camera_.zoom / page.camera.zoom) {
        // Play shows a little beyond a small level, so the picture opens out to that on the way down.
        const Boxf drawn =
            Boxf::at(page.camera.to_world(page.picture.corner()), page.picture.size() / page.camera.zoom);
        const Boxf opened = swoop.share > 0 ? drawn.joined_with(swoop.close.visible()) : drawn;
        picture_ = camera_.to_screen(between(drawn, opened, eased_both_ways(swoop.share)));
        paper_ = {picture_.left - (page.picture.left - page.paper.left) * scale_,
                  picture_.top - (page.picture.top - page.paper.top) * scale_,
                  picture_.right + (page.paper.right - page.picture.right) * scale_,
                  picture_.bottom + (page.paper.bottom - page.picture.bottom) * scale_};
    }

    const Camera& camera() const { return camera_; }
    Boxf picture() const { return picture_.clipped_to(canvas_.bounds()); }

    void draw_below() const {
        if (picture() == canvas_.bounds()) return;
        draw_desk(canvas_, moved({}), scale_);
        draw_props();
        const float inside = paper_.left + torn_margin_size.x * scale_;
        fill({paper_.right, paper_.top + 4 * scale_, paper_.right + 12 * scale_, paper_.bottom + 2 * scale_},
             page_shadow);
        fill({inside, paper_.top - 6 * scale_, paper_.right + 7 * scale_, paper_.top}, sheet_below);
        fill({paper_.right, paper_.top, paper_.right + 7 * scale_, paper_.bottom - 8 * scale_}, sheet_below);
        if (paper_.bottom > picture_.bottom)
            fill({paper_.left + 6 * scale_, paper_.bottom, paper_.right + 6 * scale_, paper_.bottom + 7 * scale_},
                 page_shadow);
    }

    void draw_paper() const {
        const float inside = paper_.left + (torn_margin_size.x - 1) * scale_;
        fill({inside, paper_.top, paper_.right, picture_.top}, colours::paper);
        fill({inside, picture_.bottom, paper_.right, paper_.bottom}, colours::paper);
        fill({inside, picture_.top, picture_.left, picture_.bottom}, colours::paper);
        fill({picture_.right, picture_.top, paper_.right, picture_.bottom}, colours::paper);
        draw_torn_margin();
        const float rule = std::max(1.5F * scale_, 1 / canvas_.pixels_per_unit());
        const float margin = paper_.left + (page_margins.left - 8) * scale_;
        fill({margin, paper_.top, margin + rule, paper_.bottom}, colours::red.faded(0.45F));
        fill({inside, picture_.top - rule, paper_.right, picture_.top}, colours::blue.faded(0.45F));
    }

    void draw_heading(const PageHeading& heading, Colour crayon) const {
        const float opacity = 3 - scale_;  // gone before its letters are blown up
        if (opacity <= 0) return;
        const float room = page_.paper.width() - page_margins.left - page_margins.right - 24;
        const auto write = [&](std::string_view words, Vec2f at, TextStyle style, float width) {
            style.colour = style.colour.faded(opacity);
            style.max_width = std::max(width, 1.0F);
            style.scale = scale_;
            canvas_.text(words, paper_.corner() + at * scale_, style);
        };
        const TextStyle aside = line_style(heading.byline.empty() && room > 700 ? text_size::body : text_size::small,
                                           Align::right, canvas_.ink());
        const float aside_width = std::min(
            std::max(canvas_.measure(heading.byline, aside).x, canvas_.measure(heading.note, aside).x) + 2, room / 2);
        const float medal_room = heading.medal ? 52 : 0;
        const float title_room = room - aside_width - medal_room - 12;
        TextStyle style = line_style(text_size::heading);
        if (canvas_.measure(heading.title, style).x > title_room) style.size = text_size::body;
        const Vec2f at{page_margins.left + 14, page_margins.top / 2 + 2};
        if (const float width = std::min(canvas_.measure(heading.title, style).x, title_room); width > 0) {
            canvas_.draw_panel(
                Art::highlight,
                Boxf::at(paper_.corner() + (at - Vec2f{12, 10}) * scale_, Vec2f{width + 28, 36} * scale_),
                crayon.faded(0.5F * std::min(opacity, 1.0F)));
        }
        write(heading.title, at, style, title_room);
        if (heading.medal) {
            canvas_.draw(*heading.medal, paper_.corner() + Vec2f{at.x + room - aside_width - 28, at.y} * scale_,
                         {.scale = 1.2F * scale_, .rotation = 0.2F, .tint = colours::white.faded(opacity)});
        }
        const float apart = heading.byline.empty() || heading.note.empty() ? 0 : 13;
        write(heading.byline, {at.x + room, at.y + 4 - apart},
              line_style(text_size::small, Align::right, colours::pencil), aside_width);
        write(heading.note, {at.x + room, at.y + 4 + apart}, aside, aside_width);
    }

private:
    Vec2f moved(Vec2f on_desk) const { return camera_.to_screen(page_.camera.to_world(on_desk)); }
    void fill(const Boxf& box, Colour colour) const { canvas_.fill(box.clipped_to(canvas_.bounds()), colour); }

    /// His bottle of ink and some crayons, beside a tall page or above and below a wide one.
    void draw_props() const {
        const Boxf& paper = page_.paper;
        const bool beside = paper.left > paper.top;
        const Vec2f bottle =
            beside ? Vec2f{paper.right + 110, paper.top + 110} : Vec2f{paper.right - 130, paper.top - 66};
        draw_prop(Art::inkpot_empty, bottle, {.scale = 1.6F});
        draw_prop(Art::inkpot_ink, bottle, {.scale = 1.6F, .tint = canvas_.ink()});
        draw_prop(Art::inkpot, bottle, {.scale = 1.6F});
        draw_prop(Art::crayons,
                  beside ? Vec2f{paper.left - 120, paper.bottom - 130} : Vec2f{paper.left + 190, paper.bottom + 80},
                  {});
    }

    /// One that the screen's edge would cut off is left out.
    void draw_prop(Art art, Vec2f on_desk, Pose pose) const {
        constexpr float reach = 110;
        const Boxf screen = canvas_.bounds();
        if (!screen.grown(-reach * 0.8F, -reach / 2).contains(on_desk)) return;
        if (!screen.grown(reach * scale_, reach * scale_).contains(moved(on_desk))) return;
        pose.scale *= scale_;
        canvas_.draw(art, moved(on_desk), pose);
    }

    void draw_torn_margin() const {
        const int pieces = std::max(1, static_cast<int>(page_.paper.height() / torn_margin_size.y));
        const float step = paper_.height() / static_cast<float>(pieces);
        const float pixels = canvas_.pixels_per_unit();
        for (int piece = 0; piece < pieces; ++piece) {
            const Boxf box = Boxf::at({paper_.left, paper_.top + step * static_cast<float>(piece)},
                                      {torn_margin_size.x * scale_, step});
            if (!box.overlaps(canvas_.bounds())) continue;
            canvas_.batch().draw(canvas_.art().picture(Art::torn_margin).sprite, snapped(scaled_by(box, pixels)));
        }
    }

    Canvas& canvas_;
    const PageLayout& page_;
    Camera camera_;
    float scale_;
    Boxf picture_;
    Boxf paper_;
};

}  // namespace

bool is_open_to_the_sky(const TileMap& map) {
    for (int x = 0; x < map.width(); ++x) {
        if (map.is_solid({x, 0}) || map.tile({x, 0}) == Tile::flap) return false;
    }
    return true;
}

PageLayout lay_out_page(const Level& level, const Boxf& room, Vec2f screen) {
    // A pit is a tear in the foot of the page, so there can be no paper below one.
    const float foot = has_pit(level.map()) ? 0 : page_margins.bottom;
    const Vec2f margins{page_margins.left + page_margins.right, page_margins.top + foot};
    const Vec2f free{std::max(room.width() - margins.x, 1.0F), std::max(room.height() - margins.y, 1.0F)};

    Boxf drawn = part_on_page(level);
    const bool sky = drawn.top == 0 && is_open_to_the_sky(level.map());
    if (sky) drawn.top -= least_sky_tiles * static_cast<float>(level.rules().tile_px.y);
    const float zoom = std::min(
        {free.x / drawn.width(), free.y / drawn.height(), closest_page_zoom * Camera::playing_zoom(level.rules())});
    if (sky) drawn.top = std::min(drawn.top, drawn.bottom - std::min(drawn.width() / panorama_aspect, free.y / zoom));

    const Vec2f size = drawn.size() * zoom;
    const Vec2f sheet{std::max(size.x + margins.x, std::min(narrowest_paper, room.width())), size.y + margins.y};
    const Boxf paper = Boxf::at(snapped(room.centre() - sheet / 2), sheet);
    const Boxf picture = Boxf::at(
        paper.corner() + Vec2f{page_margins.left + (sheet.x - margins.x - size.x) / 2, page_margins.top}, size);
    return {{drawn.corner() + (screen / 2 - picture.corner()) / zoom, zoom, screen},
            picture,
            paper,
            is_dark(backdrop_of(level.blueprint()))};
}

PageLayout lay_out_page(const Level& level, Vec2f screen) {
    return lay_out_page(level, {20, 18, screen.x - 20, screen.y - prompts_room}, screen);
}

PageLayout lay_out_page_between(const Level& level, const PageLayout& from, const PageLayout& to, float share) {
    return share < 1 ? lay_out_page(level, between(from.paper, to.paper, share), to.camera.screen) : to;
}

Camera Swoop::camera(const Camera& whole) const {
    if (share <= 0) return whole;
    if (share >= 1) return close;
    const float eased = eased_both_ways(share);
    const float zoom = whole.zoom * std::pow(close.zoom / whole.zoom, eased);
    // When the centre moves in step with the width of the view, every point travels in a straight line.
    const float narrowing = 1 / close.zoom - 1 / whole.zoom;
    const float travel = narrowing == 0 ? eased : (1 / zoom - 1 / whole.zoom) / narrowing;
    return {lerp(whole.centre, close.centre, travel), zoom, whole.screen};
}

void draw_page(Canvas& canvas, const LevelView& view, const Level& level, const PageLayout& page,
               const PageHeading& heading, const Swoop& swoop, float alpha) {
    if (swoop.share >= 1) return view.draw(canvas, swoop.close, level, alpha);
    const PagePainter painter(canvas, page, swoop);
    painter.draw_below();
    canvas.set_clip(painter.picture());
    view.draw(canvas, painter.camera(), level, alpha, swoop.share);
    draw_page_outline(canvas, painter.camera(), level, view.ground());
    canvas.set_clip(std::nullopt);
    painter.draw_paper();
    painter.draw_heading(heading, colours::crayon(level.blueprint().theme));
}

void draw_page_pins(Canvas& canvas, const Level& level, const PageLayout& page, const Swoop& swoop) {
    const float opacity = std::min((pins_gone_share - swoop.share) / pins_fading_share, 1.0F);
    if (opacity <= 0) return;
    const Camera camera = swoop.camera(page.camera);
    const Boxf shown = Boxf::at(page.camera.to_world(page.picture.corner()), page.picture.size() / page.camera.zoom);
    const std::vector<Cell>& exits = level.stage().exits();
    if (!level.won() && !exits.empty()) {
        const Boxf gate = to_pixels(level.stage().grid().box_of(exits.front()));
        if (shown.contains(gate.centre()))
            draw_pin(canvas, camera.to_screen(Vec2f{gate.centre().x, gate.top}), Art::exit,
                     colours::paper.faded(opacity));
    }
    const Boxf hero = to_pixels(level.hero_box());
    draw_pin(canvas, camera.to_screen(Vec2f{hero.centre().x, std::clamp(hero.top, shown.top, shown.bottom)}),
             level.won() ? Art::hero_jump : Art::hero_idle, colours::highlighter.faded(opacity));
}

void draw_desk(Canvas& canvas, Vec2f origin, float scale) {
    const Picture& board = canvas.art().picture(Art::desk);
    const Vec2f texels = board.sprite.size().as<float>();
    const Vec2f size = texels * (scale * canvas.pixels_per_unit() * board.extent.width() / texels.x);
    const Boxf screen = Boxf::at({}, canvas.pixels().as<float>());
    origin = origin * canvas.pixels_per_unit();
    SpriteBatch& batch = canvas.batch();
    batch.set_blend(Blend::opaque);
    batch.set_filter(Filter::nearest);
    for (int row = static_cast<int>(std::floor(-origin.y / size.y)); origin.y + row * size.y < screen.bottom; ++row) {
        const float left = origin.x + row * size.x * 0.37F;  // so that the grain does not repeat straight down
        for (int column = static_cast<int>(std::floor(-left / size.x)); left + column * size.x < screen.right;
             ++column) {
            const Boxf whole = Boxf::at({left + column * size.x, origin.y + row * size.y}, size);
            // Cut to the screen here, since the software renderer would first stretch all of it.
            const Boxf shown = whole.clipped_to(screen);
            const float per_pixel = texels.x / size.x;
            Boxi source =
                snapped(Boxf::at((shown.corner() - whole.corner()) * per_pixel, shown.size() * per_pixel)).as<int>();
            if (source.empty()) source = source.grown(1, 1);
            if (!snapped(shown).empty()) batch.draw(board.sprite.part(source), snapped(shown));
        }
    }
    batch.set_filter(std::nullopt);
    batch.set_blend(Blend::alpha);
}

}  // namespace inkhop
