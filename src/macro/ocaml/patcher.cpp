#include "macro/ocaml/patcher.hpp"

#include <algorithm>

#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"
#include "quote/detail/ocaml/print/lines.hpp"
#include "quote/ocaml/ast.hpp"

namespace quote::macro {
namespace {

/// An item with its comments. One after its end may go with a part of it, such as a constructor.
Span extent_of(const Ref& item) {
    Span extent = item.span();
    visit(item, [&](const Ref& node) {
        for (const Ref& comment : node.comments()) {
            // One that the parser moved within the item has no place.
            if (comment.span().source != extent.source) continue;
            extent.begin = std::min(extent.begin, comment.span().begin);
            extent.end = std::max(extent.end, comment.span().end);
        }
        return true;
    });
    return extent;
}

} // namespace

Patcher::Patcher(const Source& source, Sink sink, const ocaml::PrintOptions& options)
    : source_(source), lines_(source), sink_(sink), options_(options), done_(source.start()) {
    options_.reformat = true;
}

void Patcher::replace(const Ref& item, const Ref& replacement) {
    const Span extent = extent_of(item);
    copy_up_to(extent.begin);
    // The blank line keeps a doc comment at the start from joining the item before.
    sink_(replacement && is_any<ocaml::Eval>(replacement.elements()[0]) ? ";;\n\n" : "\n");
    ocaml::print(lines_.apply(replacement), sink_, options_);
    // A comment after the item may have stood beyond its `;;`.
    if (Location(source_, item.span().end, extent.end).text().find(";;") != std::string::npos) {
        sink_(";;\n");
    }
    done_ = extent.end;
}

void Patcher::finish() { copy_up_to(source_.text().size()); }

void Patcher::copy_up_to(std::size_t end) {
    const std::string_view all = source_.text();
    const std::size_t begin = all.find_first_not_of(" \t\r\n", done_);
    if (begin >= end) return;
    // A bound on the margin keeps the output linear when a long line holds many items.
    constexpr std::size_t widest_margin = 500;
    const auto line_start = static_cast<std::size_t>(source_.line_text(begin).data() - all.data());
    const Location place = lines_.locate({source_, begin, end});
    sink_(formatted("{}\n{}", ocaml::detail::line_directive(place.file(), place.line()),
                    std::string(std::min(begin - line_start, widest_margin), ' ')));
    sink_(trim(all.substr(begin, end - begin)));
    sink_("\n");
}

} // namespace quote::macro
