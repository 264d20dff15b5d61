#include "inkhop/view/drawing/chunk_cache.hpp"

#include <algorithm>

#include "drawing/brush.hpp"
#include "inkhop/sim/fixed.hpp"

namespace inkhop {
namespace {

/// A little more than a 5K screen needs.
constexpr int most_slots = 5000;

}  // namespace

bool ChunkCache::show(const Subject& subject, Vec2i screen) {
    const auto chunks_for = [](int pixels) { return (pixels + 2 * reach + side - 1) / side + 1; };
    const Vec2i grid{std::max(chunks_for(screen.x), grid_.x), std::max(chunks_for(screen.y), grid_.y)};
    if (grid.x * grid.y > most_slots || std::max(grid.x, grid.y) * side > renderer_.max_texture_side()) return false;
    if (grid == grid_ && subject == subject_) return true;
    if (grid != grid_) texture_.emplace(renderer_, grid * side, Filter::nearest);
    grid_ = grid;
    subject_ = subject;
    slots_.assign(static_cast<std::size_t>(grid.x) * grid.y, {});
    changes_seen.reset();
    return true;
}

void ChunkCache::forget(const Boxi& changed) {
    const Boxi chunks = chunks_in(changed);
    for (Slot& slot : slots_) {
        if (chunks.contains(slot.chunk)) slot.cover = Cover::unknown;
    }
}

bool ChunkCache::paint(SpriteBatch& batch, const Boxi& area, int most_chunks, Painter painter) {
    const Boxi wanted = chunks_in(area);
    for (int y = wanted.top; y < wanted.bottom; ++y) {
        for (int x = wanted.left; x < wanted.right; ++x) {
            if (cover({x, y}) != Cover::unknown) continue;
            if (most_chunks <= 0) return false;
            const Boxi block = lacking_from({x, y}, wanted, most_chunks);
            most_chunks -= block.width() * block.height();
            bool whole = false;
            batch.paint_into(*texture_, texels_of(block), [&] { whole = painter(scaled_by(block, side)); });
            for (int i = 0; i < block.width() * block.height(); ++i) {
                const Vec2i chunk = block.corner() + Vec2i{i % block.width(), i / block.width()};
                const PixelView pixels = texture_->pixels().part(texels_of(Boxi::at(chunk, {1, 1})));
                slots_[index_of(chunk)] = {chunk, whole ? cover_of(pixels) : Cover::unknown};
            }
            if (!whole) return false;
        }
    }
    return true;
}

void ChunkCache::visit_openings(const Boxi& area, FunctionRef<void(const Boxi&)> visitor) const {
    const Boxi chunks = chunks_in(area);
    for (int x = chunks.left; x < chunks.right; ++x) {
        for (int y = chunks.top; y < chunks.bottom; ++y) {
            const int first = y;
            while (y < chunks.bottom && cover({x, y}) != Cover::all) ++y;
            if (y > first) visitor(scaled_by(Boxi{x, first, x + 1, y}, side).clipped_to(area));
        }
    }
}

void ChunkCache::draw(SpriteBatch& batch, const Boxi& area, Vec2i origin) const {
    const Boxi chunks = chunks_in(area);
    for (const Cover kind : {Cover::all, Cover::some}) {
        batch.set_blend(kind == Cover::all ? Blend::opaque : Blend::alpha);
        for (int y = chunks.top; y < chunks.bottom; ++y) {
            for (int x = chunks.left; x < chunks.right; ++x) {
                if (cover({x, y}) != kind) continue;
                const int first = x;
                while (x + 1 < chunks.right && wrapped({x + 1, y}).x != 0 && cover({x + 1, y}) == kind) ++x;
                const Boxi run{first, y, x + 1, y + 1};
                batch.draw({&*texture_, texels_of(run)}, scaled_by(run, side).moved(-origin).as<float>());
            }
        }
    }
}

Boxi ChunkCache::chunks_in(const Boxi& area) {
    if (area.empty()) return {};
    return {floor_div(area.left, side), floor_div(area.top, side), floor_div(area.right - 1, side) + 1,
            floor_div(area.bottom - 1, side) + 1};
}

ChunkCache::Cover ChunkCache::cover_of(const PixelView& pixels) {
    const int first = pixels.first->a;
    if (first != 0 && first != 255) return Cover::some;
    for (int y = 0; y < side; ++y) {
        const Colour* row = pixels.row(y);
        int differences = 0;
        for (int x = 0; x < side; ++x) differences |= row[x].a ^ first;
        if (differences != 0) return Cover::some;
    }
    return first == 0 ? Cover::none : Cover::all;
}

Vec2i ChunkCache::wrapped(Vec2i chunk) const {
    return {floor_mod(chunk.x, grid_.x), floor_mod(chunk.y, grid_.y)};
}

std::size_t ChunkCache::index_of(Vec2i chunk) const {
    const Vec2i place = wrapped(chunk);
    return static_cast<std::size_t>(place.y) * grid_.x + place.x;
}

ChunkCache::Cover ChunkCache::cover(Vec2i chunk) const {
    const Slot& slot = slots_[index_of(chunk)];
    return slot.chunk == chunk ? slot.cover : Cover::unknown;
}

/// The chunks must not straddle an edge of the texture.
Boxi ChunkCache::texels_of(const Boxi& chunks) const {
    return scaled_by(Boxi::at(wrapped(chunks.corner()), chunks.size()), side);
}

/// A block of lacking chunks that is in one piece in the texture. A painter looks at the cells round what it paints,
/// so one large block costs much less than many small ones.
Boxi ChunkCache::lacking_from(Vec2i first, const Boxi& within, int most_chunks) const {
    const Boxi room = Boxi::at(first, grid_ - wrapped(first)).clipped_to(within);
    const auto lacks_row = [this](int y, int left, int right) {
        while (left < right && cover({left, y}) == Cover::unknown) ++left;
        return left == right;
    };
    Boxi block = Boxi::at(first, {1, 1});
    while (block.right < room.right && block.width() < most_chunks &&
           lacks_row(block.top, block.right, block.right + 1))
        ++block.right;
    while (block.bottom < room.bottom && block.width() * (block.height() + 1) <= most_chunks &&
           lacks_row(block.bottom, block.left, block.right))
        ++block.bottom;
    return block;
}

}  // namespace inkhop
