#include "inkhop/editor/model/document.hpp"

namespace inkhop {

void Document::settle() {
    if (shown_ != settled_) history_.record(settled_->bytes(), shown_->bytes());
    settled_ = shown_;
}

void Document::apply(ParsedLevelFile::Ptr next) {
    preview(std::move(next));
    settle();
}

void Document::undo() {
    settle();
    if (can_undo()) go_to(history_.undo(settled_->bytes()));
}

void Document::redo() {
    settle();
    if (can_redo()) go_to(history_.redo(settled_->bytes()));
}

void Document::mark_saved(ParsedLevelFile::Ptr saved) {
    saved_ = std::move(saved);
    file_lost_ = false;
}

void Document::go_to(std::string bytes) {
    // These bytes have been read before, though perhaps with another dialect to fall back on.
    Diagnostics ignored;
    settled_ = ParsedLevelFile::read(bytes, settled_->dialect(), ignored);
    if (!settled_) settled_ = ParsedLevelFile::read(std::move(bytes), std::nullopt, ignored);
    shown_ = settled_;
}

}  // namespace inkhop
