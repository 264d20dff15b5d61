#include "inkhop/view/interface/open_book.hpp"

#include <algorithm>

#include "inkhop/view/interface/page.hpp"

namespace inkhop {
namespace {

constexpr float narrowest_two_pages = 860;
constexpr int wire_rings = 17;
constexpr Colour cover_cloth = Colour::rgb(0xb8433f);
constexpr Colour pages_below = Colour::rgb(0xe9dfc6);

void draw_ruled_page(Canvas& canvas, const Boxf& page, BookRuling ruling) {
    canvas.fill(page, colours::paper);
    for (int line = 0; ruling.first + static_cast<float>(line) * ruling.gap < page.height() - 8; ++line) {
        const float y = page.top + ruling.first + static_cast<float>(line) * ruling.gap;
        canvas.fill({page.left, y, page.right, y + 1 / std::min(canvas.pixels_per_unit(), 1.0F)},
                    colours::blue.faded(0.18F));
    }
    canvas.outline(page.grown(1, 1), 2, colours::ink);
}

}  // namespace

OpenBook::OpenBook(Vec2f screen, float widest, float beside) : has_two_pages(screen.x >= narrowest_two_pages) {
    const float side = has_two_pages ? 34 : 22;
    const float width = std::clamp(screen.x - side - beside - 6, 100.0F, widest);
    pages = Boxf::at({std::max(side, (screen.x - width - beside / 2) / 2), 24}, {width, Canvas::height - 94});
}

void draw_book_cover(Canvas& canvas, const OpenBook& book) {
    draw_desk(canvas);
    canvas.batch().set_filter(Filter::nearest);  // plain colour, which smoothing would only make dear
    canvas.draw_panel(Art::bubble, book.pages.grown(20, 16).moved({2, 4}), cover_cloth);
    canvas.batch().set_filter(std::nullopt);
}

void draw_book_pages(Canvas& canvas, const OpenBook& book, BookRuling ruling) {
    const Boxf& pages = book.pages;
    for (const float depth : {6.0F, 3.0F}) {
        const Boxf below{pages.left - depth, pages.top + depth, pages.right + depth, pages.bottom + depth};
        canvas.outline(below, 4, pages_below);
        canvas.outline(below, 1, colours::ink.faded(0.6F));
    }
    const float spine = book.has_two_pages ? pages.centre().x : pages.left - 6;
    if (book.has_two_pages) {
        canvas.fill({spine - 4, pages.top, spine + 4, pages.bottom + 6}, lerp(cover_cloth, colours::ink, 0.5F));
        draw_ruled_page(canvas, {pages.left, pages.top, spine - 4, pages.bottom}, ruling);
    }
    draw_ruled_page(canvas, {std::max(spine + 4, pages.left), pages.top, pages.right, pages.bottom}, ruling);
    for (int ring = 0; ring < wire_rings; ++ring)
        canvas.draw(Art::wire, {spine, pages.top + pages.height() * (static_cast<float>(ring) + 0.5F) / wire_rings});
}

}  // namespace inkhop
