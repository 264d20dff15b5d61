#pragma once

#include "inkhop/editor/model/history.hpp"
#include "inkhop/editor/model/parsed_level_file.hpp"

namespace inkhop {

/// A level being edited. Its bytes are all that it is, so whatever an edit does not touch is saved as it was.
class Document {
public:
    explicit Document(ParsedLevelFile::Ptr opened) : settled_(opened), shown_(opened), saved_(std::move(opened)) {}

    /// With any edit that is under way. The pointer changes whenever the bytes do.
    const ParsedLevelFile::Ptr& shown() const { return shown_; }
    /// Without it: what that edit starts from.
    const ParsedLevelFile::Ptr& settled() const { return settled_; }

    /// Shows an edit that is under way, in place of the last one shown.
    void preview(ParsedLevelFile::Ptr next) { shown_ = std::move(next); }
    /// Makes what is shown one step of the history.
    void settle();
    void discard_preview() { shown_ = settled_; }
    void apply(ParsedLevelFile::Ptr next);

    bool can_undo() const { return history_.can_undo(); }
    bool can_redo() const { return history_.can_redo(); }
    void undo();
    void redo();

    /// Whether the bytes differ from the saved ones, however they came to be what they are.
    bool is_edited() const { return shown_ != saved_ && shown_->bytes() != saved_->bytes(); }
    /// Whether closing now would lose anything.
    bool is_unsaved() const { return file_lost_ || is_edited(); }
    void mark_saved(ParsedLevelFile::Ptr saved);
    /// The file no longer holds what was saved, or any other level.
    void mark_file_lost() { file_lost_ = true; }

private:
    void go_to(std::string bytes);

    ParsedLevelFile::Ptr settled_;
    ParsedLevelFile::Ptr shown_;
    ParsedLevelFile::Ptr saved_;
    bool file_lost_ = false;
    History history_;
};

}  // namespace inkhop
