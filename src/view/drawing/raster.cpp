#include "drawing/raster.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include "inkhop/view/drawing/paper_grain.hpp"

namespace inkhop {
namespace {

constexpr unsigned most_workers = 8;

}  // namespace

std::vector<Image> rasterise_on_paper(std::span<const Svg* const> drawings, float scale) {
    const PaperGrain grain(scale);
    std::vector<Image> images(drawings.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < drawings.size(); i = next++) {
            images[i] = drawings[i]->rasterise_scaled({scale, scale});
            grain.press_into(images[i], static_cast<int>(i) * 17);
        }
    };
    std::vector<std::future<void>> helpers;
    for (unsigned i = 1; i < std::min(std::thread::hardware_concurrency(), most_workers) && i < drawings.size(); ++i) {
        helpers.push_back(std::async(work));
    }
    work();
    for (std::future<void>& helper : helpers) helper.get();
    return images;
}

}  // namespace inkhop
