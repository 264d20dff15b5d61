#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/platform/graphics/atlas.hpp"
#include "inkhop/platform/graphics/svg.hpp"
#include "inkhop/view/drawing/art.hpp"
#include "inkhop/view/drawing/own_art.hpp"

namespace inkhop {

/// A drawing in the atlas, less its empty margins.
struct Picture {
    Sprite sprite;
    Boxf extent;  ///< in units from the drawing's origin
};

/// Which copy of a drawing to use. All but `normal` are made only when a drawing is shown that much out of size.
enum class Detail : std::uint8_t { quarter, half, normal, twice };

/// The drawings of `art_table`, rasterised into an atlas.
class ArtSet {
public:
    /// Reads every file below `folder`. Throws, naming the first that is missing or broken.
    ArtSet(Atlas& atlas, const std::filesystem::path& folder);

    /// Uses these in place of the usual drawings, and of any that were set before. Not in the middle of a batch.
    void set_own(const OwnArt& art);

    /// Clears the atlas and rasterises what every level needs. Not in the middle of a batch.
    void rescale(float pixels_per_unit);
    float scale() const { return scale_; }

    /// The copy that looks best at that size.
    Detail detail_for(float pixels_per_unit) const;
    /// The first use of a colour of ground, of a part of the interface or of a detail rasterises it.
    const Picture& picture(ArtFrame which, Detail detail = Detail::normal);

private:
    struct Drawing {
        ArtFrame name;
        Svg svg;
        std::array<std::optional<Picture>, 4> copies{};
        std::optional<Svg> own{};

        const Svg& shown() const { return own ? *own : svg; }
    };

    const Picture& dyed_picture(ArtFrame which, int index, Detail detail);
    void rasterise(Detail detail, FunctionRef<bool(ArtFrame)> wanted);

    Atlas& atlas_;
    std::vector<Drawing> drawings_;
    std::array<int, art_table.size()> first_drawing_{};
    std::map<std::tuple<int, int, Detail>, Picture> dyed_;  ///< by drawing, dye and detail
    float scale_ = 0;
};

}  // namespace inkhop
