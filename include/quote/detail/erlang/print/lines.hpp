// Making erlc report the lines of the source.
#pragma once

#include "quote/detail/erlang/lexer/escapes.hpp"
#include "quote/detail/erlang/lexer/numbers.hpp"
#include "quote/detail/erlang/print/printer.hpp"

namespace quote::erlang::detail::printing {

/// `-file` numbers its own line, so it names the one before.
inline std::string file_attribute(std::string_view file, std::size_t line) {
    return formatted("-file({}, {}).", string_literal(as_unicode(file)), line > 0 ? line - 1 : 0);
}

/// Starts a form on the line where it was written.
inline void Printer::direct(const Ref& form) {
    // A function that was put together from clauses is where they are.
    const auto* function = node_cast<Function>(form);
    window_ = function != nullptr ? function->clauses.front().span() : form.span();
    follows_lines_ = window_.source != nullptr && form.span().source != nullptr;
    if (!follows_lines_) return;
    const Source source(window_.source);
    const auto renaming =
        std::find_if(renamings_.rbegin(), renamings_.rend(),
                     [&](const Renaming& it) { return it.source == source.data(); });
    const bool is_renamed = renaming != renamings_.rend();
    shift_ = is_renamed ? renaming->shift : 0;
    line_ = static_cast<std::int64_t>(source.line(window_.begin));
    out_.direct(is_renamed ? renaming->name : source,
                static_cast<std::size_t>(std::max<std::int64_t>(line_ + shift_, 1)),
                file_attribute);
    if (form.span().source == window_.source && form.span().begin <= window_.begin &&
        window_.begin < form.span().end) {
        window_ = form.span();
    }
}

/// What a plain `-file` attribute says.
inline std::pair<std::string, std::int64_t> file_and_line_of(const Ref& form) {
    const Exprs& arguments = fields_of<Attribute>(form).arguments;
    const std::int64_t line = small_integer(fields_of<Integer>(arguments[1]).digits.chars());
    return {std::string(fields_of<String>(arguments[0]).value.chars()),
            std::min<std::int64_t>(line, Source::max_size)};
}

/// The source's own `-file`, as yecc writes them, holds for the forms after it.
inline void Printer::follow_file_attribute(const Ref& form) {
    const auto [name, line] = file_and_line_of(form);
    renamings_.push_back({form.span().source, Source(name, ""),
                          line - static_cast<std::int64_t>(form.location().line())});
}

inline void Printer::advance(const Span& span) {
    if (span.source != window_.source || span.begin < window_.begin || span.begin > window_.end) {
        return;
    }
    const Source source(span.source);
    const auto line = static_cast<std::int64_t>(source.line(span.begin));
    if (line <= line_ || line + shift_ < 1) return;
    line_ = line;
    const std::size_t margin = source.line_text(span.begin).find_first_not_of(" \t");
    out_.advance_to(static_cast<std::size_t>(line + shift_),
                    static_cast<int>(std::min<std::size_t>(margin, 60)));
}

/// A node that starts with its first child, or has no line in the abstract format, moves nothing.
inline void Printer::advance_to_node(const Ref& node, Place place) {
    const bool has_no_line =
        is_any<Function, AllOf, AnyOf, TypedSegment, BitType, QualifiedName, AnyRecord, Generator,
               MapGenerator, Zip, BoundedFunType, Guarded, Clauses, MacroClause>(node);
    if (!has_no_line && place.role != Role::only_clause) advance(node.span());
}

/// `at` is a field of the current node.
inline void Printer::advance_to_operator(const Hint& at) {
    if (!follows_lines_ || !at) return;
    const Span span = here_.node->span();
    if (span.begin <= at.number() && at.number() <= span.end) {
        advance({span.source, at.number(), span.end});
    }
}

} // namespace quote::erlang::detail::printing
