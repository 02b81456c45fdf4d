// From a tree to the abstract format. The members for expressions, types and forms are in the
// write_ files.
#pragma once

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/detail/erlang/abstract/piece.hpp"
#include "quote/detail/erlang/checks/checks.hpp"

namespace quote::erlang::detail {

class AbstractWriter {
public:
    AbstractWriter(Version version, std::int64_t shift) : version_(version), shift_(shift) {}

    inline Piece expr(const Ref& node);
    inline Piece type(const Ref& node);
    /// Nothing for a `-feature`.
    inline Piece form(const Ref& node);

private:
    using Part = Piece (AbstractWriter::*)(const Ref&);

    // write_expr.hpp
    inline Piece literal(const Ref& node);
    inline Piece link(const Ref& node, const Piece& first, const Piece& second);
    inline Piece chain(const Ref& root, Part operand);
    inline Piece control(const Ref& node);
    inline Piece fun(const Ref& node);
    inline Piece clause(const Ref& node);
    inline Piece conjunction(const Ref& node);
    inline Piece guard(const Ref& node);

    // write_data.hpp
    inline Piece data(const Ref& node);
    inline Piece access(const Ref& node, const Piece& base);
    inline Piece list(const Ref& node);
    inline Piece segment(const Ref& node);
    inline Piece bit_type(const Ref& node);
    inline Piece field(const Ref& node);
    inline Piece record_name(const Ref& word);
    inline Piece qualifier(const Ref& node);

    // write_form.hpp
    inline Piece named_type(const Ref& node);
    inline Piece type_field(const Ref& node);
    inline Piece signature(const Ref& node);
    inline Piece constraint(const Ref& node);
    inline Piece declared_field(const Ref& node);
    inline Piece value(const Ref& node);
    inline Piece attribute(const Ref& node);

    [[noreturn]] static void refuse(const Ref& node) {
        throw Error(node.location(), "the abstract format has no macros or directives");
    }

    void enter(const Ref& node) const {
        if (stack_is_low()) throw Error(node.location(), too_deep);
        require_syntax(node, version_);
    }

    /// The line of `node`, or of its token at the offset `at`.
    Line line(const Ref& node, const Ref& at = {}) {
        const Span span = node.span();
        if (span.source == nullptr) return {};
        if (span.source != source_.data()) source_ = Source(span.source);
        const std::size_t offset =
            std::min<std::size_t>(at ? at.number() : span.begin, source_.text().size());
        Line found{static_cast<std::int64_t>(source_.line(offset)) + shift_};
        for (const std::string_view word : {"'maybe'", "'else'"}) {
            if (source_.text().substr(offset).starts_with(word)) found.text = word;
        }
        return found;
    }

    Piece all(const Ref& run, Part part = &AbstractWriter::expr) {
        std::vector<Piece> parts;
        parts.reserve(run.elements().size());
        for (const Ref& node : run.elements()) parts.push_back((this->*part)(node));
        return container_piece<ListExpr>(parts);
    }

    /// Just the atom.
    static Piece name(const Ref& word) {
        if (is_any<Var>(word)) return {make<Atom>(fields_of<Var>(word).name)};
        if (!word.is_text()) refuse(word);
        return {make<Atom>(word)};
    }
    /// `{atom, Line, Name}` or `{var, Line, Name}`
    static Piece name_node(const Ref& word, Line at) {
        return node_piece(is_any<Var>(word) ? "var" : "atom", at, name(word));
    }

    Version version_;
    std::int64_t shift_;
    Source source_;
};

} // namespace quote::erlang::detail
