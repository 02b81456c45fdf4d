#include "script/resolve/resolver.hpp"

#include "quote/core/text.hpp"
#include "script/program/numbers.hpp"

namespace quote::script {

Source with_plain_line_ends(const Source& source) {
    const std::string_view text = source.text();
    if (text.find("\r\n") == std::string_view::npos) return source;
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 2) != "\r\n") plain += text[at];
    }
    return {std::string(source.name()), std::move(plain)};
}

const Unit& Resolver::resolve_script(const Source& source) {
    Module& outside = frames.new_module();
    outside.open(library.standard());
    Module& members = frames.new_module(outside.scope());
    Unit& file = resolution.storage.units.emplace_back(Unit{"", with_plain_line_ends(source)});
    file.meaning.module = &members;
    resolve_unit(file, members);
    return file;
}

void Resolver::resolve_unit(Unit& file, Module& members) {
    file.items = parse_script("str_item", Location(file.source));
    const auto reading = frames.read(file, file.choices);
    const auto frame = frames.enter(members);
    resolve_items(*this, file.items);
}

void check_literal(const Frames& frames, const ml::Integer& literal) {
    const std::string_view suffix = literal.suffix.chars();
    if (std::string_view("lLn").find(suffix) == std::string_view::npos) {
        frames.refuse(formatted("a script cannot run a number with the suffix {}", suffix));
    }
    if (!integer_of(literal)) frames.refuse("this number is too large for its type");
}

void check_literal(const Frames& frames, const ml::Float& literal) {
    if (literal.suffix || !parse_float(literal.digits.chars())) {
        frames.refuse("a script cannot run this number");
    }
}

ReadQuotation& read_quotation(Resolver& resolver, const Ref& node) {
    const Location place = node.location();
    Quotation quotation(scan_quotation(place.source, place.begin), resolver.frames.in_library());
    return resolver.resolution.quotations.set(node, {std::move(quotation)});
}

} // namespace quote::script
