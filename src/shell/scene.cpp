#include "inkhop/shell/scene.hpp"

#include <limits>

namespace inkhop {

Next Next::open(std::unique_ptr<Scene> scene, Transition transition) {
    Next next{.transition = transition};
    next.opening.push_back(std::move(scene));
    return next;
}

Next Next::back(Transition transition, std::size_t scenes) {
    return {.closing = scenes, .transition = transition};
}

Next Next::quit() {
    return back(Transition::cut, std::numeric_limits<std::size_t>::max());
}

Next Next::after_closing(std::size_t scenes) && {
    if (!stays()) closing += scenes;  // a scene that could not be opened closes nothing
    return std::move(*this);
}

}  // namespace inkhop
