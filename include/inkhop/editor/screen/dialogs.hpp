#pragma once

#include "inkhop/shell/menu_scene.hpp"

// The cards that the editor lays over itself.

namespace inkhop {

struct Question {
    std::string heading;
    std::string words;
    std::vector<Choice> answers;  ///< each must close the card
    std::size_t safe_answer = 0;  ///< the one that going back gives
};

std::unique_ptr<Scene> question_card(Context& context, Theme theme, Question question);

/// Lists the editor's shortcuts until a key or a button is pressed.
std::unique_ptr<Scene> editor_keys_card(const Canvas& canvas);

}  // namespace inkhop
