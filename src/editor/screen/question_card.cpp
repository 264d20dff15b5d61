#include "inkhop/editor/screen/dialogs.hpp"
#include "inkhop/view/interface/widgets.hpp"

namespace inkhop {
namespace {

class QuestionCard : public MenuScene {
public:
    QuestionCard(Context& context, Theme theme, Question question)
        : MenuScene(context, question.heading, {.theme = theme, .width = 640, .summary_height = 104}),
          question_(std::move(question)) {}

    bool is_overlay() const override { return true; }

private:
    std::vector<Choice> choices() override { return question_.answers; }
    Next go_back() override { return question_.answers[question_.safe_answer].choose(); }

    void draw_summary(Canvas& canvas, const Boxf& room) const override {
        canvas.text_in(
            question_.words, room.grown(-10, -2),
            {.size = text_size::small, .colour = colours::ink, .align = Align::centre, .anchor = Anchor::middle});
    }

    Question question_;
};

}  // namespace

std::unique_ptr<Scene> question_card(Context& context, Theme theme, Question question) {
    return std::make_unique<QuestionCard>(context, theme, std::move(question));
}

}  // namespace inkhop
