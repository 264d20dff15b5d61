#pragma once

#include <filesystem>
#include <string>

#include "inkhop/core/function_ref.hpp"
#include "inkhop/platform/graphics/image.hpp"

namespace inkhop {

/// A vector picture that can be turned into pixels at any size, on any thread. Faults throw, naming the picture.
class Svg {
public:
    static Svg load(const std::filesystem::path& path);
    /// The root element needs a viewBox, or a width and a height.
    Svg(std::string text, std::string name);

    /// The root's width and height, or else those of its viewBox.
    Vec2f size() const { return size_; }
    /// What the picture covers, in its own coordinates.
    Boxf view_box() const { return view_box_; }

    /// With each colour that is written as #rrggbb replaced. What becomes transparent is not painted.
    Svg recoloured(FunctionRef<Colour(Colour)> replacement) const;

    /// Stretched to fill exactly `pixels`, whatever its own shape.
    Image rasterise(Vec2i pixels) const;
    /// At size() times `scale`, rounded to whole pixels and at least one.
    Image rasterise_scaled(Vec2f scale) const;

private:
    std::string text_;
    std::string name_;
    std::size_t root_end_ = 0;  ///< where attributes can be added to the root element
    Vec2f size_;
    Boxf view_box_;
};

}  // namespace inkhop
