#pragma once

#include <memory>

#include "inkhop/view/drawing/art_loader.hpp"
#include "inkhop/view/world/backdrop.hpp"

namespace inkhop {

/// The one backdrop that is kept, and the next while it is being made.
class BackdropCache {
public:
    BackdropCache(Renderer& renderer, ArtLoader& loader) : renderer_(renderer), loader_(loader) {}

    /// Starts making that one. True once `get` would give it.
    bool prepare(BackdropChoice choice, BackdropScale scale, const ArtSource& source);
    /// That one if it is ready, and until then the last, if there is one.
    const Backdrop* get(BackdropChoice choice, BackdropScale scale, const ArtSource& source);
    const Backdrop* current() const { return current_.get(); }
    void clear();

private:
    bool is_current(BackdropChoice choice, BackdropScale scale) const;

    Renderer& renderer_;
    ArtLoader& loader_;
    std::unique_ptr<Backdrop> current_;
    Job<std::unique_ptr<Backdrop>> next_;
    BackdropChoice next_choice_;
    BackdropScale next_scale_;
};

}  // namespace inkhop
