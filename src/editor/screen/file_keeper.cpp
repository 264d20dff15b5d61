#include "inkhop/editor/screen/file_keeper.hpp"

#include <fmt/format.h>

#include "inkhop/core/path.hpp"
#include "inkhop/core/utf8.hpp"
#include "inkhop/shell/text_card.hpp"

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
    return Next::open(question_card(context_, session_.parsed().blueprint().theme, std::move(question)),
                      Transition::cut);
}

Next FileKeeper::offer_recovery() {
    const std::optional<EditedFile::Recovered> work = file_.recover();
    if (!work) return {};
    const auto bring_back = [this, work] {
        session_.replace(work->parsed);
        file_.set_origin(work->origin);
    };
    Question question{"Unsaved work found",
                      fmt::format("The editor closed last time with changes to {} that were never saved.", file_name()),
                      {answer_with("Bring them back", bring_back),
                       answer_with("Throw them away", [this] { file_.drop_recovery(); })}};
    if (work->origin != file_.version()) {
        const bool is_certain = work->origin != FileVersion::unknown;
        if (is_certain) question.heading = "Older unsaved work found";
        question.words = fmt::format(
            "Changes to {} were never saved, and the file {} changed since. "
            "If you bring them back, saving keeps the file as a backup.",
            file_name(), is_certain ? "has" : "may have");
    }
    return ask(std::move(question));
}

Next FileKeeper::watch() {
    if (std::optional<std::string> warning = file_.guard(session_.document()))
        context_.notices.post(std::move(*warning));
    const std::optional<EditedFile::OutsideChange> change = file_.poll(clock_now());
    return change ? take_outside_change(change->parsed) : Next{};
}

Next FileKeeper::take_outside_change(const ParsedLevelFile::Ptr& theirs) {
    if (!theirs) {
        session_.mark_file_lost();
        context_.notices.post(
            fmt::format("{} is gone, or is no longer a level. Saving puts this one back.", file_name()));
        return {};
    }
    if (!session_.document().is_edited()) session_.replace(theirs);
    session_.mark_saved(theirs);
    if (!session_.document().is_edited()) {
        file_.set_origin(file_.version());
        return {};
    }
    return ask(
        {"The file has changed",
         fmt::format("Another program has changed {}, and you have unsaved changes here. "
                     "If you load the file, Undo brings yours back.",
                     file_name()),
         {answer_with("Keep my version"), answer_with("Load the file", [this, theirs] { session_.replace(theirs); })}});
}

Next FileKeeper::save() {
    session_.put_down();
    if (const auto change = file_.look(); change && change->parsed) {
        if (Next question = take_outside_change(change->parsed); !question.stays()) return question;
    }
    return try_saving([this] {
        if (const auto backup = file_.save(session_.parsed())) {
            context_.notices.post(
                fmt::format("The other version is kept as {}.", printable(path_to_utf8(backup->filename()))));
        }
    });
}

Next FileKeeper::save_as() {
    session_.put_down();
    const auto save = [this](const std::string& name) {
        file_.save_as(name, session_.parsed());
        session_.mark_saved(session_.document().shown());
        return Next::back(Transition::cut);
    };
    TextQuestion question{
        .heading = "Save as",
        .text = path_to_utf8(file_.path_named_after(session_.parsed()).filename()),
        .take = save,
        .help = fmt::format("The new file goes in the same folder, and {} stays as it is.", file_name())};
    return Next::open(text_card(context_, std::move(question)), Transition::cut);
}

Next FileKeeper::try_saving(FunctionRef<void()> write) {
    try {
        write();
        session_.mark_saved(session_.document().shown());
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
    Next question = try_saving([this] { file_.save_in_my_levels(session_.parsed()); });
    if (!question.stays()) return std::move(question).after_closing(1);
    context_.notices.post(fmt::format("Saved as {}.", printable(path_to_utf8(file_.path()))));
    return close_question();
}

Next FileKeeper::save_and_leave(Departure departure) {
    Next question = save();
    return question.stays() ? depart(departure, card_and_screen) : std::move(question).after_closing(1);
}

Next FileKeeper::leave(Departure departure) {
    session_.put_down();
    file_.guard(session_.document());
    if (!session_.document().is_unsaved()) return depart(departure, 1);
    const auto abandon = [this, departure] {
        file_.drop_recovery();
        return depart(departure, card_and_screen);
    };
    return ask({"Save your changes?",
                fmt::format("{} has changes that are not saved.", file_name()),
                {{{"Save and leave"}, [this, departure] { return save_and_leave(departure); }},
                 {{"Leave without saving"}, abandon},
                 answer_with("Keep editing")},
                2});
}

}  // namespace inkhop
