#include "inkhop/scenes/editor/file_keeper.hpp"

#include <fmt/core.h>

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"

namespace inkhop {
namespace {

Next close_question() {
    return Next::back(Transition::cut);
}

Next depart(Departure departure, std::size_t scenes) {
    return departure == Departure::quit ? Next::quit() : Next::back(Transition::wipe, scenes);
}

/// An answer that does something and goes back to the editor.
Choice answer_with(
    std::string label, const std::function<void()>& act = [] {}) {
    return {{std::move(label)}, [act] {
                act();
                return close_question();
            }};
}

}  // namespace

std::string FileKeeper::file_name() const {
    return printable(path_to_utf8(file_.path().filename()));
}

Next FileKeeper::ask(Question question) {
    return Next::open(question_card(context_, bench_.manuscript().blueprint().theme, std::move(question)),
                      Transition::cut);
}

Next FileKeeper::offer_recovery() {
    const Manuscript::Ptr work = file_.recovered();
    if (!work) return {};
    return ask({"Unsaved work found",
                fmt::format("The editor closed last time with changes to {} that were never saved.", file_name()),
                {answer_with("Bring them back", [this, work] { bench_.replace(work); }),
                 answer_with("Throw them away", [this] { file_.drop_recovery(); })}});
}

Next FileKeeper::watch() {
    if (std::optional<std::string> warning = file_.guard(bench_.document())) context_.notices.post(std::move(*warning));
    const std::optional<EditedFile::OutsideChange> change = file_.poll(clock_now());
    return change ? take_outside_change(change->manuscript) : Next{};
}

Next FileKeeper::take_outside_change(const Manuscript::Ptr& theirs) {
    if (!theirs) {
        bench_.mark_file_lost();
        context_.notices.post(
            fmt::format("{} is gone, or is no longer a level. Saving puts this one back.", file_name()));
        return {};
    }
    if (!bench_.document().is_edited()) bench_.replace(theirs);
    bench_.mark_saved(theirs);
    if (!bench_.document().is_edited()) return {};
    return ask(
        {"The file has changed",
         fmt::format("Another program has changed {}, and you have unsaved changes here. "
                     "If you load the file, Undo brings yours back.",
                     file_name()),
         {answer_with("Keep my version"), answer_with("Load the file", [this, theirs] { bench_.replace(theirs); })}});
}

Next FileKeeper::save() {
    bench_.put_down();
    if (const auto change = file_.look(); change && change->manuscript) {
        if (Next question = take_outside_change(change->manuscript); !question.stays()) return question;
    }
    try {
        file_.save(bench_.manuscript());
        bench_.mark_saved(bench_.document().shown());
        context_.audio.play(Sound::menu_accept);
        return {};
    } catch (const std::runtime_error& error) {
        context_.audio.play(Sound::error);
        Question question{"Not saved", printable(error.what()), {answer_with("Keep editing")}};
        if (context_.data_folder)
            question.answers.push_back({{"Save it in My levels instead"}, [this] { return save_copy(); }});
        return ask(std::move(question));
    }
}

Next FileKeeper::save_copy() {
    file_.move_to_my_levels();
    Next question = save();
    if (!question.stays()) return std::move(question).after_closing(1);
    context_.notices.post(fmt::format("Saved as {}.", printable(path_to_utf8(file_.path()))));
    return close_question();
}

Next FileKeeper::save_and_leave(Departure departure) {
    Next question = save();
    return question.stays() ? depart(departure, 2) : std::move(question).after_closing(1);
}

Next FileKeeper::leave(Departure departure) {
    bench_.put_down();
    file_.guard(bench_.document());
    if (!bench_.document().is_unsaved()) return depart(departure, 1);
    const auto abandon = [this, departure] {
        file_.drop_recovery();
        return depart(departure, 2);
    };
    return ask({"Save your changes?",
                fmt::format("{} has changes that are not saved.", file_name()),
                {{{"Save and leave"}, [this, departure] { return save_and_leave(departure); }},
                 {{"Leave without saving"}, abandon},
                 answer_with("Keep editing")},
                2});
}

}  // namespace inkhop
