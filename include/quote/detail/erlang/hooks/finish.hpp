// What a node becomes once its holes are filled: lists of none or one, and runs that merge.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "quote/detail/erlang/chains.hpp"
#include "quote/detail/erlang/checks/checks.hpp"
#include "quote/detail/erlang/hooks/admit.hpp"
#include "quote/detail/erlang/segments.hpp"
#include "quote/detail/tree/cases.hpp"

namespace quote::erlang::detail {

// clang-format off
/// These stay as they are, whatever their fields hold.
using AlwaysNormal = NodeList<
    Var, Char, String, Match, Infix, Prefix, Catch, Call, Remote, Block, Case, Receive, Try,
    Maybe, MaybeMatch, Fun, LocalFun, RemoteFun, Tuple, BitType, Map, MapUpdate, MapField, Record,
    RecordIndex, RecordUpdate, RecordAccess, RecordField, QualifiedName, AnyRecord, Generator,
    MapGenerator, Annotated, RangeType, InfixType, PrefixType, NamedType, RemoteType, ListType,
    TupleType, MapType, MapTypeField, RecordType, BinaryType, AnyFunType, FunType, Function,
    RecordDefinition, TypeDefinition, Spec, MacroUse, Stringify, Parenthesized,
    ParenthesizedType, Guarded, Clauses, Define, MacroClause, MacroForm, Verbatim>;
// clang-format on

/// For a form that a generator makes. Code that was only read may be OTP's own.
inline void check_module_name(const Ref& form) {
    if (attribute_name(form) != "module") return;
    const auto* module = fields_of<Attribute>(form).arguments.as<Atom>();
    if (module != nullptr && module->name.is_text()) require_module_name(module->name.chars());
}

inline void require_buildable(const Ref& tree) {
    for (const Ref& form : tree.elements()) {
        try {
            check_module_name(form);
        } catch (const Error& error) {
            throw Error(form.location(), error.message());
        }
    }
}

/// Each case gives the run that takes the node's place.
class Normaliser {
public:
    /// `pattern` is the template's node, or nothing. A node that stays is moved from.
    Normaliser(Ref& node, const Ref& pattern) : node_(node), pattern_(pattern) {}

    Ref operator()(const ListedIn<AlwaysNormal> auto& /*it*/) { return kept(); }

    // Literals and data

    template <Among<Integer, Float> Number>
    Ref operator()(const Number& it) {
        if (!it.digits.chars().starts_with('-')) return kept();
        return with_span(signed_number<Number>(it.digits, Sort::expr), span());
    }

    /// Its hole may have been given a macro.
    Ref operator()(const Atom& it) { return it.name.is_text() ? kept() : Ref(it.name); }

    Ref operator()(const Adjacent& it) {
        std::string joined;
        bool is_known = true;
        for (const Expr& part : it.parts) {
            if (!is_any<String, MacroUse, Stringify, Var>(part)) refuse(Sort::string, part);
            is_known = is_known && is_any<String>(part);
            if (is_known) joined += fields_of<String>(part).value.chars();
        }
        return is_known ? make(span(), String{.value = trust(Ref::of_text(joined))}) : kept();
    }

    Ref operator()(const ListExpr& it) {
        if (!it.tail) return kept();
        if (!it.elements) return it.tail;
        const auto* rest = it.tail.as<ListExpr>();
        if (rest == nullptr) return kept();
        return make(span(), ListExpr{.elements = it.elements + rest->elements, .tail = rest->tail});
    }

    Ref operator()(const Binary& it) {
        if (!pattern_ ||
            std::none_of(it.segments.begin(), it.segments.end(), is_any<Infix, Remote>)) {
            return kept();
        }
        const auto reading = [](const Ref& given) {
            const Ref segment = as_segment(given);
            return segment ? with_comments(segment, copy_run(given.comments())) : given;
        };
        return with(node_, &Binary::segments, map_run(it.segments, reading));
    }

    Ref operator()(const TypedSegment& it) { return it.size || it.types ? kept() : Ref(it.value); }

    template <Among<ListComprehension, BinaryComprehension, MapComprehension> Node>
    Ref operator()(const Node& it) {
        return it.qualifiers ? kept() : with(node_, &Node::qualifiers, make_atom("true"));
    }

    Ref operator()(const Zip& it) {
        return it.generators ? flattened(kept(), &Zip::generators) : atom("true");
    }

    // Clauses and guards

    Ref operator()(const If& it) {
        return with(node_, &If::clauses, map_run(it.clauses, as_if_clause));
    }

    Ref operator()(const CaseClause& it) {
        const bool is_open_head = pattern_ && has_open_head(fields_of<CaseClause>(pattern_));
        if (!is_open_head || !is_of(Sort::expr, it.guard)) return guarded(it);
        return with(with(node_, &CaseClause::pattern, it.guard), &CaseClause::guard, {});
    }

    Ref operator()(const Among<FunctionClause, Handler> auto& it) { return guarded(it); }

    Ref operator()(const AllOf& it) {
        if (!it.tests) return atom("true");
        if (it.tests.size() == 1 || std::none_of(it.tests.begin(), it.tests.end(), is_any<AnyOf>)) {
            return flattened(kept(), &AllOf::tests);
        }
        return make(span(), AnyOf{.alternatives = trust(multiplied_out(it.tests))});
    }

    Ref operator()(const AnyOf& it) {
        return it.alternatives ? flattened(kept(), &AnyOf::alternatives) : atom("false");
    }

    // Types

    Ref operator()(const Union& it) {
        if (it.members) return flattened(kept(), &Union::members);
        return make(span(), NamedType{.name = trust(Ref::of_text("none"))});
    }

    Ref operator()(const BoundedFunType& it) { return it.constraints ? kept() : Ref(it.function); }

    // Forms

    Ref operator()(const Attribute& /*it*/) {
        if (pattern_) check_module_name(node_);
        return kept();
    }

    // What only a template holds

    Ref operator()(const OpenForm& it) {
        const auto is_form = [](const Ref& part) { return is_of(Sort::form, part); };
        if (!it.name && it.parts && all_are(it.parts, is_form)) return it.parts;
        const auto clauses = checked<FunClause>(it.parts);
        if (!it.name) return make(span(), Function{.clauses = clauses});
        return make(span(), Function{.clauses = renamed(clauses, it.name)});
    }

    Ref operator()(const OpenField& it) {
        if (!is_of(Sort::expr, it.key) || !is_of(Sort::expr, it.value)) {
            return as_type_field<OpenField>(node_);
        }
        return make(
            span(),
            MapField{
                .key = trust(it.key), .at = it.at, .exact = it.exact, .value = trust(it.value)});
    }

    Ref operator()(const OpenChain& it) {
        const Level level = level_of_symbol(it.symbol);
        const std::size_t count = it.operands.size();
        if (count == 0) throw Error("an operator needs an operand");
        if (count > 2 && level == Level::comparison) throw Error("comparisons do not chain");
        const bool is_left = groups_left(level);
        Ref chain = is_left ? it.operands.front() : it.operands.back();
        for (std::size_t i = 1; i < count; ++i) {
            chain = is_left ? operation(chain, it.symbol, it.operands[i])
                            : operation(it.operands[count - 1 - i], it.symbol, chain);
        }
        return chain;
    }

    Ref operator()(const OpenMacroName& it) {
        return erlang::is_var(it.name.chars()) ? make(span(), Var{.name = trust(it.name)})
                                               : make(span(), Atom{.name = trust(it.name)});
    }

    /// `clauses`, each of which has `name` unless it is a macro.
    static FunClause renamed(const FunClause& clauses, const Ref& name) {
        return trust(map_run(clauses, [&](const Ref& clause) {
            return is_any<FunctionClause>(clause) ? with(clause, &FunctionClause::name, name)
                                                  : clause;
        }));
    }

private:
    Ref kept() { return std::move(node_); }
    Span span() const { return node_.span(); }
    Ref atom(std::string_view name) const { return make_atom(name, span()); }

    Ref operation(const Ref& left, const Symbol& symbol, const Ref& right) const {
        if (symbol.chars() == "=") {
            return make_checked(span(), Match{.pattern = trust(left), .value = trust(right)});
        }
        return make_checked(span(),
                            Infix{.left = trust(left), .symbol = symbol, .right = trust(right)});
    }

    /// For a Node that lists its parts: those of its own kind merge into it, and one stands alone.
    template <class Node, class Parts>
    static Ref flattened(Ref node, Parts Node::*field) {
        const Parts& parts = fields_of<Node>(node).*field;
        if (parts.size() == 1) return parts;
        if (std::none_of(parts.begin(), parts.end(), is_any<Node>)) return node;
        std::vector<Ref> runs;
        for (const Ref& part : parts) {
            runs.push_back(is_any<Node>(part) ? (fields_of<Node>(part).*field).ref() : part);
        }
        return with(node, field, join(language(), Parts::field.sort, runs));
    }

    /// A guard has no parentheses, so `(A; B), C` becomes `A, C; B, C`.
    static Ref multiplied_out(const List<Guard>& tests) {
        constexpr std::size_t most_alternatives = 10'000;
        std::vector<Ref> alternatives(1);
        for (const Guard& test : tests) {
            const auto* either = test.as<AnyOf>();
            const auto choices =
                either != nullptr ? either->alternatives.elements() : test.elements();
            if (choices.size() > 1 && alternatives.size() > 1 &&
                alternatives.size() * choices.size() > most_alternatives) {
                throw Error(
                    "this guard would have more than 10,000 alternatives; use orelse in it");
            }
            for (const Ref& start : std::exchange(alternatives, {})) {
                for (const Ref& choice : choices) {
                    Ref both = make({}, AllOf{.tests = trust(run_of(start, choice))});
                    alternatives.push_back(flattened(std::move(both), &AllOf::tests));
                }
            }
        }
        return Ref::of_runs(alternatives);
    }

    /// In an `if`, the clause `X > 0 -> a` has a guard where a case would have its pattern.
    static Ref as_if_clause(const Ref& clause) {
        if (is_any<MacroClause>(clause)) return clause;
        const auto& it = fields_of<CaseClause>(clause);
        if (it.pattern && it.guard) throw Error("a clause of an if has a guard and no pattern");
        if (it.guard) return clause;
        return with(with(clause, &CaseClause::pattern, {}), &CaseClause::guard,
                    it.pattern ? Ref(it.pattern) : make_atom("true"));
    }

    /// `when $list:tests$` with no test leaves no guard.
    template <class Node>
    Ref guarded(const Node& it) {
        const bool is_vacant =
            pattern_ && is_any<AllOf>(fields_of<Node>(pattern_).guard) && is_atom(it.guard, "true");
        return is_vacant ? with(node_, &Node::guard, {}) : kept();
    }

    Ref& node_;
    const Ref& pattern_;
};

inline Ref finish(Ref node, const Ref& pattern) {
    Ref run = dispatch_node<Sort>(node, Normaliser(node, pattern));
    try {
        validate(run);
    } catch (const Error& error) {
        // The splice reports it at the hole, and not where the value was written.
        throw Error(error.message());
    }
    return run;
}

} // namespace quote::erlang::detail
