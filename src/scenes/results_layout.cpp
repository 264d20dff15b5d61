#include "results_layout.hpp"

#include <algorithm>
#include <cmath>

#include "inkhop/view/interface/menu.hpp"

namespace inkhop {
namespace {

constexpr float results_card_width = 430;
constexpr float results_gap = 18;
constexpr float results_top = 20;
/// The prompts are below this.
constexpr float results_floor = Canvas::height - 58;
constexpr float menu_padding = 52;

float menu_height(std::size_t rows, float room) {
    return menu_padding +
           Menu::row_height * std::min(static_cast<float>(rows), std::floor((room - menu_padding) / Menu::row_height));
}

ResultsLayout cards_beside(const Level& level, Vec2f screen, float summary_height, std::size_t rows) {
    const float column = results_card_width + 2 * results_gap;
    Boxf room{results_gap, results_top, screen.x - column - results_gap, Canvas::height - results_top};
    // The page and the cards keep together in the middle.
    const float spare = (room.width() - lay_out_page(level, room, screen).paper.width()) / 2;
    const float left = screen.x - results_card_width - results_gap - spare * 0.8F;
    room.right -= spare * 0.8F;
    const float menu = menu_height(rows, results_floor - results_top - summary_height - 8);
    const float top = (results_top + results_floor - summary_height - 8 - menu) / 2;
    return {lay_out_page(level, room, screen),
            Boxf::at({left, top}, {results_card_width, summary_height}),
            Boxf::at({left, top + summary_height + 8}, {results_card_width, menu}),
            {screen.x - left, 0}};
}

ResultsLayout cards_below(const Level& level, Vec2f screen, float summary_height, std::size_t rows) {
    const float height = std::max(menu_height(rows, 290), summary_height);
    const float top = results_floor - height;
    const Boxf room{results_gap, results_top, screen.x - results_gap, top - results_gap};
    const float middle = screen.x / 2;
    return {lay_out_page(level, room, screen),
            Boxf::at({middle - 6 - results_card_width, top + (height - summary_height) / 2},
                     {results_card_width, summary_height}),
            Boxf::at({middle + 6, top}, {results_card_width, height}),
            {0, Canvas::height - top}};
}

ResultsLayout cards_stacked(const Level& level, Vec2f screen, float summary_height, std::size_t rows) {
    const float width = std::min(results_card_width, screen.x - 16);
    const float menu = menu_height(rows, 200);
    const Boxf summary =
        Boxf::at({(screen.x - width) / 2, results_floor - menu - summary_height}, {width, summary_height});
    return {lay_out_page(level, {8, results_top, screen.x - 16, summary.top - 12}, screen),
            summary,
            Boxf::at({summary.left, summary.bottom}, {width, menu}),
            {0, Canvas::height - summary.top}};
}

}  // namespace

ResultsLayout lay_out_results(const Level& level, Vec2f screen, float summary_height, std::size_t rows) {
    const bool two_abreast = screen.x >= 2 * (results_card_width + results_gap);
    const ResultsLayout below = (two_abreast ? cards_below : cards_stacked)(level, screen, summary_height, rows);
    if (screen.x < results_card_width + 300) return below;
    const ResultsLayout beside = cards_beside(level, screen, summary_height, rows);
    return beside.page.camera.zoom >= below.page.camera.zoom ? beside : below;
}

}  // namespace inkhop
