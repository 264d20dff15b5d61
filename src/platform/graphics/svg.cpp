#include "inkhop/platform/graphics/svg.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cmath>
#include <stdexcept>

#include "inkhop/core/path.hpp"
#include "sdl.hpp"

static_assert(SDL_IMAGE_VERSION_ATLEAST(2, 6, 0), "Inkhop needs SDL2_image 2.6 or later");

namespace inkhop {
namespace {

constexpr int max_svg_side = 16384;
constexpr std::string_view xml_spaces = " \t\r\n";

/// The value of an attribute of `tag`, or an empty string.
std::string attribute(std::string_view tag, std::string_view name) {
    for (auto at = tag.find(name); at != std::string_view::npos; at = tag.find(name, at + 1)) {
        const auto quote = tag.find_first_not_of(" \t\r\n=", at + name.size());
        if (quote == std::string_view::npos || xml_spaces.find(tag[at - 1]) == std::string_view::npos) continue;
        if (tag[quote] != '"' && tag[quote] != '\'') continue;
        return std::string(tag.substr(quote + 1, tag.find(tag[quote], quote + 1) - quote - 1));
    }
    return {};
}

Boxf parse_view_box(const std::string& view_box) {
    std::array<float, 4> numbers{};
    const char* next = view_box.c_str();
    for (float& number : numbers) {
        char* end = nullptr;
        number = static_cast<float>(SDL_strtod(next, &end));
        next = *end == ',' ? end + 1 : end;
    }
    return Boxf::at({numbers[0], numbers[1]}, {numbers[2], numbers[3]});
}

/// Zero unless the length is in pixels.
float pixel_length(const std::string& length) {
    char* unit = nullptr;
    const double value = SDL_strtod(length.c_str(), &unit);
    return *unit == '\0' || std::string_view(unit) == "px" ? static_cast<float>(value) : 0;
}

bool has_area(Vec2f size) {
    return size.x > 0 && size.y > 0 && std::isfinite(size.x * size.y);
}

void check_svg_file(const std::filesystem::path& path) {
    constexpr std::string_view shortest = "<svg></svg>";
    std::error_code not_a_file;
    const std::uintmax_t bytes = std::filesystem::file_size(path, not_a_file);
    if (not_a_file) throw std::runtime_error(path_to_utf8(path) + ": this picture is missing");
    if (bytes < shortest.size()) throw std::runtime_error(path_to_utf8(path) + ": not an SVG picture, or cut short");
}

}  // namespace

Svg Svg::load(const std::filesystem::path& path) {
    check_svg_file(path);
    std::string name = path_to_utf8(path);
    std::size_t length = 0;
    const SdlString text(static_cast<char*>(SDL_LoadFile(name.c_str(), &length)), SDL_free);
    if (!text) throw_sdl_error("cannot read " + name);
    return {std::string(text.get(), length), std::move(name)};
}

Svg::Svg(std::string text, std::string name) : text_(std::move(text)), name_(std::move(name)) {
    const std::size_t root = text_.find("<svg");
    root_end_ = text_.find('>', root);
    if (root_end_ == std::string::npos || text_.find("</svg", root_end_) == std::string::npos) {
        throw std::runtime_error(name_ + ": not an SVG picture, or cut short");
    }
    const std::string tag = text_.substr(root, root_end_ - root);
    const std::string view_box = attribute(tag, "viewBox");
    size_ = {pixel_length(attribute(tag, "width")), pixel_length(attribute(tag, "height"))};
    if (!has_area(size_)) size_ = parse_view_box(view_box).size();
    if (!has_area(size_)) throw std::runtime_error(name_ + ": the picture needs a viewBox, or a width and a height");
    view_box_ = view_box.empty() ? Boxf::at({}, size_) : parse_view_box(view_box);
    if (view_box.empty()) text_.insert(root_end_, fmt::format(R"( viewBox="0 0 {} {}")", size_.x, size_.y));
    root_end_ = text_.find('>', root);
}

Svg Svg::recoloured(FunctionRef<Colour(Colour)> replacement) const {
    constexpr std::size_t length = 7;
    Svg copy = *this;
    std::string& text = copy.text_;
    for (auto at = text.find('#', root_end_); at != std::string::npos && at + length < text.size();
         at = text.find('#', at + 1)) {
        std::uint32_t hex = 0;
        const char* end = std::from_chars(&text[at + 1], &text[at + length + 1], hex, 16).ptr;
        if (end != &text[at + length] || text[at - 1] == '(') continue;  // url(#facade) is a name
        const Colour colour = replacement(Colour::rgb(hex));
        text.replace(at, length,
                     colour.a == 0 ? "none" : fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b));
    }
    return copy;
}

Image Svg::rasterise(Vec2i pixels) const {
    if (std::min(pixels.x, pixels.y) < 1 || std::max(pixels.x, pixels.y) > max_svg_side) {
        throw std::runtime_error(fmt::format("{}: cannot be drawn at {}x{} pixels", name_, pixels.x, pixels.y));
    }
    // SDL_image's own scaling keeps the shape. Its parser lets a later attribute win, so the size is set that way.
    std::string sized = text_;
    sized.insert(root_end_, fmt::format(R"( width="{}" height="{}" preserveAspectRatio="none")", pixels.x, pixels.y));
    SDL_RWops* source = SDL_RWFromConstMem(sized.data(), static_cast<int>(sized.size()));
    if (source == nullptr) throw_sdl_error(name_);
    SDL_Surface* drawn = IMG_LoadSVG_RW(source);
    SDL_RWclose(source);
    return to_image(*own(drawn, name_));
}

Image Svg::rasterise_scaled(Vec2f scale) const {
    const auto side = [](float length) { return std::max(1, static_cast<int>(std::lround(length))); };
    return rasterise({side(size_.x * scale.x), side(size_.y * scale.y)});
}

}  // namespace inkhop
