#include "inkhop/editor/fields.hpp"

#include "fixtures.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

Field field_labelled(const EditBench& bench, std::string_view label) {
    for (const Field& field : fields_of(bench.manuscript())) {
        if (field.label == label) return field;
    }
    throw std::runtime_error("no field is labelled " + std::string(label));
}

}  // namespace

TEST_CASE("every key of the header has a field") {
    const std::vector<Field> fields = fields_of(*manuscript_of("format: 1\ndialect: inkhop\n+?X\n"));
    for (const std::string_view key : header_keys()) {
        INFO(key);
        CHECK(std::any_of(fields.begin(), fields.end(), [&](const Field& field) { return field.key == key; }));
    }
}

TEST_CASE("all that is typed into one field is one step to undo") {
    EditBench bench(manuscript_of("+X\n"));
    const Field name = field_labelled(bench, "Name");
    for (const char* typed : {"A", "A ", "A b"}) write_field(bench, name, typed);
    bench.release();
    CHECK(bench.manuscript().bytes() == "name: A b\n+X\n");
    bench.undo();
    CHECK(bench.manuscript().bytes() == "+X\n");
}

TEST_CASE("a later sign can be written on before an earlier one") {
    EditBench bench(manuscript_of("+??X\n"));
    write_field(bench, field_labelled(bench, "Sign 2"), "Second");
    CHECK(bench.manuscript().blueprint().sign_texts == std::vector<std::string>{"", "Second"});
}

TEST_CASE("faults of the header are mended through their fields") {
    EditBench bench(manuscript_of("thme: blue\npar: soon\nsign: Lost\n+X\n"));
    CHECK(fault_of(field_labelled(bench, "Par"), bench.manuscript()) != nullptr);
    CHECK(fault_of(field_labelled(bench, "Name"), bench.manuscript()) == nullptr);
    for (const auto& [label, value] : {std::pair{"Line 1", "theme: blue"}, {"Par", "9"}, {"Spare text", ""}}) {
        write_field(bench, field_labelled(bench, label), value);
        bench.release();
    }
    CHECK(bench.manuscript().bytes() == "theme: blue\npar: 9\n+X\n");
}
