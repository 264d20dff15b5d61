#include "inkhop/core/frame_pacer.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "inkhop/core/random.hpp"
#include "support/catch.hpp"

using namespace inkhop;

namespace {

struct PacedRun {
    std::vector<double> steps;  ///< how far the picture moved in each frame, in ticks
    int ticks = 0;
    int most_ticks = 0;
    Seconds slept{};
};

/// A minute on a display whose vsync works. The clock is read up to `jitter` of a refresh late.
PacedRun run_with_vsync(FramePacer& pacer, double hertz, float jitter) {
    Random random(1);
    PacedRun run;
    double shown = 0;
    for (int frame = 0; frame < std::lround(60 * hertz); ++frame) {
        const Seconds now((frame + static_cast<double>(random.uniform(0, jitter))) / hertz);
        run.slept += pacer.time_to_sleep(now);
        const FramePlan plan = pacer.begin_frame(now);
        run.ticks += plan.ticks;
        run.most_ticks = std::max(run.most_ticks, plan.ticks);
        const double position = run.ticks - 1 + static_cast<double>(plan.alpha);
        if (frame > 0) run.steps.push_back(position - shown);
        shown = position;
    }
    return run;
}

double unevenness(const PacedRun& run) {
    const auto extremes = std::minmax_element(run.steps.begin(), run.steps.end());
    return *extremes.second - *extremes.first;
}

}  // namespace

TEST_CASE("the picture moves evenly at sixty ticks a second on any display despite jitter") {
    const double hertz = GENERATE(30.0, 59.94, 60.0, 75.0, 144.0, 240.0);
    FramePacer pacer;
    pacer.set_refresh_rate(std::floor(hertz));
    const PacedRun run = run_with_vsync(pacer, hertz, 0.4F);
    INFO(hertz);
    CHECK(run.ticks == Approx(3600).margin(4));
    CHECK(unevenness(run) < 1e-4);
}

TEST_CASE("near 60 Hz each frame runs one tick and shows it at once") {
    const double hertz = GENERATE(59.94, 60.0, 60.05);
    FramePacer pacer;
    const PacedRun run = run_with_vsync(pacer, hertz, 0.4F);
    CHECK(run.most_ticks == 1);
    CHECK(run.ticks == std::lround(60 * hertz));
    CHECK(pacer.begin_frame(Seconds(60)).alpha == 1);
}

TEST_CASE("a machine that misses refreshes keeps the speed of the game") {
    FramePacer pacer;
    CHECK(run_with_vsync(pacer, GENERATE(10.0, 24.0, 30.0, 45.0, 57.0), 0.1F).ticks == Approx(3600).epsilon(0.005));
}

TEST_CASE("half speed halves the ticks and stays even") {
    FramePacer pacer;
    pacer.set_speed(GENERATE(0.5, 0.01));
    const PacedRun run = run_with_vsync(pacer, 60, 0.2F);
    CHECK(run.ticks == 1800);
    CHECK(unevenness(run) < 1e-4);
}

TEST_CASE("a stall of five seconds is not caught up") {
    FramePacer pacer;
    pacer.begin_frame(Seconds(1));
    CHECK(pacer.begin_frame(Seconds(6)).ticks == 1);
    CHECK(pacer.begin_frame(Seconds(6 + 1.0 / 60)).ticks == 1);
}

TEST_CASE("catching up after a hiccup is limited") {
    FramePacer pacer;
    pacer.begin_frame(Seconds(1));
    CHECK(pacer.begin_frame(Seconds(1.2)).ticks == FramePacer::most_ticks_per_frame);
    pacer.reset();
    CHECK(pacer.begin_frame(Seconds(1.4)).ticks == 1);
}

TEST_CASE("with real vsync the pacer does not sleep") {
    FramePacer pacer;
    CHECK(run_with_vsync(pacer, GENERATE(59.94, 60.0, 60.05), 0.05F).slept == Seconds::zero());
}

TEST_CASE("without real vsync sleeping holds the frame rate to the refresh rate") {
    // SDL's imitation of vsync waits 16 ms.
    const Seconds work(GENERATE(0.001, 0.016));
    const Seconds oversleep(0.0002);
    FramePacer pacer;
    int frames = 0;
    for (Seconds now{}; now < Seconds(10); ++frames) {
        REQUIRE(pacer.begin_frame(now).ticks == 1);
        now += work;
        if (const Seconds nap = pacer.time_to_sleep(now); nap > Seconds::zero()) now += nap + oversleep;
    }
    CHECK(frames == Approx(600).margin(2));
}
