#pragma once

#include "quote/detail/ocaml/print/simple_expr.hpp"

namespace quote::ocaml::detail {

inline void Printer::pattern(const Ref& node, Context context) {
    enter(node);
    if (!needs_parentheses(pattern_strength(node), context)) return bare_pattern(node, context);
    text("(");
    bare_pattern(node, {});
    text(")");
}

inline void Printer::bare_pattern(const Ref& node, Context context) {
    const auto fields = node.fields();
    const auto list = [&](std::string_view opener, std::string_view closer, bool is_open,
                          auto each) {
        bracketed(opener, closer, [&] {
            semicolon_list(fields[0], Spacing::code, is_open,
                           [&](const Ref& part, bool /*is_last*/) { each(part); });
            if (is_open) {
                out_.space();
                text("_");
            }
        });
    };
    const auto element = [&](const Ref& part) { pattern(part); };
    switch (node.kind()) {
        case kind_of<Var>: return value_name(fields[0]);
        case kind_of<Any>: return text("_");
        case kind_of<ConstructPatt>:
            path(fields[0], &Printer::constructor_name);
            if (fields[1]) {
                text(" (type");
                for (const Ref& each : fields[1].elements()) {
                    text(" ");
                    name(each);
                }
                text(")");
            }
            if (fields[2]) {
                text(" ");
                simple_pattern(fields[2]);
            }
            return;
        case kind_of<TaggedPatt>:
            text("`");
            name(fields[0]);
            if (fields[1]) {
                text(" ");
                simple_pattern(fields[1]);
            }
            return;
        case kind_of<TuplePatt>:
            out_.align(Breaks::as_needed, 0);
            separated(fields[0], ",",
                      [&](const Ref& part) { pattern(part, {above(level::comma)}); });
            return out_.close();
        case kind_of<ConsPatt>: {
            out_.align(Breaks::as_needed, 0);
            const Ref* rest = &node;
            for (Level left = context.left; is_any<ConsPatt>(*rest); rest = &rest->fields()[1]) {
                pattern(rest->fields()[0], {std::exchange(left, level::cons), level::cons});
                out_.space();
                text(":: ");
            }
            pattern(*rest, {level::cons, context.follower});
            return out_.close();
        }
        case kind_of<Or>: return alternatives(node, context, 0);
        case kind_of<Alias>:
            pattern(fields[0], {context.left, level::alias});
            text(" as ");
            return value_name(fields[1]);
        case kind_of<Interval>:
            literal(fields[0]);
            text(" .. ");
            return void(literal(fields[1]));
        case kind_of<ListPatt>: return fields[0] ? list("[", "]", false, element) : text("[]");
        case kind_of<ArrayPatt>: return fields[0] ? list("[|", "|]", false, element) : text("[||]");
        case kind_of<RecordPatt>:
            return list("{", "}", bool(fields[1]), [&](const Ref& part) { field_pattern(part); });
        case kind_of<TypedPatt>:
            text("(");
            typed_pattern(node);
            return text(")");
        case kind_of<TagsPatt>: text("#"); return path(fields[0]);
        case kind_of<LazyPatt>: text("lazy "); return simple_pattern(fields[0]);
        case kind_of<ExceptionPatt>:
            text("exception ");
            return pattern(fields[0], {level::application});
        case kind_of<EffectPatt>: {
            require(node, {5, 3}, "an effect pattern");
            text("effect ");
            simple_pattern(fields[0]);
            text(", ");
            return simple_pattern(fields[1]);
        }
        case kind_of<UnpackPatt>:
            text("(module ");
            module_name(fields[0]);
            if (fields[1]) {
                text(" : ");
                module_type(fields[1]);
            }
            return text(")");
        case kind_of<OpenPatt>:
            path(fields[0]);
            text(".");
            if (is_any<Unit, ListPatt, ArrayPatt, RecordPatt>(fields[1])) return pattern(fields[1]);
            text("(");
            pattern(fields[1]);
            return text(")");
        case kind_of<AttributedPatt>:
            out_.align(Breaks::as_needed, 2);
            pattern(fields[0], {context.left, level::attribute});
            attributes(fields[1]);
            return out_.close();
        default:
            if (!literal(node)) fragment(node);
    }
}

inline void Printer::alternatives(const Ref& node, Context context, int indent) {
    const std::size_t base = spine_.size();
    const Ref* first = &node;
    bool are_short = true;
    for (; is_any<Or>(*first); first = first->fields().data()) {
        spine_.push_back(&first->fields()[1]);
        are_short = are_short && is_short(*spine_.back());
    }
    out_.align(are_short ? Breaks::as_needed : Breaks::together, indent);
    pattern(*first, {context.left, level::alternative});
    for (; spine_.size() > base; spine_.pop_back()) {
        out_.space();
        text("| ");
        pattern(*spine_.back(), {above(level::alternative)});
    }
    out_.close();
}

/// In parentheses that are written already.
inline void Printer::typed_pattern(const Ref& node) {
    const auto* it = node_cast<TypedPatt>(node);
    if (it == nullptr) return pattern(node);
    out_.align(Breaks::as_needed, 2);
    pattern(it->pattern);
    constraint(it->type, {});
    out_.close();
}

inline void Printer::field_pattern(const Ref& node) {
    const auto& it = fields_of<FieldPatt>(node);
    path(it.field);
    if (!is_punned(it.field, it.pattern)) {
        text(" = ");
        pattern(it.pattern);
    }
}

} // namespace quote::ocaml::detail
