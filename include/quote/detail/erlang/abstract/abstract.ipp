#pragma once

#include "quote/core/walk.hpp"
#include "quote/detail/erlang/abstract/external_reader.hpp"
#include "quote/detail/erlang/abstract/read_form.hpp"
#include "quote/detail/erlang/abstract/write_chain.hpp"
#include "quote/detail/erlang/abstract/write_data.hpp"
#include "quote/detail/erlang/abstract/write_expr.hpp"
#include "quote/detail/erlang/abstract/write_form.hpp"
#include "quote/detail/erlang/abstract/write_type.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"
#include "quote/detail/erlang/print/encoding.hpp"
#include "quote/detail/syntax/input.hpp"
#include "quote/erlang/abstract.hpp"
#include "quote/erlang/parse.hpp"

namespace quote::erlang {
namespace detail {

inline Piece file_piece(const ModuleEntry& entry) {
    const Piece place = entry.type == ModuleEntry::Type::renaming
                            ? annotation_piece("generated", atom_piece("true"), entry.line)
                            : integer_piece(entry.line);
    return tuple_piece(atom_piece("attribute"), place, atom_piece("file"),
                       tuple_piece(string_piece(entry.file), integer_piece(entry.file_line)));
}

/// `erl_parse:format_error` takes any text.
inline Piece error_piece(const ModuleEntry& entry) {
    const Piece cause = entry.form ? tuple_piece(atom_piece("error"), Piece{entry.form})
                                   : string_piece(as_unicode(entry.fault->message()));
    return tuple_piece(atom_piece("error"),
                       tuple_piece(integer_piece(entry.line),
                                   atom_piece(entry.form ? "epp" : "erl_parse"), cause));
}

inline Ref with_maybe_feature(const Ref& forms) {
    bool uses_maybe = false;
    visit(forms, [&](const Ref& node) {
        uses_maybe = uses_maybe || is_any<Maybe>(node);
        return !uses_maybe;
    });
    std::vector<Ref> all;
    for (const Ref& form : forms.elements()) {
        all.push_back(form);
        if (!uses_maybe || attribute_name(form) != "module") continue;
        const Ref arguments = run_of(make_atom("maybe_expr"), make_atom("enable"));
        all.push_back(make({}, Attribute{.name = "feature", .arguments = trust(arguments)}));
    }
    return Ref::of_runs(all);
}

/// The commonest leaves need no layout.
inline std::string leaf_text(const Ref& term) {
    if (const auto* atom = node_cast<Atom>(term)) return atom_literal(atom->name.chars());
    if (const auto* integer = node_cast<Integer>(term)) return std::string(integer->digits.chars());
    if (const auto* string = node_cast<String>(term)) return string_literal(string->value.chars());
    return to_string(with_comments(term, {}), {.width = std::size_t{1} << 40});
}

/// Takes no recursion, since each element of a list in the abstract format is one level deeper.
inline void append_term(std::string& out, const Ref& whole) {
    struct Open {
        const Ref* term;
        std::size_t next;
    };
    std::vector<Open> open;
    const auto start = [&](const Ref& term) {
        if (!is_any<Tuple, ListExpr>(term)) {
            out += leaf_text(term);
            return;
        }
        out += is_any<Tuple>(term) ? '{' : '[';
        open.push_back({&term, 0});
    };
    for (start(whole); !open.empty();) {
        const Ref& term = *open.back().term;
        const std::size_t index = open.back().next++;
        const auto elements = term_elements(term);
        if (index < elements.size()) {
            if (index > 0) out += ',';
            start(elements[index]);
        } else if (index == elements.size() && is_any<ListExpr>(term) &&
                   fields_of<ListExpr>(term).tail) {
            out += '|';
            start(fields_of<ListExpr>(term).tail);
        } else {
            out += is_any<Tuple>(term) ? '}' : ']';
            open.pop_back();
        }
    }
}

} // namespace detail

QUOTE_API Expr to_abstract(const Form& forms, Version version) {
    language();
    detail::AbstractWriter writer(version, 0);
    std::vector<detail::Piece> terms;
    for (const Ref& node : forms) {
        if (node.kind() != kinds::comment) terms.push_back(writer.write<Sort::form>(node));
    }
    return detail::unchecked<Expr>(detail::container_piece<ListExpr>(terms).term);
}

QUOTE_API Expr to_abstract(const Expr& expression, Version version) {
    return detail::unchecked<Expr>(detail::AbstractWriter(version, 0).write(expression).term);
}

QUOTE_API Expr to_abstract(const Type& type_expression, Version version) {
    return detail::unchecked<Expr>(detail::AbstractWriter(version, 0).write(type_expression).term);
}

QUOTE_API Optional<Expr> to_abstract(const ModuleEntry& entry, Version version) {
    using enum ModuleEntry::Type;
    detail::Piece piece;
    switch (entry.type) {
        case form:
            piece = detail::AbstractWriter(version, entry.line_shift).write<Sort::form>(entry.form);
            break;
        case file:
        case renaming: piece = detail::file_piece(entry); break;
        case error: piece = detail::error_piece(entry); break;
        case end: piece = detail::node_piece("eof", {entry.line}); break;
        case warning: break;
    }
    return detail::unchecked<Expr>(std::move(piece.term));
}

QUOTE_API Form from_abstract(const Exprs& terms, Version version) {
    std::vector<Ref> forms;
    for (const Expr& term : terms) {
        forms.push_back(term.is<ListExpr>() ? detail::read_each(term, detail::abstract::form).ref
                                            : detail::abstract::form(term).ref);
    }
    Ref all = Ref::of_runs(forms);
    return detail::unchecked<Form>(version.otp < 27 ? detail::with_maybe_feature(all)
                                                    : std::move(all));
}

QUOTE_API void print_terms(const Exprs& terms, Sink sink) {
    detail::EncodingGuard guarded(sink);
    std::string line;
    for (const Expr& term : terms) {
        line.clear();
        detail::append_term(line, term);
        guarded(line += ".\n");
    }
    guarded.release();
}

QUOTE_API std::string to_external(const Expr& term) {
    detail::ExternalWriter writer;
    writer.bytes = static_cast<char>(detail::External::version);
    writer.write(term);
    return std::move(writer.bytes);
}

QUOTE_API std::string to_external_list(FunctionRef<void(TermSink)> produce) {
    detail::ExternalWriter writer;
    std::size_t size = 0;
    produce([&](const Expr& term) {
        writer.write(term);
        ++size;
    });
    writer.enclose_in_list(size);
    writer.bytes.insert(0, 1, static_cast<char>(detail::External::version));
    return std::move(writer.bytes);
}

QUOTE_API Exprs parse_terms(const Source& source) {
    language();
    if (source.text().starts_with(static_cast<char>(detail::External::version))) {
        return detail::unchecked<Exprs>(detail::ExternalReader(source).read());
    }
    const Source text = decoded(source);
    detail::Lexer lexer(Location(text), {});
    lexer.reserve_maybe(false);
    detail::kit::Input parser(text, {{detail::Token{}}, {}});
    parser.dialect = Version().otp;
    std::vector<Ref> terms;
    for (detail::Tokens tokens; lexer.read_form(tokens);) {
        tokens = parser.reset(text, std::move(tokens));
        terms.push_back(detail::parse_one_term(parser));
    }
    return detail::unchecked<Exprs>(Ref::of_runs(terms));
}

} // namespace quote::erlang
