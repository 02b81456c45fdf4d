// Making the compiler report the lines of the source.
#pragma once

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "quote/core/text.hpp"
#include "quote/detail/syntax/reuse/original.hpp"
#include "quote/ocaml/ast.hpp"
#include "quote/ocaml/lexical.hpp"

namespace quote::ocaml::detail {

/// The compiler takes the name as it stands, up to a quote or the end of the line.
inline std::string line_directive(std::string_view file, std::size_t line) {
    std::string shown(file);
    std::replace_if(
        shown.begin(), shown.end(), [](char c) { return c == '"' || c == '\n' || c == '\r'; }, '_');
    return formatted("# {} \"{}\"", line, shown);
}

/// What the line of `source` that starts at `at` says, if it is `# 12 "file"`.
inline std::optional<reuse::Renumbering> line_directive_at(const Source& source, std::size_t at) {
    std::string_view rest = trim(source.line_text(at).substr(1));
    std::size_t line = 0;
    const auto [after, fault] = std::from_chars(rest.data(), rest.data() + rest.size(), line);
    rest = trim(rest.substr(static_cast<std::size_t>(after - rest.data())));
    const std::size_t close = rest.find('"', 1);
    if (fault != std::errc() || !rest.starts_with('"') || close == lexical::npos)
        return std::nullopt;
    return reuse::Renumbering{source.line(at) + 1, std::string(rest.substr(1, close - 1)), line};
}

/// A source's own directives, as ocamllex and Menhir write them.
inline std::vector<reuse::Renumbering> line_directives_in(const Source& source) {
    const std::string_view text = source.text();
    std::vector<reuse::Renumbering> found;
    if (byte_at(text, source.start()) != '#' && text.find("\n#") == lexical::npos) return found;
    for (std::size_t at = source.start(); at < text.size();) {
        const bool may_be_one = text[at] == '#' && (at == source.start() || text[at - 1] == '\n');
        const auto directive = may_be_one ? line_directive_at(source, at) : std::nullopt;
        if (directive) found.push_back(*directive);
        at = directive ? text.find('\n', at) : lexical::step(text, at).end;
    }
    return found;
}

/// Where the compiler would have reported a line, after the directives of its source.
class SourceLines {
public:
    /// The file comes as a Source that has its name.
    std::pair<Source, std::size_t> reported(const Source& source, std::size_t line) {
        auto known = directives_.find(source.data());
        if (known == directives_.end()) {
            known = directives_.emplace(source.data(), line_directives_in(source)).first;
        }
        const auto next =
            std::ranges::upper_bound(known->second, line, {}, &reuse::Renumbering::from);
        if (next == known->second.begin()) return {source, line};
        const reuse::Renumbering& last = next[-1];
        const Source& file = files_.try_emplace(last.file, last.file, std::string()).first->second;
        return {file, last.line + (line - last.from)};
    }

private:
    std::map<const SourceData*, std::vector<reuse::Renumbering>> directives_;
    std::map<std::string, Source> files_;
};

/// False for the small parts of a construct, which leave directives to the nodes inside them.
inline bool has_own_line(const Ref& node, Sort sort) {
    if (is_any<InheritedRow>(node)) return sort != Sort::field;
    return !is_any<Dot, PathApply, Attribute, Labelled, LabelledParameter, LabelledType,
                   PolymorphicParameter, AbstractTypes, OperatorBinding, FieldPatt, VariantBody,
                   RecordBody, ExtensibleBody, ExternalBody, TypeConstraint, FunctorParameter,
                   WithType, WithModule, WithModuleType>(node);
}

} // namespace quote::ocaml::detail
