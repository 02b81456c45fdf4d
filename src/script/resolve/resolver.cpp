#include "script/resolve/resolver.hpp"

namespace quote::script {

void Resolver::resolve_unit(Unit& file, Module& members) {
    file.skimmed = std::make_unique<SkimmedFile>("str_item", file.source);
    file.items = file.skimmed->items();
    const auto reading = frames.read(file, file.choices);
    const auto frame = frames.enter(members);
    resolve_items(*this, file.items);
}

ReadQuotation& read_quotation(Resolution& resolution, const Ref& node, bool in_library) {
    const Location place = node.location();
    Quotation quotation(scan_quotation(place.source, place.begin), in_library,
                        in_library ? OcamlSyntax::Ordinary : resolution.syntax);
    return resolution.quotations.set(node, {std::move(quotation)});
}

} // namespace quote::script
