#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/platform/graphics/atlas.hpp"
#include "inkhop/view/drawing/art.hpp"
#include "inkhop/view/drawing/art_loader.hpp"
#include "inkhop/view/drawing/paper_grain.hpp"

namespace inkhop {

/// A drawing in the atlas, less its empty margins.
struct Picture {
    Sprite sprite;
    Boxf extent;  ///< in units from the drawing's origin
};

/// Which copy of a drawing to use. All but `normal` are made only when a drawing is shown that much out of size.
enum class Detail : std::uint8_t { quarter, half, normal, twice };

/// Throws, naming the first drawing that is missing or broken, so that this is not found in the middle of a game.
void check_art_files(const std::filesystem::path& folder);

/// The drawings of `art_table`. Each is read and rasterised into an atlas when it is first asked for.
class ArtSet {
public:
    ArtSet(Atlas& atlas, ArtLoader& loader, ArtSource source);

    const ArtSource& source() const { return source_; }
    /// Uses these in place of the usual drawings, and of any that were set before. Not in the middle of a batch.
    void set_own(OwnArt art);
    void set_ink(Colour ink);
    /// Changes whenever a drawing may have come to look different.
    int generation() const { return generation_; }

    /// Starts making all that is now in use at another scale. True once `rescale` would find it ready.
    bool prepare(float pixels_per_unit);
    /// Clears the atlas. Not in the middle of a batch.
    void rescale(float pixels_per_unit);
    float scale() const { return current_.scale; }

    /// The copy that looks best at that size.
    Detail detail_for(float pixels_per_unit) const;
    /// While it is being made in the background, a hidden frame gets an empty one. A frame that is seen gets the
    /// normal copy in place of another, and waits for a normal one.
    const Picture& picture(ArtFrame which, Detail detail = Detail::normal);
    /// Has every frame of it made when there is time.
    void prefetch(ArtFrame which);

private:
    static constexpr std::size_t details = 4;

    struct Raster {
        Image image;
        Boxf extent;
    };
    struct Copy {
        Job<Raster> job;
        Urgency urgency = Urgency::spare;  ///< with which the job was last started
        std::optional<Picture> picture;
    };
    struct Drawing {
        std::optional<ArtFrame> name;  ///< once it has been asked for
        std::array<Copy, details> copies;
    };
    /// All that is made at one scale.
    struct Edition {
        float scale = 0;
        std::array<Job<PaperGrain>, details> grains;
        std::vector<Drawing> as_drawn;
        std::map<std::pair<int, int>, Drawing> dyed;  ///< by file and dye

        Edition() = default;
        explicit Edition(float pixels_per_unit);
        Drawing& drawing(ArtFrame which);
        void visit_asked_for(FunctionRef<void(Drawing&)> visitor);
    };

    static Raster rasterise(const ArtSource& source, ArtFrame which, float scale, const PaperGrain& grain);
    Copy& order(Edition& edition, ArtFrame which, Detail detail, Urgency urgency);

    Atlas& atlas_;
    ArtLoader& loader_;
    ArtSource source_;
    Edition current_;
    Edition next_;
    int generation_ = 0;
};

}  // namespace inkhop
