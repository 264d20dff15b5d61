#include <set>

#include "fixtures.hpp"
#include "inkhop/store/notebook_progress.hpp"
#include "inkhop/store/shelf.hpp"
#include "support/catch.hpp"

using namespace inkhop;
using namespace inkhop::test;

namespace {

/// Each is another level, with one big star.
void spill_different_levels(const TempDir& dir, std::initializer_list<const char*> names) {
    std::string gap;
    for (const char* name : names) {
        gap += '.';
        spill(dir / name, "+S" + gap + "X\n###" + std::string(gap.size(), '#') + '\n');
    }
}

std::vector<std::string> names_on(const std::vector<Notebook::Ptr>& notebooks) {
    std::vector<std::string> names;
    names.reserve(notebooks.size());
    for (const Notebook::Ptr& notebook : notebooks) names.push_back(notebook->info().name);
    return names;
}

}  // namespace

TEST_CASE("a notebook has its loose levels and then its chapters in the order of their numbers") {
    const TempDir dir;
    spill_different_levels(dir, {"10-exam/1-last.txt", "2-dry-desert/10-b.txt", "2-dry-desert/9-a.txt", "5-loose.txt",
                                 "art/credits.txt", ".git/x.txt"});
    spill(dir / "10-exam/notebook.ini", "name: The Exam\nneeds_stars: 2\nwhat\n");
    const Notebook notebook(dir.path(), Owner::other);
    std::vector<std::string> names;
    for (const LevelEntry& level : notebook.levels()) names.push_back(level.summary().name);
    for (const Chapter& chapter : notebook.chapters()) names.push_back(chapter.name);
    CHECK(names == std::vector<std::string>{"Loose", "A", "B", "Last", "", "Dry Desert", "The Exam"});
    CHECK(notebook.chapters().back().needs_stars == 2);
    CHECK(with_slashes(notebook.faults().at(0)).starts_with("10-exam/notebook.ini, line 3"));
    CHECK(notebook.after(notebook.levels()[2].key()) == &notebook.levels()[3]);
    CHECK(notebook.after(notebook.levels()[3].key()) == nullptr);
    CHECK(Notebook(dir / "missing", Owner::other).levels().empty());
}

TEST_CASE("a level of the game keeps its key when it is renumbered or moved to another chapter") {
    const TempDir dir;
    spill_different_levels(dir, {"crayons/1-meadow/1-hop.txt", "crayons/2-desert/1-sand.txt"});
    std::filesystem::rename(dir / "crayons/1-meadow/1-hop.txt", dir / "crayons/2-desert/7-hop.txt");
    CHECK(Shelf(dir.path(), {}).key_of(dir / "crayons/1-meadow/../2-desert/7-hop.txt").text == "campaign:hop");
}

TEST_CASE("levels of the game that have one name get different keys") {
    const TempDir dir;
    spill_different_levels(
        dir, {"crayons/1-a/1-end.txt", "crayons/2-b/1-end.txt", "crayons/2-b/2-end.txt", "story/end.txt"});
    const Shelf shelf(dir.path(), {});
    std::set<LevelKey> keys;
    for (const auto& path : files_below(dir.path(), ".txt")) keys.insert(shelf.key_of(path));
    CHECK(keys.size() == 4);
}

TEST_CASE("the story comes first on the shelf and is what a new player plays") {
    const TempDir dir;
    spill_different_levels(dir, {"game/examples/a.txt", "game/crayons/1-a/1-b.txt", "game/story/1-a/1-c.txt",
                                 "data/levels/d.txt", "data/levels/mine/e.txt", "data/notebooks/given/f.txt"});
    const Shelf shelf(dir / "game", dir / "data");
    CHECK(names_on(shelf.all()) ==
          std::vector<std::string>{"Story", "Crayons", "Examples", "My levels", "Mine", "Given"});
    CHECK(shelf.all()[3]->levels().size() == 1);
    CHECK(shelf.current({})->info().name == "Story");
    CHECK(shelf.current({.last_played = LevelKey{"campaign:b"}})->info().name == "Crayons");
}

TEST_CASE("only the game's chapters open in order and any chapter may need stars") {
    const TempDir dir;
    spill_different_levels(dir, {"1-a/1.txt", "1-a/2.txt", "2-b/1.txt"});
    spill(dir / "2-b/notebook.ini", "needs_stars: 1\n");
    const Notebook own(dir.path(), Owner::game);
    const Notebook given(dir.path(), Owner::other);
    Progress progress;
    CHECK(locks_of(own, progress) == std::vector{Lock::open, Lock::level_before, Lock::chapter_stars});
    CHECK(locks_of(given, progress) == std::vector{Lock::open, Lock::open, Lock::chapter_stars});
    progress.levels[own.levels()[0].key()].add({.big_stars = {0}, .level_hash = own.levels()[0].summary().hash});
    CHECK(locks_of(own, progress) == std::vector{Lock::open, Lock::open, Lock::level_before});
    CHECK(locks_of(given, progress) == std::vector(3, Lock::open));
    CHECK(level_to_continue(given, progress) == &given.levels()[1]);
}

TEST_CASE("progress follows a level's content to another key") {
    const Win win = win_after(20);
    const std::uint64_t hash = win.level_hash.value();
    Progress progress;
    progress.levels[{"file:/old"}].add(win);
    progress.levels[{"file:/old"}].resume = ResumePoint{*win_after(3).run};
    const LevelProgress found = progress.following({"file:/new"}, hash);
    CHECK(found.records == std::vector{*win.run});
    CHECK(found.big_stars == win.big_stars);
    CHECK(found.resume);
    CHECK(progress.following({"file:/new"}, hash + 1) == LevelProgress{});

    progress.gather({"file:/new"}, hash);
    CHECK(progress.of({"file:/new"}) == found);
    CHECK_FALSE(progress.levels[{"file:/new"}].add(win_after(30)));
    CHECK_FALSE(progress.following({"file:/new"}, hash).resume);
}

TEST_CASE("an assisted win follows its level and the stars of other random levels do not") {
    const Win assisted = win_after(20, Aid::assisted);
    Progress progress;
    progress.levels[{"file:/old"}].add(assisted);
    CHECK(progress.following({"file:/new"}, *assisted.level_hash).standing == Standing::assisted);
    progress.levels[random_level_key()].add({.stars = 50});
    progress.levels[random_level_key()].add(win_after(5));
    CHECK(progress.following({"file:/new"}, *assisted.level_hash).most_stars == assisted.stars);
    CHECK(progress.following({"file:/new"}, *assisted.level_hash).records.size() == 1);
}
