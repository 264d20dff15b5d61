#include "inkhop/scenes/comic_scene.hpp"

#include <algorithm>
#include <array>

#include "any_press.hpp"
#include "inkhop/core/path.hpp"
#include "inkhop/platform/input/labels.hpp"
#include "inkhop/view/interface/widgets.hpp"
#include "inkhop/view/world/cues.hpp"

namespace inkhop {
namespace {

constexpr int panel_inking_ticks = 36;
constexpr int ticks_per_panel = 140;
/// A second press that was meant for the screen before must not lose the comic.
constexpr int comic_deaf_ticks = 20;

/// The first of the panel's cues that is among `names`.
template <typename Enum>
std::optional<Enum> cue_among(const PanelName& panel, std::span<const std::string_view> names) {
    const auto found = std::ranges::find_first_of(names, panel.cues);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

std::vector<PanelFiles> files_of_panels(const std::vector<PanelName>& names) {
    std::vector<PanelFiles> files;
    files.reserve(names.size());
    for (const PanelName& name : names) files.push_back({name.picture, name.floating});
    return files;
}

}  // namespace

ComicScene::ComicScene(Context& context, Notebook::Ptr notebook, const Comic& comic)
    : context_(context),
      notebook_(std::move(notebook)),
      title_(title_of(comic)),
      music_(comic.moment == ComicMoment::ending ? Music::ending : music_of(comic.level->summary().theme)),
      names_(panels_in(comic.folder)),
      page_(files_of_panels(names_)) {}

void ComicScene::enter() {
    context_.audio.play(Sound::page_turn);
    if (!names_.empty()) context_.audio.play_music(cue_among<Music>(names_.front(), music_names).value_or(music_));
}

void ComicScene::handle(const Event& event) {
    closing_ = closing_ || (ticks_ >= comic_deaf_ticks && is_press(event));
}

Next ComicScene::update() {
    ++ticks_;
    const Boxf room{60, 20, context_.canvas.size().x - 24, Canvas::height - 60};
    const std::string folder = path_to_utf8(notebook_->folder() / "");
    for (const std::string& fault : page_.update(context_.canvas, room))
        context_.notices.post(fault.substr(fault.starts_with(folder) ? folder.size() : 0) + ". It is left out.");
    if (closing_ || (page_.is_ready() && page_.panel_count() == 0)) return Next::back();

    ticks_on_panel_ = std::min(ticks_on_panel_ + 1, ticks_per_panel);
    if (panels_begun_ < page_.panel_count() && (panels_begun_ == 0 || ticks_on_panel_ == ticks_per_panel))
        begin_panel();
    if (panels_begun_ > 0 && panels_begun_ <= page_.panel_count() && ticks_on_panel_ == panel_inking_ticks) {
        if (const auto sound = cue_among<Sound>(names_[page_.file_of(panels_begun_ - 1)], sound_names))
            context_.audio.play(*sound);
    }
    return {};
}

void ComicScene::begin_panel() {
    context_.audio.play(Sound::pen_trace, 0.7F);
    if (const auto music = cue_among<Music>(names_[page_.file_of(panels_begun_)], music_names))
        context_.audio.play_music(*music);
    ++panels_begun_;
    ticks_on_panel_ = 0;
}

float ComicScene::inked(float alpha) const {
    return static_cast<float>(panels_begun_) - 1 +
           std::min((static_cast<float>(ticks_on_panel_) + alpha) / panel_inking_ticks, 1.0F);
}

bool ComicScene::is_finished() const {
    return page_.is_ready() && inked(0) >= static_cast<float>(page_.panel_count());
}

void ComicScene::draw(Canvas& canvas, float alpha) const {
    draw_comic_paper(canvas);
    page_.draw(canvas, inked(alpha), static_cast<float>(ticks_) + alpha, context_.motion());
}

void ComicScene::draw_hints(Canvas& canvas) const {
    draw_prompts(canvas, std::array{Prompt{prompt_label(context_.controls, MenuCommand::accept),
                                           is_finished() ? "Go on" : "Skip"}});
}

std::string title_of(const Comic& comic) {
    if (comic.moment == ComicMoment::ending) return "The ending";
    return (comic.moment == ComicMoment::before ? "Before " : "After ") + comic.level->summary().name;
}

Next by_way_of(Context& context, const Notebook::Ptr& notebook, std::span<const Comic> comics, Next next) {
    if (next.stays()) return next;
    std::for_each(comics.rbegin(), comics.rend(), [&](const Comic& comic) {
        next.opening.push_back(std::make_unique<ComicScene>(context, notebook, comic));
    });
    return next;
}

}  // namespace inkhop
