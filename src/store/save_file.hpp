#pragma once

#include <functional>
#include <vector>

#include "inkhop/store/save_text.hpp"
#include "inkhop/store/write_file.hpp"

namespace inkhop {

template <typename Value>
using SaveChanges = std::vector<std::function<void(Value&)>>;

/// One file of saved settings or progress, with the spare copy beside it. For one thread at a time.
template <typename Value>
class SaveFile {
public:
    struct Format {
        std::string_view noun;  ///< "settings"; also names the file
        SaveReading<Value> (*read)(std::string_view);
        std::string (*write)(const Value&);
    };
    using Notify = std::function<void(const std::string&)>;

    SaveFile(const std::filesystem::path& folder, Format format, WriteFault fault, Notify notify);

    /// What the file holds, or the best stand-in for it. Changes nothing on the disk and never throws.
    const Value& load();
    /// Whether the last reading found damage, which the next save mends.
    bool is_damaged() const { return condition_ == Condition::damaged; }

    /// Applies the changes to what the file holds now. The caller must have the folder's lock. Throws if it fails.
    void save(const SaveChanges<Value>& changes);

private:
    enum class Condition : std::uint8_t { sound, damaged, newer };

    void refresh();
    /// Nothing if the spare is missing or cannot be read.
    std::optional<SaveReading<Value>> read_spare() const;
    void fall_back(std::string_view damaged_bytes);
    void write_spare(std::string_view bytes) const;

    std::filesystem::path path_;
    std::filesystem::path spare_;
    std::filesystem::path aside_;  ///< where the damaged file goes
    Format format_;
    WriteFault fault_;
    Notify notify_;
    Value value_;  ///< as last read or written
    Condition condition_ = Condition::sound;
};

}  // namespace inkhop
