#pragma once

#include "quote/detail/erlang/print/expr.hpp"

namespace quote::erlang::detail {

inline bool is_leaf(const Ref& node) {
    if (!node.comments().empty()) return false;
    if (const auto* prefix = node_cast<Prefix>(node)) {
        return is_any<Integer, Float>(prefix->operand);
    }
    return is_any<Atom, Var, Integer, Float, Char>(node) || is_name_and_arity(node) ||
           (is_any<String>(node) && fields_of<String>(node).value.chars().size() <= 24);
}

/// Elements that do not fit on one line get one each; small ones fill their lines. A last one that
/// hangs stays with those before it:
///
///     {ok, [
///         ...
///     ]}
inline void Printer::enclosed(std::string_view opening, const Ref& run, std::string_view closing,
                              Part part, const Ref& tail) {
    const auto elements = run.elements();
    if (elements.empty() || (elements.size() == 1 && !tail && is_leaf(run))) {
        text(opening);
        if (run) (this->*part)(run);
        return text(closing);
    }
    const Ref& last = elements.back();
    const bool starts_small = std::all_of(elements.begin(), elements.end() - 1, is_leaf);
    const bool last_hangs = starts_small && elements.size() <= 3 && !tail && hangs(last) &&
                            last.comments().empty() &&
                            (elements.size() == 1 || !is_any<Call>(last));
    open(last_hangs ? Breaks::as_needed : Breaks::together);
    text(opening);
    if (last_hangs) {
        each(run, part, [&] {
            text(",");
            hug();
        });
    } else {
        const bool fills = starts_small && is_leaf(last);
        cut();
        if (fills) open(Breaks::as_needed, 0);
        separated(run, ",", part);
        if (fills) close();
        if (tail) {
            space();
            text("| ");
            expr(tail);
        }
        cut(-indent);
    }
    text(closing);
    close();
}

/// Whether a `#` after `node` would be read as part of a number: `(16)#ff.a`, `(2#1.1)#e1.a`.
inline bool ends_in_base(const Ref& node) {
    const Ref& last = is_any<LocalFun, RemoteFun>(node) ? node.fields().back() : node;
    if (!is_any<Integer, Float>(last)) return false;
    const bool is_based = last.fields()[0].chars().find('#') != std::string_view::npos;
    return is_based == is_any<Float>(last);
}

/// `R#a.x#b.y` and `M#{}#{}` need no parentheses, but `(R#a.x)#{}` and `(M#{})#a.x` do.
inline bool continues_base(const Ref& access) {
    const Ref& base = access.fields()[0];
    if (is_any<MapUpdate>(access)) return is_any<Map, MapUpdate>(base);
    return is_any<Record, RecordIndex, RecordUpdate, RecordAccess>(base) &&
           !is_any<QualifiedName, AnyRecord>(access.fields()[2]);
}

/// `#name{...}` or `#name.field`
inline void Printer::record_use(const Ref& name_part, const Ref& node) {
    text("#");
    name(name_part);
    if (is_any<Record, RecordUpdate>(node)) {
        return enclosed("{", node.fields().back(), "}", &Printer::field);
    }
    text(".");
    name(node.fields().back());
}

inline void Printer::access_chain(const Ref& node) {
    const std::size_t floor = spine_.size();
    const Ref* base = &node;
    bool is_bare = true;
    while (is_bare && is_any<MapUpdate, RecordUpdate, RecordAccess>(*base)) {
        spine_.push_back(base);
        is_bare = continues_base(*base);
        base = base->fields().data();
    }
    if (ends_in_base(*base)) text("(");
    is_bare ? expr(*base) : primary(*base);
    if (ends_in_base(*base)) text(")");
    while (spine_.size() > floor) {
        const Ref& link = *spine_.back();
        spine_.pop_back();
        advance_to_operator(link, link.fields()[1]);
        if (const auto* update = node_cast<MapUpdate>(link)) {
            enclosed("#{", update->fields, "}", &Printer::field);
        } else {
            record_use(link.fields()[2], link);
        }
    }
}

inline void Printer::segment(const Ref& node) {
    const auto* typed = node_cast<TypedSegment>(node);
    const Ref& value = typed != nullptr ? typed->value : node;
    const auto* signed_value = node_cast<Prefix>(value);
    if (is_any<String>(value)) {
        enter(value);
        string(fields_of<String>(value).value.chars(), typed == nullptr || !typed->types);
    } else if (signed_value != nullptr && level_of(signed_value->operand) == Level::primary) {
        expr(value);
    } else {
        primary(value);
    }
    if (typed == nullptr) return;
    if (typed->size) {
        text(":");
        primary(typed->size);
    }
    for (const Ref& type : typed->types) {
        text(&type == &typed->types.front().ref() ? "/" : "-");
        data(type);
    }
}

inline void Printer::field(const Ref& node) {
    enter(node);
    if (is_any<MapField, MapTypeField>(node)) {
        const Part part = is_any<MapField>(node) ? &Printer::element : &Printer::type_element;
        (this->*part)(node.fields()[0]);
        return value_after(node.fields()[2] ? " :=" : " =>", node.fields()[3], part);
    }
    const auto& own = fields_of<RecordField>(node);
    name(own.name);
    if (own.value) value_after(" =", own.value);
    if (own.type) value_after(" ::", own.type, &Printer::type_element);
}

inline void Printer::qualifier(const Ref& node) {
    if (!is_any<Generator, MapGenerator, Zip>(node)) return expr(node);
    require_syntax(node, options_.version);
    const auto fields = node.fields();
    if (is_any<Zip>(node)) {
        open(Breaks::together);
        separated(fields_of<Zip>(node).generators, " &&", &Printer::qualifier);
        return close();
    }
    expr(fields[0]);
    if (is_any<MapGenerator>(node)) value_after(" :=", fields_of<MapGenerator>(node).value);
    text(" ");
    value_after(fields[fields.size() - 2].chars(), fields.back());
}

inline void Printer::comprehension(const Ref& node, std::string_view opening,
                                   std::string_view closing, Part part) {
    require_syntax(node, options_.version);
    const bool is_padded = is_any<BinaryComprehension>(node);
    open(Breaks::together);
    text(opening);
    is_padded ? space() : cut();
    separated(node.fields()[0], ",", part);
    space(-3);
    text("|| ");
    out_.align(Breaks::together, 0);
    separated(node.fields()[1], ",", &Printer::qualifier);
    close();
    is_padded ? space(-indent) : cut(-indent);
    text(closing);
    close();
}

inline void Printer::data(const Ref& node) {
    switch (node.kind()) {
        case kind_of<Tuple>: return enclosed("{", fields_of<Tuple>(node).elements, "}");
        case kind_of<ListExpr>: {
            const auto& list = fields_of<ListExpr>(node);
            return enclosed("[", list.elements, "]", &Printer::element, list.tail);
        }
        case kind_of<Binary>:
            return enclosed("<<", fields_of<Binary>(node).segments, ">>", &Printer::segment);
        case kind_of<BitType>:
            name(fields_of<BitType>(node).name);
            if (!fields_of<BitType>(node).value) return;
            text(":");
            return expr(fields_of<BitType>(node).value);
        case kind_of<Map>: return enclosed("#{", fields_of<Map>(node).fields, "}", &Printer::field);
        case kind_of<Record>:
        case kind_of<RecordIndex>: return record_use(node.fields()[0], node);
        case kind_of<MapUpdate>:
        case kind_of<RecordUpdate>:
        case kind_of<RecordAccess>: return access_chain(node);
        case kind_of<ListComprehension>: return comprehension(node, "[", "]", &Printer::element);
        case kind_of<BinaryComprehension>:
            return comprehension(node, "<<", ">>", &Printer::primary);
        case kind_of<MapComprehension>: return comprehension(node, "#{", "}", &Printer::field);
        default: return macro_syntax(node);
    }
}

} // namespace quote::erlang::detail
