#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/platform/graphics/sprite_batch.hpp"

namespace inkhop {

/// The part of an endless, unchanging picture that is on the screen or near it, kept as pixels.
///
/// The picture is cut into square chunks, and the texture wraps round both ways: a chunk's place in it is its place in
/// the picture, modulo the texture's size. So memory is fixed, nothing is searched for or evicted, and neighbouring
/// chunks can be painted in one go. Every box here is in pixels of the picture.
class ChunkCache {
public:
    static constexpr int side = 64;
    /// How far beyond the screen there is room for.
    static constexpr int reach = 2 * side;

    /// What the picture is of. When that changes, all is forgotten.
    struct Subject {
        std::uint64_t id = 0;
        float scale = 0;
        int art_generation = 0;

        friend bool operator==(const Subject&, const Subject&) = default;
    };
    /// Draws that part of the picture with its corner at the origin. False if it left something out.
    using Painter = FunctionRef<bool(const Boxi&)>;

    explicit ChunkCache(Renderer& renderer) : renderer_(renderer) {}

    /// False if the screen is too large to be worth it, or for a texture. Nothing else may then be called.
    bool show(const Subject& subject, Vec2i screen);
    /// Forgets the chunks that `changed` touches.
    void forget(const Boxi& changed);
    /// How many of the subject's changes the caller has told of. It starts at nothing for each subject.
    std::optional<std::uint64_t> changes_seen;

    /// Paints chunks of `area` that it lacks, up to about `most_chunks`. True if it then lacks none.
    bool paint(SpriteBatch& batch, const Boxi& area, int most_chunks, Painter painter);
    /// Visits the upright strips of `area` that the picture does not wholly cover.
    void visit_openings(const Boxi& area, FunctionRef<void(const Boxi&)> visitor) const;
    /// With `origin` at the corner of the screen.
    void draw(SpriteBatch& batch, const Boxi& area, Vec2i origin) const;

private:
    enum class Cover : std::uint8_t { unknown, none, some, all };
    struct Slot {
        Vec2i chunk;
        Cover cover = Cover::unknown;
    };

    static Boxi chunks_in(const Boxi& area);
    static Cover cover_of(const PixelView& pixels);
    Vec2i wrapped(Vec2i chunk) const;
    std::size_t index_of(Vec2i chunk) const;
    Cover cover(Vec2i chunk) const;
    Boxi texels_of(const Boxi& chunks) const;
    Boxi lacking_from(Vec2i first, const Boxi& within, int most_chunks) const;

    Renderer& renderer_;
    Subject subject_;
    Vec2i grid_;
    std::vector<Slot> slots_;
    std::optional<Texture> texture_;
};

}  // namespace inkhop
