#include <filesystem>
#include <fstream>
#include <map>

#include "quote/core/outputs.hpp"
#include "support/catch.hpp"
#include "support/refusal.hpp"

namespace {

using Listing = std::map<std::string, std::string>;

/// A folder that holds the files a and b.
class Folder {
public:
    Folder() {
        REQUIRE(mkdtemp(path_.data()) != nullptr);
        std::ofstream(*this / "a") << "old a";
        std::ofstream(*this / "b") << "old b";
    }
    Folder(const Folder&) = delete;
    ~Folder() { std::filesystem::remove_all(path_); }

    std::string operator/(const std::string& name) const { return path_ + "/" + name; }

    Listing listing() const {
        Listing files;
        for (const auto& entry : std::filesystem::directory_iterator(path_)) {
            files[entry.path().filename()] = quote::Source::read(entry.path()).text();
        }
        return files;
    }

private:
    std::string path_ = std::filesystem::temp_directory_path() / "outputs-XXXXXX";
};

const Listing untouched{{"a", "old a"}, {"b", "old b"}};

void change_all(quote::Files& files, const Folder& folder) {
    files.write(folder / "a", "new a");
    files.rename(folder / "b", folder / "c");
    files.write(folder / "d", "new d");
}

} // namespace

TEST_CASE("a run sees its own changes, and the disk sees them at the commit") {
    const Folder folder;
    quote::Files files;
    change_all(files, folder);
    CHECK(files.list(folder / ".") == std::vector<std::string>{"a", "c", "d"});
    CHECK(quote::Source::read(files.locate(folder / "c").value()).text() == "old b");
    CHECK(!files.locate(folder / "b"));
    CHECK(quote::Source::read(folder / "a").text() == "old a");
    files.commit();
    CHECK(folder.listing() == Listing{{"a", "new a"}, {"c", "old b"}, {"d", "new d"}});
}

TEST_CASE("what was published but not committed is taken back") {
    const Folder folder;
    {
        quote::Files files;
        change_all(files, folder);
        files.publish();
        CHECK(quote::Source::read(folder / "a").text() == "new a");
        files.write(folder / "a", "newer a");
        files.publish();
    }
    CHECK(folder.listing() == untouched);
}

TEST_CASE("a commit that fails at its last file restores the others") {
    const Folder folder;
    {
        quote::Files files;
        change_all(files, folder);
        std::filesystem::remove(files.locate(folder / "d").value());
        CHECK_THAT(refusal([&] { files.commit(); }), ContainsSubstring("/d: No such file"));
    }
    CHECK(folder.listing() == untouched);
}

TEST_CASE("verifying compares where a run ends with where it began, and changes nothing") {
    const Folder folder;
    quote::Files same(quote::Files::Mode::verify);
    same.remove(folder / "a");
    same.write(folder / "a.tmp", "old a");
    same.rename(folder / "a.tmp", folder / "a");
    same.publish();
    CHECK_NOTHROW(same.commit());

    quote::Files fewer(quote::Files::Mode::verify);
    fewer.remove(folder / "b");
    CHECK_THAT(refusal([&] { fewer.commit(); }), ContainsSubstring("/b is left over"));
    CHECK(folder.listing() == untouched);
}
