#include <map>
#include <set>
#include <sstream>

#include "project/manual.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace inkhop::test {
namespace {

/// From the manual's table: each module may include these, and whatever they may.
const std::map<std::string, std::vector<std::string>> module_uses = [] {
    std::map<std::string, std::vector<std::string>> uses = {{"main.cpp", {"cli"}}};
    for (const Row& row : rows_under(page("architecture.md"), "| Module | Holds |")) {
        uses[all_between(row.at(0), "`", "`").at(0)] = all_between(row.size() > 2 ? row[2] : "", "`", "`");
    }
    return uses;
}();

bool may_use(const std::string& user, const std::string& used) {
    const std::vector<std::string>& direct = module_uses.at(user);
    return user == used ||
           std::any_of(direct.begin(), direct.end(), [&](const std::string& next) { return may_use(next, used); });
}

struct Include {
    std::filesystem::path file;  ///< from the top of the project
    std::string module;          ///< that the file is in
    std::string header;
};

void add_includes(const std::filesystem::path& root, const std::filesystem::path& file, std::vector<Include>& found) {
    std::istringstream lines(slurp(file));
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("#include")) continue;
        const std::size_t first = line.find_first_of("<\"") + 1;
        found.push_back({file.lexically_relative(source_dir()), file.lexically_relative(root).begin()->string(),
                         line.substr(first, line.find_first_of(">\"", first) - first)});
    }
}

std::vector<Include> all_includes() {
    std::vector<Include> found;
    for (const std::filesystem::path& root : {source_dir() / "include" / "inkhop", source_dir() / "src"}) {
        for (const char* extension : {".hpp", ".cpp"}) {
            for (const std::filesystem::path& file : files_below(root, extension)) add_includes(root, file, found);
        }
    }
    return found;
}

}  // namespace

TEST_CASE("a module includes only the modules below it") {
    constexpr std::string_view ours = "inkhop/";
    std::set<std::string> users;
    for (const Include& include : all_includes()) {
        CAPTURE(include.file, include.header);
        // A path through the parent folder would reach another module unseen.
        CHECK(include.header.find("..") == std::string::npos);
        if (!include.header.starts_with(ours)) continue;
        const std::string path = include.header.substr(ours.size());
        CHECK(may_use(include.module, path.substr(0, path.find('/'))));
        users.insert(include.module);
    }
    CHECK(users.contains("sim"));
    CHECK(users.contains("main.cpp"));
}

TEST_CASE("only the sources of the platform module and main include SDL") {
    int seen = 0;
    for (const Include& include : all_includes()) {
        if (!include.header.starts_with("SDL")) continue;
        ++seen;
        CAPTURE(include.file, include.header);
        CHECK(*include.file.begin() == "src");
        CHECK((include.module == "platform" || include.module == "main.cpp"));
    }
    CHECK(seen > 0);
}

}  // namespace inkhop::test
