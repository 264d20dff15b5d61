#pragma once

#include "inkhop/core/function_ref.hpp"
#include "inkhop/editor/model/edit_session.hpp"
#include "inkhop/editor/screen/dialogs.hpp"
#include "inkhop/editor/screen/edited_file.hpp"

namespace inkhop {

/// Where the author goes from the editor.
enum class Departure : std::uint8_t { back, quit };

/// Sees that no work is lost: it saves, reloads and recovers, and asks the author wherever something is at stake.
/// The scenes that it opens lie over the editor's, and refer back to this.
class FileKeeper {
public:
    FileKeeper(Context& context, EditedFile& file, EditSession& session)
        : context_(context), file_(file), session_(session) {}

    /// Asks, if an earlier run left unsaved work.
    Next offer_recovery();
    /// Once a tick: keeps the recovery copy, and follows what other programs do to the file.
    Next watch();
    /// Opens a question if it could not be done.
    Next save();
    /// Asks first if anything is unsaved.
    Next leave(Departure departure);

private:
    Next ask(Question question);
    Next take_outside_change(const ParsedLevelFile::Ptr& theirs);
    /// Opens a question if `write` throws.
    Next try_saving(FunctionRef<void()> write);
    /// Each closes the question that it answers.
    Next save_and_leave(Departure departure);
    Next save_copy();
    std::string file_name() const;

    Context& context_;
    EditedFile& file_;
    EditSession& session_;
};

}  // namespace inkhop
