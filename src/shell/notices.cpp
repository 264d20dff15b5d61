#include "inkhop/shell/notices.hpp"

#include <algorithm>

#include "inkhop/view/interface/hud.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {

void Notices::post(std::string sentence) {
    if (std::find(waiting_.begin(), waiting_.end(), sentence) == waiting_.end())
        waiting_.push_back(std::move(sentence));
}

Seconds Notices::time_to_read() const {
    constexpr double letters_a_second = 22;
    return Seconds(std::min(1.5 + static_cast<double>(showing().size()) / letters_a_second, 10.0));
}

void Notices::advance(Seconds elapsed) {
    if (waiting_.empty() || (shown_for_ += elapsed) < time_to_read()) return;
    waiting_.pop_front();
    shown_for_ = {};
}

void Notices::draw(Canvas& canvas) const {
    if (waiting_.empty()) return;
    constexpr Seconds fade{0.25};
    const auto opacity = static_cast<float>((time_to_read() - shown_for_) / fade);
    draw_slip(canvas, showing(), {canvas.size().x / 2, hud_bottom + 4}, opacity);
}

}  // namespace inkhop
