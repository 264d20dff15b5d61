#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace inkhop {

/// The versions that a file has been through, without limit. Only what differs between them is kept.
class History {
public:
    /// Forgets what could have been redone.
    void record(std::string_view before, std::string_view after);

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < steps_.size(); }
    /// Both take the present bytes and give the next. There must be a step to take.
    std::string undo(std::string bytes);
    std::string redo(std::string bytes);

private:
    /// Where a step has several, none changes the length, so their order does not matter.
    struct Difference {
        std::size_t offset;
        std::string before;
        std::string after;
    };
    using Step = std::vector<Difference>;

    static Step differences(std::string_view before, std::string_view after);

    std::vector<Step> steps_;
    std::size_t done_ = 0;
};

}  // namespace inkhop
