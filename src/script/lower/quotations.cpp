// Quotations, as expressions and as patterns. Each becomes a call of a native that holds its
// template.
#include <algorithm>

#include "quote/ocaml/parse.hpp"
#include "script/lower/lowering.hpp"
#include "script/trees/languages.hpp"

namespace quote::script {

/// In OCaml 4 `effect` is still a name, and `b.[i] <- c` sets a byte.
Ref Lowering::parse(std::string_view tag, const Location& text) {
    return ml::parse(tag, text, {{4, 14}, quotation_end});
}

Quotation& Lowering::read_quotation(const Ref& node) {
    const Location place = node.location();
    return quotations_.emplace_back(scan_quotation(place.source, place.begin), in_library());
}

const Term* Lowering::call_quotation(Quotation& quotation, Function::Native native,
                                     Terms arguments) {
    Function& function = machine_.new_function();
    function.native = native;
    function.data = &quotation;
    return arena_.term(term::CallNative{&function, std::move(arguments)});
}

const Term* Lowering::build_quotation(const Ref& node) {
    Quotation& quotation = read_quotation(node);
    const Template& pattern = quotation.pattern();
    Terms arguments;
    if (quotation.is_placed()) arguments.push_back(expression(parse("expr", quotation.label())));
    for (std::size_t slot = 0; slot < pattern.holes().size(); ++slot) {
        const Ref written = parse("expr", quotation.hole_text(slot));
        const Term* value = expression(written);
        if (quote::value_of(pattern.holes()[slot].tag) == HoleValue::term) {
            const auto place = at(written);
            value = call_library(module_of(pattern.language()), "term", {value});
        }
        arguments.push_back(value);
    }
    // Arguments are computed from the last to the first, and holes in the order they are written.
    std::ranges::reverse(arguments);
    return call_quotation(quotation, Quotation::build, std::move(arguments));
}

const Pattern* Lowering::match_quotation(const Ref& node, Captures& captures) {
    Quotation& quotation = read_quotation(node);
    quotation.pattern().require_matchable();
    Patterns parts;
    if (quotation.is_placed()) parts.push_back(pattern(parse("patt", quotation.label()), captures));
    for (const std::size_t slot : quotation.bound_slots()) {
        parts.push_back(pattern(parse("patt", quotation.hole_text(slot)), captures));
    }
    const auto take_apart = [&](const Term* subject) {
        return call_quotation(quotation, Quotation::match, {subject});
    };
    return through(take_apart, arena_.pattern(pattern::Block{Key::Array, std::move(parts)}));
}

} // namespace quote::script
