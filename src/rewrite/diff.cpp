#include "rewrite/diff.hpp"

#include <algorithm>
#include <filesystem>
#include <span>
#include <utility>
#include <vector>

#include "rewrite/changes.hpp"

namespace quote::rewriting {
namespace {

constexpr std::size_t context_lines = 3;

/// Each with its line feed.
std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
        lines.push_back(text.substr(0, size));
        text.remove_prefix(size);
    }
    return lines;
}

/// As git writes it: a tab ends a name that has spaces, and an odd one is quoted.
std::string header_name(char side, const std::string& path) {
    const std::string name = formatted("{}/{}", side, std::filesystem::proximate(path).native());
    std::string escaped;
    for (const char c : name) {
        const bool is_odd = static_cast<unsigned char>(c) < ' ' || c == '"' || c == '\\';
        escaped += is_odd ? formatted("\\{:03o}", static_cast<int>(c)) : std::string(1, c);
    }
    if (escaped != name) return formatted("\"{}\"", escaped);
    return name.find(' ') != std::string::npos ? name + '\t' : name;
}

/// An empty range is known by the line before it.
std::string line_range(std::size_t begin, std::size_t end) {
    return formatted("{},{}", begin == end ? begin : begin + 1, end - begin);
}

class DiffWriter {
public:
    DiffWriter(Lines before, Lines after, const Painter& paint)
        : before_(before), after_(after), paint_(paint) {}

    void heading(Colour colour, const std::string& line) { text += paint_(colour, line) + '\n'; }

    void hunk(std::span<const Change> changes) {
        const LinePair first = changes.front().begin;
        const LinePair last = changes.back().end;
        const std::size_t above = std::min(context_lines, first.before);
        const std::size_t below = std::min(context_lines, before_.size() - last.before);
        heading(Colour::cyan,
                formatted("@@ -{} +{} @@", line_range(first.before - above, last.before + below),
                          line_range(first.after - above, last.after + below)));
        std::size_t shown = first.before - above;
        for (const auto& [begin, end] : changes) {
            lines(' ', before_.first(begin.before).subspan(shown));
            lines('-', before_.first(end.before).subspan(begin.before));
            lines('+', after_.first(end.after).subspan(begin.after));
            shown = end.before;
        }
        lines(' ', before_.subspan(shown, below));
    }

    std::string text;

private:
    void lines(char mark, Lines all) {
        for (const std::string_view line : all) {
            const bool is_ended = line.ends_with('\n');
            std::string marked(1, mark);
            marked += line.substr(0, line.size() - (is_ended ? 1 : 0));
            text += mark == ' ' ? paint_.plain(marked)
                                : paint_(mark == '-' ? Colour::red : Colour::green, marked);
            text += is_ended ? "\n" : "\n\\ No newline at end of file\n";
        }
    }

    Lines before_;
    Lines after_;
    const Painter& paint_;
};

} // namespace

std::string unified_diff(const std::string& path, std::string_view before, std::string_view after,
                         const Painter& paint) {
    const std::vector<std::string_view> old_lines = lines_of(before);
    const std::vector<std::string_view> new_lines = lines_of(after);
    const std::vector<Change> changes = changed_lines(old_lines, new_lines);
    DiffWriter writer(old_lines, new_lines, paint);
    writer.heading(Colour::bold, formatted("--- {}", header_name('a', path)));
    writer.heading(Colour::bold, formatted("+++ {}", header_name('b', path)));
    const auto are_apart = [](const Change& a, const Change& b) {
        return b.begin.before - a.end.before > 2 * context_lines;
    };
    for (auto first = changes.begin(); first != changes.end();) {
        auto last = std::adjacent_find(first, changes.end(), are_apart);
        if (last != changes.end()) ++last;
        writer.hunk({first, last});
        first = last;
    }
    return std::move(writer.text);
}

} // namespace quote::rewriting
