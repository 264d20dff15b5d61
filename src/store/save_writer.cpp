#include "save_writer.hpp"

#include <fmt/format.h>

#include <chrono>
#include <iterator>

#include "inkhop/core/path.hpp"
#include "system.hpp"

namespace inkhop {
namespace {

/// Gives up in the end, because a copy of the game that has hung must not keep this one from quitting.
void wait_for_lock(const SystemFile& lock) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 5s;
    while (!lock.try_lock()) {
        if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("another Inkhop is holding the file");
        std::this_thread::sleep_for(1ms);
    }
}

}  // namespace

SaveWriter::SaveWriter(const std::filesystem::path& folder, const WriteFault& fault, Settings& settings,
                       Progress& progress)
    : folder_(folder),
      settings_{{folder, {"settings", read_settings, write_settings}, fault, [this](auto& text) { notify(text); }}},
      progress_{{folder, {"progress", read_progress, write_progress}, fault, [this](auto& text) { notify(text); }}} {
    settings = settings_.file.load();
    progress = progress_.file.load();
    if (settings_.file.is_damaged()) change_settings([](Settings& /*unchanged*/) {});
    if (progress_.file.is_damaged()) change_progress([](Progress& /*unchanged*/) {});
    thread_ = std::thread([this] { work(); });
}

SaveWriter::~SaveWriter() {
    {
        const std::lock_guard guard(mutex_);
        closing_ = true;
        ++rounds_asked_;
    }
    stirred_.notify_all();
    thread_.join();
}

void SaveWriter::change_settings(std::function<void(Settings&)> change) {
    enqueue(settings_, std::move(change));
}

void SaveWriter::change_progress(std::function<void(Progress&)> change) {
    enqueue(progress_, std::move(change));
}

template <typename Value>
void SaveWriter::enqueue(Channel<Value>& channel, std::function<void(Value&)> change) {
    const std::lock_guard guard(mutex_);
    channel.waiting.push_back(std::move(change));
    ++rounds_asked_;
    stirred_.notify_all();
}

void SaveWriter::flush() {
    std::unique_lock guard(mutex_);
    stirred_.wait(guard, [&] { return rounds_done_ == rounds_asked_; });
}

void SaveWriter::work() {
    std::unique_lock guard(mutex_);
    while (!closing_ || rounds_done_ != rounds_asked_) {
        stirred_.wait(guard, [&] { return rounds_done_ != rounds_asked_; });
        const int round = rounds_asked_;
        guard.unlock();
        write(progress_, "progress");
        write(settings_, "settings");
        guard.lock();
        rounds_done_ = round;
        stirred_.notify_all();
    }
}

template <typename Value>
void SaveWriter::write(Channel<Value>& channel, std::string_view noun) {
    {
        const std::lock_guard guard(mutex_);
        std::move(channel.waiting.begin(), channel.waiting.end(), std::back_inserter(channel.in_hand));
        channel.waiting.clear();
    }
    if (channel.in_hand.empty()) return;
    try {
        make_folder(folder_);
        const SystemFile lock(folder_ / ".lock", SystemFile::Opening::new_or_existing);
        wait_for_lock(lock);
        channel.file.save(channel.in_hand);
        channel.in_hand.clear();
    } catch (const std::system_error& error) {
        notify(
            fmt::format("Your {} could not be saved in {}: {}.", noun, path_to_utf8(folder_), error.code().message()));
    } catch (const std::exception& error) {
        notify(fmt::format("Your {} could not be saved: {}.", noun, error.what()));
    }
}

void SaveWriter::notify(const std::string& notice) {
    const std::lock_guard guard(mutex_);
    if (told_.insert(notice).second) notices_.push_back(notice);
}

std::optional<std::string> SaveWriter::take_notice() {
    const std::lock_guard guard(mutex_);
    if (notices_.empty()) return std::nullopt;
    std::string notice = std::move(notices_.front());
    notices_.pop_front();
    return notice;
}

}  // namespace inkhop
