#include "macro/ocaml/line_map.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "macro/pass.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::macro {
namespace {

struct LineDirective {
    std::size_t line;
    std::string_view file;
    /// The offset of the line after it.
    std::size_t end;
};

/// Reads `# 12 "file"`, from the start of a line.
std::optional<LineDirective> directive_at(std::string_view text, std::size_t at) {
    const std::size_t end = text.find('\n', at);
    if (end == std::string_view::npos) return std::nullopt;
    std::string_view rest = trim(text.substr(at + 1, end - at - 1));
    std::size_t line = 0;
    const auto [after, fault] = std::from_chars(rest.data(), rest.data() + rest.size(), line);
    rest = trim(rest.substr(static_cast<std::size_t>(after - rest.data())));
    const std::size_t close = rest.find('"', 1);
    if (fault != std::errc() || !rest.starts_with('"') || close == std::string_view::npos) {
        return std::nullopt;
    }
    return LineDirective{line, rest.substr(1, close - 1), end + 1};
}

std::vector<LineDirective> directives_in(const Source& source) {
    const std::string_view text = source.text();
    std::vector<LineDirective> found;
    if (byte_at(text, source.start()) != '#' && text.find("\n#") == std::string_view::npos) {
        return found;
    }
    for (std::size_t at = source.start(); at < text.size();) {
        const bool may_be_one = text[at] == '#' && (at == source.start() || text[at - 1] == '\n');
        const auto directive = may_be_one ? directive_at(text, at) : std::nullopt;
        if (directive) found.push_back(*directive);
        at = directive ? directive->end : ocaml::lexical::step(text, at).end;
    }
    return found;
}

class Relocator : public Pass {
public:
    explicit Relocator(const LineMap& lines) : lines_(lines) {}

    Step enter(Ref& node, FieldInfo /*field*/) override {
        node = with_span(node, lines_.locate(node.location()));
        return Step::descend;
    }

private:
    const LineMap& lines_;
};

} // namespace

LineMap::LineMap(const Source& source) {
    const std::vector<LineDirective> directives = directives_in(source);
    for (std::size_t i = 0; i < directives.size(); ++i) {
        const auto& [line, file, begin] = directives[i];
        const bool is_last = i + 1 == directives.size();
        const std::size_t end = is_last ? source.text().size() : directives[i + 1].end;
        std::string text(source.text().substr(begin, end - begin));
        stretches_.push_back({begin, Source(std::string(file), std::move(text), line)});
    }
}

Location LineMap::locate(const Location& place) const {
    const auto next = std::ranges::upper_bound(stretches_, place.begin, {}, &Stretch::offset);
    if (next == stretches_.begin()) return place;
    const Stretch& stretch = *std::prev(next);
    const std::size_t offset = place.begin - stretch.offset;
    return {stretch.text, offset, offset};
}

Ref LineMap::apply(const Ref& items) const {
    if (stretches_.empty()) return items;
    Relocator relocator(*this);
    return run_pass(items, ocaml::StrItem::field, relocator);
}

} // namespace quote::macro
