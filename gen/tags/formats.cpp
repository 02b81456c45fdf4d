#include <algorithm>
#include <unordered_map>

#include "gen/tags/tags.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::gen::tags {
namespace {

/// Without a bound, a long line of many names would give a file of quadratic size.
constexpr std::size_t longest_pattern = 256;

bool is_control(char c) {
    return c != '\t' && (static_cast<unsigned char>(c) < ' ' || c == '\x7f');
}

/// An Erlang atom may hold what would end a field of either format.
bool is_writable(std::string_view field) {
    return !field.empty() &&
           std::ranges::none_of(field, [](char c) { return c == '\t' || is_control(c); });
}

/// The longest start of `line`, up to `size` bytes, that an editor can search for.
std::string_view searchable_prefix(std::string_view line, std::size_t size) {
    std::size_t end = 0;
    while (end < std::min({size, line.size(), longest_pattern}) && !is_control(line[end])) {
        const unsigned width = decode_utf8(line, end).size;
        if (width == 0) break;
        end += width;
    }
    return line.substr(0, end);
}

std::string etags_entry(const Tag& tag) {
    const Source& source = tag.where.source;
    const std::string_view line = source.line_text(tag.where.begin);
    const auto line_start = static_cast<std::size_t>(line.data() - source.text().data());
    return formatted("{}{}{}{}{},{}\n", searchable_prefix(line, tag.where.end - line_start), '\x7f',
                     tag.name, '\x01', tag.where.line(),
                     line_start == source.start() ? 0 : line_start);
}

/// Gives a search where it would find the right line, since a search survives edits.
class Addresses {
public:
    explicit Addresses(const Source& source) {
        for (std::size_t at = source.start(); at < source.text().size();) {
            ++counts_[source.line_text(at)];
            at = std::min(source.text().find('\n', at), source.text().size()) + 1;
        }
    }

    std::string of(const Location& where) const {
        const std::string_view line = where.source.line_text(where.begin);
        if (searchable_prefix(line, line.size()).size() < line.size() || counts_.at(line) > 1) {
            return formatted("{}", where.line());
        }
        std::string search = "/^";
        for (const char c : line) {
            if (c == '\\' || c == '/') search += '\\';
            search += c;
        }
        return formatted("{}$/", search);
    }

private:
    std::unordered_map<std::string_view, std::size_t> counts_;
};

} // namespace

void check_path(std::string_view path) {
    if (is_writable(path)) return;
    throw Error(formatted("a tags file cannot hold the name {}", quote::quoted(path)));
}

std::string etags_section(const TaggedFile& file) {
    std::string entries;
    for (const Tag& tag : file.tags) {
        if (is_writable(tag.name)) entries += etags_entry(tag);
    }
    return formatted("\f\n{},{}\n{}", file.path, entries.size(), entries);
}

std::string ctags_rows(const TaggedFile& file) {
    if (file.tags.empty()) return {};
    const Addresses addresses(file.tags.front().where.source);
    std::string rows;
    for (const Tag& tag : file.tags) {
        if (!is_writable(tag.name)) continue;
        rows += formatted("{}\t{}\t{};\"\tkind:{}\tline:{}\n", tag.name, file.path,
                          addresses.of(tag.where), tag.kind, tag.where.line());
    }
    return rows;
}

void write_ctags(std::string_view rows, Sink sink) {
    std::vector<std::string_view> lines = {"!_TAG_FILE_FORMAT\t2\t/extended format/\n",
                                           "!_TAG_FILE_SORTED\t1\t/by bytes/\n"};
    while (!rows.empty()) {
        lines.push_back(rows.substr(0, rows.find('\n') + 1));
        rows.remove_prefix(lines.back().size());
    }
    // An operator such as `!!` sorts before the header, and a binary search must still find it.
    const auto name = [](std::string_view row) { return row.substr(0, row.find('\t')); };
    std::ranges::stable_sort(lines, {}, name);
    for (const std::string_view line : lines) sink(line);
}

} // namespace quote::gen::tags
