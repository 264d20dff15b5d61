#include "inkhop/view/drawing/art_set.hpp"

#include <cmath>

#include "drawing/pale_edge.hpp"
#include "inkhop/sim/fixed.hpp"
#include "inkhop/view/drawing/dye.hpp"
#include "inkhop/view/drawing/hero_ink.hpp"

namespace inkhop {
namespace {

static_assert([] {
    for (std::size_t i = 0; i < art_table.size(); ++i) {
        if (art_table[i].art != static_cast<Art>(i)) return false;
    }
    return true;
}());

/// The number of each drawing's first file, and last the count of all.
constexpr auto first_files = [] {
    std::array<int, art_table.size() + 1> firsts{};
    for (std::size_t i = 0; i < art_table.size(); ++i)
        firsts[i + 1] = firsts[i] + art_table[i].colours * art_table[i].frames;
    return firsts;
}();

const Picture lacking_picture{{}, {0, 0, 1, 1}};

ArtFrame wrapped_round(ArtFrame which) {
    const ArtInfo& info = art_info(which.art);
    return {which.art, floor_mod(which.frame, info.frames), floor_mod(which.colour, info.colours), which.dye};
}

int file_number(ArtFrame which) {
    return first_files[static_cast<std::size_t>(which.art)] + which.colour * art_info(which.art).frames + which.frame;
}

std::string file_name(ArtFrame which) {
    const ArtInfo& info = art_info(which.art);
    std::string name(info.path);
    if (const auto star = name.find('*'); star != std::string::npos) {
        name.replace(star, 1, info.folders[which.colour]);
    }
    return name + (info.frames > 1 ? "_" + std::to_string(which.frame) : "") + ".svg";
}

Svg drawing_of(const ArtSource& source, ArtFrame which) {
    const std::string name = file_name(which);
    const auto own = source.own->pictures.find(name);
    const Svg drawn = own != source.own->pictures.end() ? own->second : Svg::load(source.folder / name);
    if (!is_drawn_in_ink(which.art)) return dyed(drawn, which.dye);
    return drawn.recoloured([&](Colour colour) { return in_ink(colour, source.ink); });
}

float scale_of(Detail detail, float normal_scale) {
    return std::ldexp(normal_scale, static_cast<int>(detail) - static_cast<int>(Detail::normal));
}

}  // namespace

void check_art_files(const std::filesystem::path& folder) {
    for (const ArtInfo& info : art_table) {
        for (int i = 0; i < info.colours * info.frames; ++i)
            Svg::load(folder / file_name({info.art, i % info.frames, i / info.frames}));
    }
}

ArtSet::Edition::Edition(float pixels_per_unit) : scale(pixels_per_unit), as_drawn(first_files.back()) {
    for (std::size_t detail = 0; detail < details; ++detail) {
        grains[detail] =
            Job<PaperGrain>::of([fine = scale_of(static_cast<Detail>(detail), scale)] { return PaperGrain(fine); });
    }
}

ArtSet::Drawing& ArtSet::Edition::drawing(ArtFrame which) {
    return which.dye == 0 ? as_drawn[file_number(which)] : dyed[{file_number(which), which.dye}];
}

void ArtSet::Edition::visit_asked_for(FunctionRef<void(Drawing&)> visitor) {
    for (Drawing& each : as_drawn) {
        if (each.name) visitor(each);
    }
    for (auto& [key, each] : dyed) {
        if (each.name) visitor(each);
    }
}

ArtSet::ArtSet(Atlas& atlas, ArtLoader& loader, ArtSource source)
    : atlas_(atlas), loader_(loader), source_(std::move(source)) {}

void ArtSet::set_own(OwnArt art) {
    source_.own = std::make_shared<const OwnArt>(std::move(art));
    next_ = {};
    if (scale() > 0) rescale(scale());
}

void ArtSet::set_ink(Colour ink) {
    if (std::exchange(source_.ink, ink) == ink) return;
    ++generation_;
    next_ = {};
    current_.visit_asked_for([](Drawing& drawing) {
        if (is_drawn_in_ink(drawing.name->art)) drawing = {};
    });
}

bool ArtSet::prepare(float pixels_per_unit) {
    if (next_.scale != pixels_per_unit) next_ = Edition(pixels_per_unit);
    bool ready = true;
    current_.visit_asked_for([&](const Drawing& drawing) {
        const bool in_use = drawing.copies[static_cast<std::size_t>(Detail::normal)].picture.has_value();
        const Copy& copy = order(next_, *drawing.name, Detail::normal, in_use ? Urgency::needed : Urgency::spare);
        if (in_use && !loader_.has(copy.job)) ready = false;
    });
    return ready;
}

void ArtSet::rescale(float pixels_per_unit) {
    current_ = next_.scale == pixels_per_unit ? std::move(next_) : Edition(pixels_per_unit);
    next_ = {};
    atlas_.clear();
    ++generation_;
}

Detail ArtSet::detail_for(float pixels_per_unit) const {
    const float size = pixels_per_unit / scale();
    if (size > 1.3F) return Detail::twice;
    if (size > 0.55F) return Detail::normal;
    return size > 0.28F ? Detail::half : Detail::quarter;
}

const Picture& ArtSet::picture(ArtFrame which, Detail detail) {
    which = wrapped_round(which);
    if (const auto& made = current_.drawing(which).copies[static_cast<std::size_t>(detail)].picture) return *made;

    Copy& copy = order(current_, which, detail, Urgency::needed);
    if (detail == Detail::normal) prefetch(which);
    const bool may_lack = loader_.is_hidden() || detail != Detail::normal;
    if (may_lack && !loader_.has(copy.job)) return loader_.is_hidden() ? lacking_picture : picture(which);
    const Raster& raster = copy.job.get();
    copy.picture = Picture{atlas_.add(raster.image), raster.extent};
    copy.job = {};
    return *copy.picture;
}

void ArtSet::prefetch(ArtFrame which) {
    if (!loader_.is_background()) return;
    for (which.frame = 0; which.frame < art_info(which.art).frames; ++which.frame)
        order(current_, wrapped_round(which), Detail::normal, Urgency::spare);
}

ArtSet::Copy& ArtSet::order(Edition& edition, ArtFrame which, Detail detail, Urgency urgency) {
    Drawing& drawing = edition.drawing(which);
    Copy& copy = drawing.copies[static_cast<std::size_t>(detail)];
    if (copy.picture || (copy.job && copy.urgency <= urgency)) return copy;
    drawing.name = which;
    if (!copy.job) {
        copy.job = Job<Raster>::of([source = source_, which, scale = scale_of(detail, edition.scale),
                                    grain = edition.grains[static_cast<std::size_t>(detail)]] {
            return rasterise(source, which, scale, grain.get());
        });
    }
    copy.urgency = urgency;
    loader_.start(copy.job, urgency);
    return copy;
}

ArtSet::Raster ArtSet::rasterise(const ArtSource& source, ArtFrame which, float scale, const PaperGrain& grain) {
    const Svg drawing = drawing_of(source, which);
    Image image = drawing.rasterise_scaled({scale, scale});
    grain.press_into(image, file_number(which) * 17);
    Boxf view_box = drawing.view_box();
    if (has_pale_edge(which.art)) add_pale_edge(image, view_box);

    // An empty texel is kept all round, for the edge to fade into when the picture is turned.
    const Boxi kept = image.painted_bounds().grown(1, 1).clipped_to(image.bounds());
    const Vec2f texel{view_box.width() / image.size().x, view_box.height() / image.size().y};
    const Boxf extent{kept.left * texel.x, kept.top * texel.y, kept.right * texel.x, kept.bottom * texel.y};
    return {image.cropped(kept), extent.moved(view_box.corner())};
}

}  // namespace inkhop
