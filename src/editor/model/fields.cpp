#include "inkhop/editor/model/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "inkhop/core/input.hpp"

namespace inkhop {
namespace {

/// One field for each line with the key of `model`, and at least `least`.
void add_fields(std::vector<Field>& fields, const ParsedLevelFile& parsed, Field model, std::size_t least = 1) {
    std::vector<std::string> values = parsed.header_values(model.key);
    values.resize(std::max(values.size(), least));
    for (std::string& value : values) {
        model.value = std::move(value);
        fields.push_back(model);
        ++model.index;
    }
}

void add_faulty_lines(std::vector<Field>& fields, const ParsedLevelFile& parsed) {
    const std::vector<Diagnostic>& faults = parsed.faults().all();
    const LevelLayout& layout = parsed.layout();
    if (faults.empty()) return;
    LineReader reader(parsed.text().utf8);
    while (const std::optional<Line> line = reader.next()) {
        const auto is_here = [&](const Diagnostic& fault) { return fault.place.line == line->number; };
        // A fault beyond the value, such as a comment, cannot be mended in the key's own field.
        const auto is_entry = [&](const Entry& entry) {
            if (entry.key.line.number != line->number) return false;
            const Place end = entry.value.with(entry.value.text.substr(entry.value.text.size())).place();
            const auto is_beyond = [&](const Diagnostic& fault) { return is_here(fault) && fault.place > end; };
            return std::none_of(faults.begin(), faults.end(), is_beyond);
        };
        if (std::none_of(faults.begin(), faults.end(), is_here) || parsed.cell_at({line->number, 1}) ||
            std::any_of(layout.header.begin(), layout.header.end(), is_entry)) {
            continue;
        }
        fields.push_back({.label = fmt::format("Line {}", line->number),
                          .value = std::string(line->text),
                          .help = "A line of the file, as it is written.",
                          .index = static_cast<std::size_t>(line->number)});
    }
}

void add_sign_fields(std::vector<Field>& fields, const ParsedLevelFile& parsed) {
    const std::vector<Cell> signs = parsed.signs();
    const std::size_t first = fields.size();
    add_fields(fields, parsed, {.key = "sign"}, signs.size());
    for (Field& field : std::span(fields).subspan(first)) {
        if (field.index < signs.size()) field.sign = signs[field.index];
        field.label = field.sign ? fmt::format("Sign {}", field.index + 1) : "Spare text";
        field.help = field.sign ? "What the sign says. {jump}, {left} and the like show the player's own button."
                                : "This has no sign, and goes to the next one that you paint.";
    }
}

/// The abilities that have a bit in `set`, as a header writes them.
std::string ability_words(std::size_t set) {
    std::vector<std::string_view> names;
    for (std::size_t bit = 0; bit < ability_names.size(); ++bit) {
        if ((set >> bit & 1U) != 0) names.push_back(ability_names[bit]);
    }
    return names.empty() ? "none" : fmt::format("{}", fmt::join(names, " "));
}

void add_ability_fields(std::vector<Field>& fields, const ParsedLevelFile& parsed) {
    static const auto sets = [] {
        std::array<std::string, std::size_t{1} << ability_names.size()> all;
        for (std::size_t set = 0; set < all.size(); ++set) all[set] = ability_words(set);
        return all;
    }();
    static const std::vector<std::string_view> choices(sets.begin(), sets.end());
    const std::size_t first = fields.size();
    add_fields(fields, parsed,
               {"Abilities", "", "none", "What the hero can do besides run and jump.", choices, "abilities"});
    // However the file orders and separates them, they are one of the choices.
    const std::size_t set = parsed.blueprint().rules.abilities.bits();
    if (set != 0) fields[first].value = sets[set];
}

void add_physics_fields(std::vector<Field>& fields, const ParsedLevelFile& parsed) {
    const Rules& usual = rules_of(parsed.blueprint().rules.set);
    for (const Tunable& tunable : tunables) {
        const bool applies = !tunable.curve_only || usual.handling == Handling::curve;
        const Field field{.label = std::string(tunable.name),
                          .fallback = fmt::format("{:g}", tunable.get(usual)),
                          .help = "Overrides this value of the rule set. Leave it empty for the usual.",
                          .key = tunable.name};
        add_fields(fields, parsed, field, applies ? 1 : 0);
    }
}

}  // namespace

std::vector<Field> fields_of(const ParsedLevelFile& parsed) {
    const Blueprint& blueprint = parsed.blueprint();
    const int usual_limit = rules_of(blueprint.rules.set).time_limit_ticks / ticks_per_second;
    std::vector<Field> fields;
    const auto add = [&](const Field& model, std::size_t least = 1) { add_fields(fields, parsed, model, least); };
    add_faulty_lines(fields, parsed);
    add({"Name", "", "", "Shown in lists of levels.", {}, "name"});
    add({"Author", "", "", "Who made the level.", {}, "author"});
    add({"Theme", "", std::string(name_of(blueprint.theme)), "The landscape, the music and the colour of the ground.",
         theme_names, "theme"});
    add({"Backdrop", "", "day", "The time of day behind the level, or under the ground.", backdrop_names, "backdrop"});
    add_ability_fields(fields, parsed);
    add({"Par", "", "none", "The time to beat for a medal, in seconds.", {}, "par"});
    add({"Time limit", "", usual_limit > 0 ? std::to_string(usual_limit) : "none", "In seconds.", {}, "time"});
    add_sign_fields(fields, parsed);
    static const std::string legend_help = fmt::format(
        "Adds tiles to the palette, as in a=cannon-left(period=90). Settings: {}.", fmt::join(setting_names, ", "));
    add({"Legend", "", "", legend_help, {}, "legend"});
    add({"Rules", "", std::string(name_of(blueprint.rules.set)), "How the hero runs and jumps.", rule_set_names,
         "rules"});
    add({"Start", "", "", "The column and row of the start, from 1, as in 3,12.", {}, "start"}, 0);
    add({"Dialect", "", "", "Which characters the grid is spelled in: inkhop, monogame or xna.", {}, "dialect"}, 0);
    add({"Format", "", "", "The version of level text.", {}, "format"}, 0);
    add_physics_fields(fields, parsed);
    return fields;
}

void write_field(EditSession& session, const Field& field, std::string_view value) {
    if (field.key.empty()) return session.set_line(static_cast<int>(field.index), value);
    std::vector<std::string> values = session.document().settled()->header_values(field.key);
    values.resize(std::max(values.size(), field.index + 1));
    values[field.index] = trim(value);
    // An empty text holds the place of its sign, for the sake of those after it.
    if (values[field.index].empty() && !field.sign)
        values.erase(values.begin() + static_cast<std::ptrdiff_t>(field.index));
    while (!values.empty() && values.back().empty()) values.pop_back();
    session.set_header(field.key, values);
}

std::optional<int> line_of(const Field& field, const ParsedLevelFile& parsed) {
    if (field.key.empty()) return static_cast<int>(field.index);
    std::size_t index = 0;
    for (const Entry& entry : parsed.layout().header) {
        if (entry.name == field.key && index++ == field.index) return entry.key.line.number;
    }
    return std::nullopt;
}

const Diagnostic* fault_of(const Field& field, const ParsedLevelFile& parsed) {
    const std::optional<int> line = line_of(field, parsed);
    for (const Diagnostic& fault : parsed.faults().all()) {
        if (fault.place.line == line) return &fault;
    }
    return nullptr;
}

}  // namespace inkhop
