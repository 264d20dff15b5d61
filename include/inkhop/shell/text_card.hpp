#pragma once

#include <functional>
#include <memory>
#include <string>

#include "inkhop/shell/context.hpp"
#include "inkhop/shell/scene.hpp"

namespace inkhop {

struct TextQuestion {
    std::string heading;
    std::string text;  ///< what the field starts with
    /// Closes the card, or stays for another try. A `std::runtime_error` from it is shown on the card.
    std::function<Next(const std::string&)> take;
    bool may_be_empty = false;
    std::string help{};
};

/// Asks for one line of text, over the scene below.
std::unique_ptr<Scene> text_card(Context& context, TextQuestion question);

}  // namespace inkhop
