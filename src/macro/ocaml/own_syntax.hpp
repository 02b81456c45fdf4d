// The quotations and the rules that macro scripts add to OCaml. Each use is a call of a macro.
#pragma once

#include <deque>
#include <optional>

#include "macro/script_macros.hpp"
#include "quote/ocaml/parse.hpp"
#include "script/grammar/additions.hpp"

namespace quote::macro {

class OwnSyntax {
public:
    struct Call {
        const Macro& macro;
        std::vector<Ref> arguments = {};
    };

    /// The scripts must have been loaded.
    explicit OwnSyntax(Scripts& scripts);

    bool is_empty() const { return additions_.is_empty() && !scripts_.has_quotations(); }
    ocaml::ParseOptions parse_options(ocaml::Version version);
    /// Throws for a `<:name< >>` that no script expands in this field.
    std::optional<Call> call_for(const Ref& node, FieldInfo field);

private:
    Call rule_call(const script::gram::Additions::Use& use, const Ref& node);
    Call bracketed_call(const Ref& quotation, FieldInfo field);
    const Macro* expander_for(const script::QuotationUse& use, FieldInfo field);

    Scripts& scripts_;
    script::gram::Additions additions_;
    std::string default_name_;
    std::deque<Macro> macros_;
};

} // namespace quote::macro
