// Usage: random_ocaml_tool VERSION SEED COUNT
//
// Builds random items and checks that each prints as text that quote reads back as the same tree,
// with no parenthesis to spare, or is refused if that release has no syntax for it. For OCaml's own
// parser to check the same, it writes each text and then one in which every operand is in brackets,
// `[%operand ...]`, each followed by a NUL.
#include <iostream>
#include <set>

#include "ocaml/random_trees.hpp"

namespace {

using namespace random_trees;

/// Nothing if `operand` cannot stand in brackets in a field of this sort.
Payload payload_of(const Ref& operand, Sort sort) {
    const auto is = [&]<class Handle>(const Handle& /*type*/) {
        return in(Handle::sort).has(sort) && holds<Handle>(operand);
    };
    if (is(Expr()))
        return ItemsPayload{Eval{quote::detail::unchecked<Expr>(with_comments(operand, {}))}};
    if (is(Patt())) return PatternPayload{quote::detail::unchecked<Patt>(operand)};
    if (is(Type())) return TypePayload{quote::detail::unchecked<Type>(operand)};
    if (is(ModuleExpr()))
        return ItemsPayload{Include{quote::detail::unchecked<ModuleExpr>(operand)}};
    if (is(ModuleType()))
        return SignaturePayload{IncludeSpec{quote::detail::unchecked<ModuleType>(operand)}};
    if (!is(ClassExpr())) return {};
    return ItemsPayload{
        str_item<"class c = $c$">("c"_h = quote::detail::unchecked<ClassExpr>(operand))};
}

/// Where the compiler's parser looks at a child to decide what its parent means.
bool is_part_of_parent(const Ref& parent, const Ref& child) {
    const auto* wrapper = node_cast<AttributedExpr>(child);
    const Ref& bare = wrapper != nullptr ? wrapper->inner.ref() : child;
    if (is_any<Fun>(parent)) return is_any<Function>(bare);
    if (is_any<AttributedExpr>(parent)) return is_any<Function>(child);
    if (is_any<ValueBinding>(parent)) return is_any<Var, Fun>(child);
    if (const auto* assign = node_cast<Assign>(parent)) return &child == &assign->target.ref();
    if (is_any<Index>(parent)) return is_any<Tuple>(bare);
    return is_any<Interval, Method>(parent);
}

Ref with_brackets(const Ref& tree) {
    if (tree.kind() <= kinds::comment ||
        is_any<LocallyAbstract, PackageType, ModularArrow, Pack, Unpack, UnpackPatt>(tree))
        return tree;
    Ref result = tree;
    for (std::size_t i = 0; i < tree.fields().size(); ++i) {
        std::vector<Ref> children;
        for (const Ref& child : tree.fields()[i].elements()) {
            const Ref inner = with_brackets(child);
            const Payload payload =
                payload_of(inner, static_cast<Sort>(info_of(tree).fields[i].sort));
            const bool stays = !payload || is_part_of_parent(tree, tree.fields()[i]);
            children.push_back(stays ? inner : Expr(Extension{"operand", payload}));
        }
        result = with_field_at(result, i, Ref::of_runs(children));
    }
    return result;
}

std::string_view refusal_before_5_4(const Ref& node) {
    if (is_any<LabelledTuplePatt>(node) && fields_of<LabelledTuplePatt>(node).open) {
        return "a tuple pattern with \"..\" needs OCaml 5.4";
    }
    if (is_any<LabelledTuple, LabelledTuplePatt, LabelledTupleType>(node)) {
        return "a labelled tuple needs OCaml 5.4";
    }
    const auto* variance = node_cast<Variance>(node);
    return variance != nullptr && variance->marks.text() == "+-" ? "bivariance needs OCaml 5.4"
                                                                 : "";
}

std::string_view refusal_before_5_5(const Ref& node) {
    if (is_any<PolymorphicParameter, PolymorphicArrow>(node)) {
        return "a polymorphic parameter needs OCaml 5.5";
    }
    if (is_any<ModularArrow>(node)) return "a module as a parameter needs OCaml 5.5";
    if (is_any<ExternalBody>(node)) return "an external type needs OCaml 5.5";
    return is_any<LocalItem>(node) ? "this local item needs OCaml 5.5" : "";
}

/// Why `version` cannot hold `node` itself, or nothing. It is worked out apart from the library.
std::string_view refusal_of(const Ref& node, Version version) {
    const auto* constructor = node_cast<ConstructorDecl>(node);
    const auto* variable = node_cast<Variable>(node);
    const auto* assign = node_cast<Assign>(node);
    const auto* element = assign != nullptr ? assign->target.as<Index>() : nullptr;
    const bool is_polymorphic_value =
        (is_any<Val>(node) && fields_of<Val>(node).type.is<Polymorphic>()) ||
        (is_any<External>(node) && fields_of<External>(node).type.is<Polymorphic>());
    if (version < Version{4, 14} && constructor != nullptr && constructor->variables) {
        return "naming a constructor's type variables needs OCaml 4.14";
    }
    if (version < Version{4, 14} && is_polymorphic_value) {
        return "naming a value's type variables needs OCaml 4.14";
    }
    if (version >= Version{5, 0} && element != nullptr && element->opener.text() == ".[") {
        return "since OCaml 5.0, s.[i] cannot be assigned; use Bytes.set";
    }
    if (version < Version{5, 2} && variable != nullptr && variable->path.text() == "true") {
        return "the keyword \"true\" as a name needs OCaml 5.2";
    }
    if (version < Version{5, 2} && is_any<OpenType>(node)) {
        return "opening a module in a type needs OCaml 5.2";
    }
    if (version < Version{5, 3} && is_any<EffectPatt>(node)) {
        return "an effect pattern needs OCaml 5.3";
    }
    const std::string_view since_5_4 = version < Version{5, 4} ? refusal_before_5_4(node) : "";
    return since_5_4.empty() && version < Version{5, 5} ? refusal_before_5_5(node) : since_5_4;
}

/// Printing must give one of these messages, if there are any.
std::set<std::string_view> refusals_of(const Ref& tree, Version version) {
    std::set<std::string_view> messages;
    visit(tree, [&](const Ref& node) {
        const std::string_view message = refusal_of(node, version);
        if (!message.empty()) messages.insert(message);
        return true;
    });
    return messages;
}

Ref read(const std::string& text, Version version) {
    try {
        return parse_implementation(Source("printed", text), {version});
    } catch (const Error&) {
        return {};
    }
}

bool is_operation(const Ref& node) { return is_any<Apply, Cons>(node); }

/// Whether it starts with a keyword and has no closing one, or may end with such an expression.
bool may_be_open_ended(const Ref& node) {
    return is_operation(node) ||
           is_any<Fun, Function, Match, Try, If, Sequence, Let, LetOperator, LetOpen, LetModule,
                  LetException, LocalItem, Extension, AttributedExpr>(node);
}

/// Parentheses that the parser does not need, but that every programmer writes.
bool is_customary(const Ref& parent, const Ref& inside) {
    const bool is_constructor = is_any<Construct>(inside) && !fields_of<Construct>(inside).argument;
    const bool delimits =
        is_any<ListExpr, ArrayExpr, Tuple, LabelledTuple, FieldValue, Assign, Case, If, Sequence>(
            parent);
    return is_constructor ||
           is_any<Integer, Float, Object, With, TypedPatt, EffectPatt, Alias, ConstructPatt,
                  TaggedPatt, Interval, LazyPatt, ExceptionPatt, Tuple, LabelledTuple, TuplePatt,
                  LabelledTuplePatt, Or>(inside) ||
           (delimits && may_be_open_ended(inside)) ||
           (is_operation(parent) && is_operation(inside)) ||
           (is_any<ValueBinding>(parent) && is_any<ConsPatt>(inside)) ||
           (is_any<WithModuleType>(parent) && is_any<FunctorType>(inside)) ||
           inside.location().text().ends_with("-> .");
}

/// The text inside the first pair of parentheses that changes nothing, if there is one.
std::string spare_parentheses(const std::string& text, const Ref& tree, Version version) {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < text.size(); at = lexical::step(text, at).end) {
        if (text[at] == '(' && text[at + 1] != '*') open.push_back(at);
        if (text[at] != ')') continue;
        const std::size_t begin = open.back();
        open.pop_back();
        const Ref without =
            read(std::string(text).replace(at, 1, " ").replace(begin, 1, " "), version);
        if (without != tree) continue;
        // What is open-ended takes in a last semicolon.
        const std::size_t end = text.find_first_not_of(" \n;", at + 1);
        Ref parent;
        Ref inside;
        visit(without, [&](const Ref& node) {
            if (!inside && node.span().begin > begin && node.span().end <= end) inside = node;
            return !inside;
        });
        visit(without, [&](const Ref& node) {
            for (const Ref& field : node.fields()) {
                for (const Ref& child : field.elements()) {
                    if (child.identical(inside)) parent = node;
                }
            }
            return !parent;
        });
        // OCaml 5.2 ends `-function` at the first bar.
        if (begin > 0 && text.find_last_of("+-.", begin) == begin - 1 && is_any<Function>(inside))
            continue;
        if (inside && !is_customary(parent, inside))
            return formatted("{} {}", info_of(inside).name, text.substr(begin, at + 1 - begin));
    }
    return {};
}

} // namespace

int main(int count, char** arguments) {
    if (count != 4) return 2;
    const Version version = Version::of_number(std::stoi(arguments[1]));
    Generator generator(version, static_cast<unsigned>(std::stoul(arguments[2])));
    int failures = 0;
    const auto fail = [&](std::string_view fault, const std::string& text) {
        std::cerr << "## " << fault << '\n' << text;
        ++failures;
    };
    for (int left = std::stoi(arguments[3]); left > 0; --left) {
        const int size = 2 + left % 3;
        const Ref tree = left % 2 == 0 ? checked<StrItem>(generator.tree(Sort::expr, size))
                                       : generator.tree(Sort::str_item, size + 1);
        const PrintOptions options{left % 4 == 0 ? 1 + generator.below(60) : 200, version};
        const std::set<std::string_view> refusals = refusals_of(tree, version);
        std::string text;
        try {
            text = to_string(tree, options);
        } catch (const Error& error) {
            if (!refusals.contains(error.message())) {
                fail(formatted("refused: {}", error.message()), dump(tree, 200) + "\n");
            }
            continue;
        }
        if (!refusals.empty()) {
            fail(formatted("not refused: {}", *refusals.begin()), text);
            continue;
        }
        const Ref again = read(text, version);
        if (again != tree) {
            fail("reads back as another tree",
                 text + dump(tree, 200) + "\n" + dump(again, 200) + "\n");
            continue;
        }
        const std::string spare = spare_parentheses(text, tree, version);
        if (!spare.empty()) fail(formatted("spare parentheses: {}", spare), text);
        std::cout << text << '\0' << to_string(with_brackets(tree), {200, version}) << '\0';
    }
    return failures == 0 ? 0 : 1;
}
