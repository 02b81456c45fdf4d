// From a tree to the abstract format. `write` calls the `piece` for a node's struct, and those are
// in the write_ files.
#pragma once

#include <functional>

#include "quote/core/dispatch.hpp"
#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "quote/detail/erlang/abstract/piece.hpp"
#include "quote/detail/erlang/cases.hpp"
#include "quote/detail/erlang/checks/checks.hpp"

namespace quote::erlang::detail {

/// The nodes that form chains, which may be any length.
using ChainLinks = NodeList<Match, Infix, InfixType, Prefix, PrefixType, Catch, MapUpdate,
                            RecordUpdate, RecordAccess>;

template <class Node>
concept ChainLink = ChainLinks::index_of<Node>()
< ChainLinks::size;

template <class Node>
concept WithoutAbstractFormat =
    Among<Node, MacroUse, Stringify, Adjacent, Define, MacroClause, MacroForm, Verbatim, OpenForm,
          OpenField, OpenMacroName, OpenChain>;

class AbstractWriter {
public:
    AbstractWriter(Version version, std::int64_t shift) : version_(version), shift_(shift) {}
    /// Each node's annotation is the number that `numbering` gives it, and not its line.
    AbstractWriter(Version version, std::function<std::int64_t(const Ref& node)> numbering)
        : version_(version), shift_(0), numbering_(std::move(numbering)) {}

    /// Nothing for a `-feature`.
    template <Sort sort>
    Piece write(const Ref& node) {
        enter(node);
        return dispatch<sort>(node, [&](const auto& it) { return this->piece(it, node); });
    }
    template <Sort sort>
    Piece write(const Tree<sort>& tree) {
        return write<sort>(tree.ref());
    }

private:
    using Part = Piece (AbstractWriter::*)(const Ref&);

    // write_chain.hpp
    template <ChainLink Node>
    Piece piece(const Node& it, const Ref& node);
    template <Sort sort>
    Piece chain(const Ref& root);
    /// The pieces of a link's operands. With only one, both are the same.
    struct Operands {
        const Piece& left;
        const Piece& right;
    };
    inline Piece link(const Match& it, const Ref& node, Operands operands);
    template <Among<Infix, InfixType> Node>
    Piece link(const Node& it, const Ref& node, Operands operands);
    template <Among<Prefix, PrefixType> Node>
    Piece link(const Node& it, const Ref& node, Operands operands);
    inline Piece link(const Catch& it, const Ref& node, Operands operands);
    inline Piece link(const MapUpdate& it, const Ref& node, Operands operands);
    inline Piece link(const RecordUpdate& it, const Ref& node, Operands operands);
    inline Piece link(const RecordAccess& it, const Ref& node, Operands operands);

    // write_expr.hpp
    inline Piece piece(const Atom& it, const Ref& node);
    inline Piece piece(const Var& it, const Ref& node);
    inline Piece piece(const Integer& it, const Ref& node);
    inline Piece piece(const Float& it, const Ref& node);
    inline Piece piece(const Char& it, const Ref& node);
    inline Piece piece(const String& it, const Ref& node);
    inline Piece piece(const Call& it, const Ref& node);
    inline Piece piece(const Remote& it, const Ref& node);
    inline Piece piece(const Block& it, const Ref& node);
    inline Piece piece(const If& it, const Ref& node);
    inline Piece piece(const Case& it, const Ref& node);
    inline Piece piece(const Receive& it, const Ref& node);
    inline Piece piece(const Try& it, const Ref& node);
    inline Piece piece(const Maybe& it, const Ref& node);
    inline Piece piece(const MaybeMatch& it, const Ref& node);
    inline Piece piece(const Fun& it, const Ref& node);
    inline Piece piece(const LocalFun& it, const Ref& node);
    inline Piece piece(const RemoteFun& it, const Ref& node);
    inline Piece piece(const CaseClause& it, const Ref& node);
    inline Piece piece(const FunctionClause& it, const Ref& node);
    inline Piece piece(const Handler& it, const Ref& node);
    inline Piece conjunction(const Ref& node);
    inline Piece guard(const Ref& node);

    // write_data.hpp
    inline Piece piece(const Tuple& it, const Ref& node);
    inline Piece piece(const ListExpr& it, const Ref& node);
    inline Piece piece(const Binary& it, const Ref& node);
    inline Piece piece(const BitType& it, const Ref& node);
    inline Piece piece(const Map& it, const Ref& node);
    inline Piece piece(const MapField& it, const Ref& node);
    inline Piece piece(const Record& it, const Ref& node);
    inline Piece piece(const RecordIndex& it, const Ref& node);
    inline Piece piece(const RecordField& it, const Ref& node);
    inline Piece piece(const ListComprehension& it, const Ref& node);
    inline Piece piece(const BinaryComprehension& it, const Ref& node);
    inline Piece piece(const MapComprehension& it, const Ref& node);
    inline Piece piece(const Generator& it, const Ref& node);
    inline Piece piece(const MapGenerator& it, const Ref& node);
    inline Piece piece(const Zip& it, const Ref& node);
    inline Piece segment(const Ref& node);
    inline Piece record_name(const RecordName& word);

    // write_type.hpp
    inline Piece piece(const Annotated& it, const Ref& node);
    inline Piece piece(const Union& it, const Ref& node);
    inline Piece piece(const RangeType& it, const Ref& node);
    inline Piece piece(const NamedType& it, const Ref& node);
    inline Piece piece(const RemoteType& it, const Ref& node);
    inline Piece piece(const ListType& it, const Ref& node);
    inline Piece piece(const TupleType& it, const Ref& node);
    inline Piece piece(const MapType& it, const Ref& node);
    inline Piece piece(const MapTypeField& it, const Ref& node);
    inline Piece piece(const RecordType& it, const Ref& node);
    inline Piece piece(const BinaryType& it, const Ref& node);
    inline Piece piece(const AnyFunType& it, const Ref& node);
    inline Piece piece(const FunType& it, const Ref& node);
    inline Piece piece(const BoundedFunType& it, const Ref& node);
    inline Piece record_type_name(const RecordType& it, const Ref& node);
    inline Piece field_type(const Ref& node);
    inline Piece constraint(const Ref& node);

    // write_form.hpp
    inline Piece piece(const Function& it, const Ref& node);
    inline Piece piece(const Attribute& it, const Ref& node);
    inline Piece piece(const RecordDefinition& it, const Ref& node);
    inline Piece piece(const TypeDefinition& it, const Ref& node);
    inline Piece piece(const Spec& it, const Ref& node);
    inline Piece attribute(const Ref& node, Piece word, Piece content);
    inline Piece declared_field(const Ref& node);
    inline Ref value(const Ref& node);

    template <Among<Parenthesized, ParenthesizedType> Node>
    Piece piece(const Node& it, const Ref& /*node*/) {
        return write(it.inner);
    }
    template <WithoutAbstractFormat Node>
    Piece piece(const Node& /*it*/, const Ref& node) {
        refuse(node);
    }

    [[noreturn]] static void refuse(const Ref& node) {
        throw Error(node.location(), "the abstract format has no macros or directives");
    }

    void enter(const Ref& node) const {
        if (stack_is_low()) throw Error(node.location(), too_deep);
        if (node.is_hole()) refuse(node);
        require_syntax(node, version_);
    }

    /// The line of `node`, or of its token at the offset `at`.
    Line line(const Ref& node, const Ref& at = {}) {
        if (numbering_) return {numbering_(node)};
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

    /// For a node to which Erlang's parser gives the line of one of its parts.
    Line borrowed(const Ref& node, Line of_part) { return numbering_ ? line(node) : of_part; }

    /// The list of what `part` makes of each element.
    Piece all(const Ref& run, Part part) {
        std::vector<Piece> parts;
        parts.reserve(run.elements().size());
        for (const Ref& node : run.elements()) parts.push_back((this->*part)(node));
        return container_piece<ListExpr>(parts);
    }
    template <TypedHandle Run>
    Piece all(const Run& run) {
        return all(run, &AbstractWriter::write<Run::sort>);
    }

    /// A comprehension has a list of results only when there are several.
    template <TypedHandle Run>
    Piece one_or_all(const Run& run) {
        return run.size() == 1 ? write(run.front()) : all(run);
    }

    /// Just the atom.
    static Piece name(const Ref& word) {
        if (const auto* variable = node_cast<Var>(word)) return name(variable->name);
        if (!word.is_text()) refuse(word);
        return {make({}, Atom{.name = trust(word)})};
    }
    /// `{atom, Line, Name}` or `{var, Line, Name}`
    static Piece name_node(const Ref& word, Line at) {
        return node_piece(is_any<Var>(word) ? "var" : "atom", at, name(word));
    }

    Version version_;
    std::int64_t shift_;
    std::function<std::int64_t(const Ref& node)> numbering_;
    Source source_;
};

} // namespace quote::erlang::detail
