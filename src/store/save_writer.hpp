#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <set>
#include <thread>

#include "save_file.hpp"

namespace inkhop {

/// The thread that takes changes to a data folder. A change that fails is tried again with the next, and at the end.
class SaveWriter {
public:
    /// Fills in `settings` and `progress` from the folder.
    SaveWriter(const std::filesystem::path& folder, const WriteFault& fault, Settings& settings, Progress& progress);
    ~SaveWriter();
    SaveWriter(const SaveWriter&) = delete;
    SaveWriter& operator=(const SaveWriter&) = delete;

    void change_settings(std::function<void(Settings&)> change);
    void change_progress(std::function<void(Progress&)> change);
    void flush();
    std::optional<std::string> take_notice();

private:
    template <typename Value>
    struct Channel {
        SaveFile<Value> file;
        SaveChanges<Value> waiting{};  ///< under the mutex
        SaveChanges<Value> in_hand{};  ///< the thread's own
    };

    template <typename Value>
    void enqueue(Channel<Value>& channel, std::function<void(Value&)> change);
    template <typename Value>
    void write(Channel<Value>& channel, std::string_view noun);
    void work();
    void notify(const std::string& notice);

    std::filesystem::path folder_;
    Channel<Settings> settings_;
    Channel<Progress> progress_;

    std::mutex mutex_;
    std::condition_variable stirred_;
    int rounds_asked_ = 0;
    int rounds_done_ = 0;
    bool closing_ = false;
    std::deque<std::string> notices_;
    std::set<std::string> told_;  ///< so that a disk that stays full is reported once
    std::thread thread_;
};

}  // namespace inkhop
