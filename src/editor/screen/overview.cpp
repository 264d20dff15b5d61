#include "inkhop/editor/screen/overview.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "inkhop/editor/model/patch.hpp"

namespace inkhop {
namespace {

constexpr float least_dot_units = 2;

enum class Dot : std::uint8_t { air, ground, way, treasure, danger, end };

/// What a cell counts for against the others in its dot. A start or an exit must never be lost.
constexpr std::array dot_weights{1, 2, 3, 3, 4, 100'000};

Dot dot_of(const TileInfo& info) {
    if (info.tile == Tile::start || info.tile == Tile::exit) return Dot::end;
    if (info.has(Trait::kills)) return Dot::danger;
    if (info.has(Trait::collected)) return Dot::treasure;
    if (info.tile == Tile::empty || info.tile == Tile::scenery || info.tile == Tile::stop) return Dot::air;
    return info.role == Role::terrain && info.collision == Collision::solid ? Dot::ground : Dot::way;
}

Dot dot_for(const TileMap& map, const CellRange& cells) {
    std::array<int, dot_weights.size()> votes{};
    for (const Cell cell : cells) {
        const auto dot = static_cast<std::size_t>(dot_of(map.info(cell)));
        votes[dot] = std::min(votes[dot] + dot_weights[dot], dot_weights.back());
    }
    // A floor one cell thick is enough to outweigh the air.
    votes.front() /= size_of(cells).y;
    return static_cast<Dot>(std::max_element(votes.begin(), votes.end()) - votes.begin());
}

}  // namespace

int Overview::step_for(float tile_size) {
    return static_cast<int>(std::ceil(least_dot_units / tile_size));
}

Overview::Overview(const Blueprint& blueprint, const CellRange& cells, int step) : cells_(cells), step_(step) {
    const std::array shades{colours::paper,  lerp(colours::crayon(blueprint.theme), colours::ink, 0.3F),
                            colours::pencil, colours::yellow,
                            colours::red,    colours::hero};
    for (int y = cells.first.y; y <= cells.last.y; y += step) {
        Dot last = Dot::air;
        for (int x = cells.first.x; x <= cells.last.x; x += step) {
            const CellRange block = CellRange{{x, y}, {x + step - 1, y + step - 1}}.clipped_to(cells);
            const Dot dot = dot_for(blueprint.map, block);
            if (dot != Dot::air && dot == last) runs_.back().cells.last = block.last;
            if (dot != Dot::air && dot != last) runs_.push_back({block, shades[static_cast<std::size_t>(dot)]});
            last = dot;
        }
    }
}

void Overview::draw(Canvas& canvas, const Boxf& box) const {
    const Vec2f size = size_of(cells_).as<float>();
    const auto corner_of = [&](Cell cell) {
        const Vec2f offset = Vec2i{cell.x - cells_.first.x, cell.y - cells_.first.y}.as<float>();
        return box.corner() + Vec2f{offset.x * box.width() / size.x, offset.y * box.height() / size.y};
    };
    canvas.fill(box, colours::paper);
    for (const Run& run : runs_) {
        const Vec2f first = corner_of(run.cells.first);
        canvas.fill(Boxf::at(first, corner_of(run.cells.last.shifted(1, 1)) - first), run.colour);
    }
}

}  // namespace inkhop
