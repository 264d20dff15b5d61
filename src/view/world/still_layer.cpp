#include "world/still_layer.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "inkhop/view/world/page_picture.hpp"
#include "world/ground.hpp"
#include "world/things.hpp"
#include "world/torn_edge.hpp"

namespace inkhop {
namespace {

// Shares of a screen that one frame may paint beyond what it shows. The fastest camera uncovers a thirtieth.
constexpr int screen_parts_ahead = 12;
constexpr int screen_parts_hidden = 4;
/// Beyond this a frame drawn cell by cell is too slow even to stand in for the page's picture.
constexpr int most_standing_in_cells = 40'000;

int chunks_in_part_of(Vec2i screen, int parts) {
    return 1 + screen.x * screen.y / (ChunkCache::side * ChunkCache::side * parts);
}

/// Asks for the art that a level is sure to need sooner or later.
void prefetch_art(ArtSet& art, const GroundMap& ground) {
    std::vector<Material> seen;
    for (const Cell cell : ground.map().cells()) {
        const Material material = ground.material(cell);
        if (!material.is_any() || std::find(seen.rbegin(), seen.rend(), material) != seen.rend()) continue;
        seen.push_back(material);
        for (const Art piece : {Art::fill, Art::top, Art::side, Art::underside, Art::top_corner, Art::bottom_corner,
                                Art::top_nook, Art::bottom_nook})
            art.prefetch(material.piece(piece));
    }
    for (const ArtInfo& info : art_table) {
        if (info.shows_hero() || info.path.starts_with("effects/") || info.path.starts_with("stains/"))
            art.prefetch(info.art);
    }
}

}  // namespace

void draw_still_layer(Canvas& canvas, const Projection& projection, const Level& level, const GroundMap& ground,
                      float pulled_back) {
    GroundPainter(canvas, projection, ground, level.stage()).draw(pulled_back);
    draw_torn_edge(canvas, projection, level.map());
    const FrameTime never;
    ThingPainter(canvas, projection, level, ground, never).draw_platforms();
}

void StillPainter::draw_directly(const Projection& projection) const {
    draw_backdrop(canvas, backdrop);
    draw_still_layer(canvas, projection, level, *ground, backdrop.pulled_back);
    stains.draw(canvas, projection);
}

void StillPainter::draw_steady(const Projection& projection) const {
    if (!show_in_chunks(projection)) return draw_directly(projection);
    const Vec2i origin = projection.origin();
    const Boxi seen = projection.seen().moved(origin);
    const int most_chunks = canvas.loader().is_hidden() ? chunks_in_part_of(canvas.pixels(), screen_parts_hidden)
                                                        : std::numeric_limits<int>::max();
    if (!paint_chunks(projection, seen, most_chunks)) {
        canvas.loader().note_gap();
    } else if (canvas.loader().is_background()) {
        paint_ahead(projection);
    }
    draw_backdrop(canvas, backdrop, [&](FunctionRef<void(const Boxi&)> visitor) {
        canvas.chunks().visit_openings(seen, [&](const Boxi& opening) { visitor(opening.moved(-origin)); });
    });
    canvas.chunks().draw(canvas.batch(), seen, origin);
}

void StillPainter::draw_zooming(const Camera& camera, const Projection& steady) const {
    const Projection projection(canvas, camera, level.rules());
    // The backdrop takes longest to make, so it is asked for first.
    draw_backdrop(canvas, backdrop);
    const bool pictured = canvas.page_picture().prepare(canvas, id, level, ground);
    const bool far_out = camera.zoom < PagePicture::closest_zoom_share * Camera::playing_zoom(level.rules());
    const Cell corner = projection.cells(0).first;
    const Cell opposite = projection.cells(0).last;
    const bool few_cells = (opposite.x - corner.x + 1.0) * (opposite.y - corner.y + 1.0) <= most_standing_in_cells;
    if (far_out && pictured) {
        canvas.page_picture().draw(canvas, camera);
    } else if (!far_out || (few_cells && !canvas.loader().is_hidden())) {
        draw_still_layer(canvas, projection, level, *ground, backdrop.pulled_back);
    }
    stains.draw(canvas, projection);
    if (show_in_chunks(steady) && !canvas.loader().is_hidden()) paint_ahead(steady);
}

/// Makes the canvas's chunks those of this level, less the ones that have been stained since they were painted.
bool StillPainter::show_in_chunks(const Projection& projection) const {
    ChunkCache& chunks = canvas.chunks();
    if (!chunks.show({id, projection.scale(), canvas.art().generation()}, canvas.pixels())) return false;
    if (chunks.changes_seen) {
        stains.visit_changes(*chunks.changes_seen, [&](const Boxf& world) {
            chunks.forget(scaled_by(world, projection.scale()).as<int>().grown(2, 2));
        });
    } else if (canvas.loader().is_background()) {
        canvas.backdrop(backdrop.choice);  // first in the queue, as it takes longest
        if (canvas.loader().is_hidden() && canvas.snaps()) {
            // Drawing the screen once, with nothing let through, asks for all its art at once.
            const std::optional<Boxi> clip = canvas.batch().clip();
            canvas.batch().set_clip(Boxi{});
            draw_still_layer(canvas, projection, level, *ground, backdrop.pulled_back);
            canvas.batch().set_clip(clip);
        }
        prefetch_art(canvas.art(), *ground);
    }
    chunks.changes_seen = stains.changes();
    return true;
}

bool StillPainter::paint_chunks(const Projection& projection, const Boxi& area, int most_chunks) const {
    return canvas.chunks().paint(canvas.batch(), area, most_chunks, [&](const Boxi& part) {
        const std::uint64_t gaps = canvas.loader().gaps();
        const bool snapped_before = canvas.set_snapping(true);
        const Projection onto_part(projection.scale(), part, level.rules());
        draw_still_layer(canvas, onto_part, level, *ground, 0);
        stains.draw(canvas, onto_part);
        canvas.set_snapping(snapped_before);
        // A stand-in is better than a hole in what is being looked at.
        return canvas.loader().gaps() == gaps || !canvas.loader().is_hidden();
    });
}

/// What is not in sight yet can wait for its art.
void StillPainter::paint_ahead(const Projection& projection) const {
    const bool was_hidden = canvas.loader().set_hidden(true);
    const Boxi screen = Boxi::at(projection.origin(), canvas.pixels());
    paint_chunks(projection, screen.grown(ChunkCache::reach, ChunkCache::reach),
                 chunks_in_part_of(canvas.pixels(), screen_parts_ahead));
    canvas.loader().set_hidden(was_hidden);
}

}  // namespace inkhop
