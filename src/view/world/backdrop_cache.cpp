#include "inkhop/view/world/backdrop_cache.hpp"

#include <utility>

namespace inkhop {

bool BackdropCache::prepare(BackdropChoice choice, BackdropScale scale, const ArtSource& source) {
    if (is_current(choice, scale)) return true;
    if (!next_ || next_choice_ != choice || next_scale_ != scale) {
        // One at a time, or flicking through places would make them all at once.
        if (next_ && !loader_.has(next_)) return false;
        next_choice_ = choice;
        next_scale_ = scale;
        next_ = Job<std::unique_ptr<Backdrop>>::of([&renderer = renderer_, choice, scale, source] {
            return std::make_unique<Backdrop>(renderer, paint_backdrop(choice, scale, source.folder, *source.own));
        });
        loader_.start(next_);
    }
    if (!loader_.has(next_)) return false;
    const bool sent = next_.get()->send_some() || !loader_.is_background();
    if (!sent) loader_.note_gap();
    return sent;
}

const Backdrop* BackdropCache::get(BackdropChoice choice, BackdropScale scale, const ArtSource& source) {
    if (is_current(choice, scale)) return current();
    if (loader_.is_hidden() || !loader_.is_background()) current_.reset();  // no stand-in is needed
    if (prepare(choice, scale, source)) current_ = std::move(std::exchange(next_, {}).get());
    return current();
}

void BackdropCache::clear() {
    current_.reset();
    next_ = {};
}

bool BackdropCache::is_current(BackdropChoice choice, BackdropScale scale) const {
    return current_ && current_->choice() == choice && current_->scale() == scale;
}

}  // namespace inkhop
