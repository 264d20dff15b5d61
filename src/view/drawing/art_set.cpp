#include "inkhop/view/drawing/art_set.hpp"

#include <cmath>

#include "drawing/pale_edge.hpp"
#include "drawing/raster.hpp"
#include "inkhop/sim/fixed.hpp"
#include "inkhop/sim/tile.hpp"
#include "inkhop/view/drawing/dye.hpp"

namespace inkhop {
namespace {

static_assert([] {
    for (std::size_t i = 0; i < art_table.size(); ++i) {
        if (art_table[i].art != static_cast<Art>(i)) return false;
    }
    return true;
}());

std::string file_name(ArtFrame which) {
    const ArtInfo& info = art_info(which.art);
    std::string name(info.path);
    if (const auto star = name.find('*'); star != std::string::npos) {
        name.replace(star, 1, info.folders[which.colour]);
    }
    return name + (info.frames > 1 ? "_" + std::to_string(which.frame) : "") + ".svg";
}

bool comes_in_colours(Art art) {
    return art_info(art).colours > 1;
}

/// Whether two drawings are rasterised together. Starting the game should cost only what its first level shows.
bool belong_together(ArtFrame a, ArtFrame b) {
    const bool same_kind = comes_in_colours(a.art)
                               ? art_info(a.art).colours == art_info(b.art).colours &&
                                     art_info(a.art).folders.data() == art_info(b.art).folders.data()
                               : a.art == b.art;
    return same_kind && a.colour == b.colour;
}

Picture trimmed(Atlas& atlas, const Image& image, const Boxf& view_box) {
    // An empty texel is kept all round, for the edge to fade into when the picture is turned.
    const Boxi kept = image.painted_bounds().grown(1, 1).clipped_to(image.bounds());
    const Vec2f texel{view_box.width() / image.size().x, view_box.height() / image.size().y};
    const Boxf extent{kept.left * texel.x, kept.top * texel.y, kept.right * texel.x, kept.bottom * texel.y};
    return {atlas.add(image.cropped(kept)), extent.moved(view_box.corner())};
}

}  // namespace

ArtSet::ArtSet(Atlas& atlas, const std::filesystem::path& folder) : atlas_(atlas) {
    for (const ArtInfo& info : art_table) {
        first_drawing_[static_cast<std::size_t>(info.art)] = static_cast<int>(drawings_.size());
        for (int i = 0; i < info.colours * info.frames; ++i) {
            const ArtFrame name(info.art, i % info.frames, i / info.frames);
            drawings_.push_back({name, Svg::load(folder / file_name(name))});
        }
    }
}

void ArtSet::set_own(const OwnArt& art) {
    for (Drawing& drawing : drawings_) {
        const auto own = art.pictures.find(file_name(drawing.name));
        drawing.own = own == art.pictures.end() ? std::nullopt : std::optional(own->second);
    }
    if (scale_ > 0) rescale(scale_);
}

void ArtSet::rescale(float pixels_per_unit) {
    scale_ = pixels_per_unit;
    atlas_.clear();
    dyed_.clear();
    for (Drawing& drawing : drawings_) drawing.copies = {};
    rasterise(Detail::normal, [](ArtFrame name) {
        const ArtInfo& info = art_info(name.art);
        if (info.folders.data() == hero_folders.data()) return name.colour != pale_colour;
        const bool is_actor = name.art >= Art::charger && name.art <= Art::rubbed_edge;
        return !comes_in_colours(name.art) && !info.path.starts_with("interface/") && !is_actor;
    });
}

Detail ArtSet::detail_for(float pixels_per_unit) const {
    const float size = pixels_per_unit / scale_;
    if (size > 1.3F) return Detail::twice;
    if (size > 0.55F) return Detail::normal;
    return size > 0.28F ? Detail::half : Detail::quarter;
}

const Picture& ArtSet::picture(ArtFrame which, Detail detail) {
    const ArtInfo& info = art_info(which.art);
    which.colour = floor_mod(which.colour, info.colours);
    const int index = which.colour * info.frames + floor_mod(which.frame, info.frames);
    if (which.dye != 0) return dyed_picture(which, first_drawing_[static_cast<std::size_t>(which.art)] + index, detail);
    const auto& copy =
        drawings_[first_drawing_[static_cast<std::size_t>(which.art)] + index].copies[static_cast<std::size_t>(detail)];
    if (!copy) rasterise(detail, [which](ArtFrame name) { return belong_together(which, name); });
    return *copy;
}

/// Scenery is only a fill, so a dye is applied to no more than the frames of one drawing at a time.
const Picture& ArtSet::dyed_picture(ArtFrame which, int index, Detail detail) {
    if (const auto found = dyed_.find({index, which.dye, detail}); found != dyed_.end()) return found->second;
    const int first = index - drawings_[index].name.frame;
    std::vector<Svg> frames;
    for (int frame = 0; frame < art_info(which.art).frames; ++frame)
        frames.push_back(dyed(drawings_[first + frame].shown(), which.dye));
    std::vector<const Svg*> sources;
    for (const Svg& frame : frames) sources.push_back(&frame);
    const std::vector<Image> images =
        rasterise_on_paper(sources, std::ldexp(scale_, static_cast<int>(detail) - static_cast<int>(Detail::normal)));
    for (int frame = 0; frame < std::ssize(frames); ++frame)
        dyed_.insert({{first + frame, which.dye, detail}, trimmed(atlas_, images[frame], frames[frame].view_box())});
    return dyed_.at({index, which.dye, detail});
}

void ArtSet::rasterise(Detail detail, FunctionRef<bool(ArtFrame)> wanted) {
    std::vector<const Svg*> sources;
    for (const Drawing& drawing : drawings_) {
        if (wanted(drawing.name)) sources.push_back(&drawing.shown());
    }
    const float scale = std::ldexp(scale_, static_cast<int>(detail) - static_cast<int>(Detail::normal));
    std::vector<Image> images = rasterise_on_paper(sources, scale);
    auto image = images.begin();
    for (Drawing& drawing : drawings_) {
        if (!wanted(drawing.name)) continue;
        Boxf view_box = drawing.shown().view_box();
        if (has_pale_edge(drawing.name.art)) add_pale_edge(*image, view_box);
        drawing.copies[static_cast<std::size_t>(detail)] = trimmed(atlas_, *image++, view_box);
    }
}

}  // namespace inkhop
