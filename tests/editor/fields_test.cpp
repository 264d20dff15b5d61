#include "inkhop/editor/model/fields.hpp"

#include "fixtures.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

Field field_labelled(const EditSession& session, std::string_view label) {
    for (const Field& field : fields_of(session.parsed())) {
        if (field.label == label) return field;
    }
    throw std::runtime_error("no field is labelled " + std::string(label));
}

}  // namespace

TEST_CASE("every key of the header has a field") {
    const std::vector<Field> fields = fields_of(*manuscript_of("format: 1\ndialect: inkhop\nstart: 1,1\n.?X\n"));
    for (const std::string_view key : header_keys()) {
        INFO(key);
        CHECK(std::any_of(fields.begin(), fields.end(), [&](const Field& field) { return field.key == key; }));
    }
}

TEST_CASE("all that is typed into one field is one step to undo") {
    EditSession session(manuscript_of("+X\n"));
    const Field name = field_labelled(session, "Name");
    for (const char* typed : {"A", "A ", "A b"}) write_field(session, name, typed);
    session.release();
    CHECK(session.parsed().bytes() == "name: A b\n+X\n");
    session.undo();
    CHECK(session.parsed().bytes() == "+X\n");
}

TEST_CASE("the abilities are one of the choices however they are written") {
    const Field field = field_labelled(EditSession(manuscript_of("abilities: Cling, stroke\n+X\n")), "Abilities");
    CHECK(field.choices.size() == 4);
    CHECK(field.value == field.choices.back());
}

TEST_CASE("a later sign can be written on before an earlier one") {
    EditSession session(manuscript_of("+??X\n"));
    write_field(session, field_labelled(session, "Sign 2"), "Second");
    CHECK(session.parsed().blueprint().sign_texts == std::vector<std::string>{"", "Second"});
}

TEST_CASE("faults of the header are mended through their fields") {
    EditSession session(manuscript_of("thme: blue\npar: soon\nsign: Lost\n+X\n"));
    CHECK(fault_of(field_labelled(session, "Par"), session.parsed()) != nullptr);
    CHECK(fault_of(field_labelled(session, "Name"), session.parsed()) == nullptr);
    for (const auto& [label, value] : {std::pair{"Line 1", "theme: blue"}, {"Par", "9"}, {"Spare text", ""}}) {
        write_field(session, field_labelled(session, label), value);
        session.release();
    }
    CHECK(session.parsed().bytes() == "theme: blue\npar: 9\n+X\n");
}
