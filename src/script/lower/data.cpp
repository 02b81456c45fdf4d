// Literals, constructors, tuples, lists and arrays.
#include <algorithm>

#include "quote/core/text.hpp"
#include "script/lower/lowering.hpp"
#include "script/natives/numbers.hpp"

namespace quote::script {
namespace {

std::optional<Value> integer_literal(Heap& heap, std::string_view digits, std::string_view suffix) {
    const unsigned bits = suffix.empty() ? 63 : suffix == "l" ? 32 : 64;
    auto number = parse_integer(digits, bits);
    // OCaml lets the least number be written without its sign.
    if (!number) number = parse_integer(formatted("-{}", digits), bits);
    if (!number) return std::nullopt;
    if (suffix.empty()) return Value::integer(*number);
    if (suffix == "l") return heap.boxed(Key::Int32, *number);
    return heap.boxed(suffix == "L" ? Key::Int64 : Key::Nativeint, *number);
}

bool is_tuple(const Ref& node) {
    return node.kind() == kind_of<ml::Tuple> || node.kind() == kind_of<ml::TuplePatt>;
}

bool takes(const Constructor& constructor, const Ref& written) {
    const Ref& argument = bare(written);
    if (argument.kind() == kind_of<ml::Any>) return true;
    if (!argument || constructor.arity == 0) return !argument && constructor.arity == 0;
    return constructor.arity == 1 ||
           (is_tuple(argument) && argument.fields()[0].elements().size() == constructor.arity);
}

bool is_constant(const Term* term) { return term->as<term::Constant>() != nullptr; }

} // namespace

std::optional<Value> Lowering::literal(const Ref& node) {
    Heap& heap = machine_.heap();
    if (const auto* integer = node_cast<ml::Integer>(node)) {
        const std::string_view suffix = integer->suffix.chars();
        if (std::string_view("lLn").find(suffix) == std::string_view::npos) {
            refuse(formatted("a script cannot run a number with the suffix {}", suffix));
        }
        const auto value = integer_literal(heap, integer->digits.chars(), suffix);
        if (!value) refuse("this number is too large for its type");
        return heap.permanent(*value);
    }
    if (const auto* real = node_cast<ml::Float>(node)) {
        const auto value = parse_float(real->digits.chars());
        if (real->suffix || !value) refuse("a script cannot run this number");
        return heap.permanent(heap.real(*value));
    }
    if (const auto* character = node_cast<ml::Char>(node)) {
        return Value::character(static_cast<unsigned char>(character->code.number()));
    }
    if (const auto* string = node_cast<ml::String>(node)) {
        return heap.permanent(heap.string(string->value.chars()));
    }
    if (const auto* truth = node_cast<ml::Bool>(node)) {
        return Value::boolean(static_cast<bool>(truth->value));
    }
    return node.kind() == kind_of<ml::Unit> ? std::optional(unit) : std::nullopt;
}

/// For a block that cannot change, which is made only once if its fields are constants.
const Term* Lowering::make(Tag tag, Terms fields) {
    if (!std::ranges::all_of(fields, is_constant)) {
        return arena_.term(term::Make{tag, std::move(fields)});
    }
    std::vector<Value> values;
    for (const Term* field : fields) values.push_back(field->as<term::Constant>()->value);
    return arena_.constant(machine_.heap().permanent(machine_.heap().block(tag, values)));
}

const Term* Lowering::make_list(const Terms& elements, const Term* tail) {
    constexpr std::size_t most_nested = 16;
    std::size_t left = elements.size();
    for (; left > 0; --left) {
        if (left > most_nested && !(is_constant(tail) && is_constant(elements[left - 1]))) break;
        tail = make(Key::Cons, {elements[left - 1], tail});
    }
    if (left == 0) return tail;
    const Terms front(elements.begin(), elements.begin() + static_cast<std::ptrdiff_t>(left));
    return call_library("Runtime", "prepend", {arena_.term(term::Make{Key::Array, front}), tail});
}

/// Where OCaml would choose among constructors of one name by type, this chooses by arity.
const Constructor& Lowering::constructor_at(const Ref& path, const Ref& argument) {
    const auto fits = [&](const Meaning& meaning) {
        return takes(*std::get<const Constructor*>(meaning), argument);
    };
    if (const auto found = find(Space::Constructor, path, fits)) {
        return *std::get<const Constructor*>(*found);
    }
    const std::size_t arity =
        std::get<const Constructor*>(resolve(Space::Constructor, path))->arity;
    refuse(formatted("the constructor {} takes {}{}", name_of(last_name(path)), arity,
                     arity == 1 ? " argument" : " arguments"));
}

/// A hidden constructor that OCaml might pick by its type: an exception if `visible` is none, or
/// the other way about.
const Constructor* Lowering::namesake(const Ref& path, const Constructor& visible) {
    const auto found = find_visible(Space::Constructor, path, [&](const Meaning& meaning) {
        const Constructor& other = *std::get<const Constructor*>(meaning);
        return other.arity == visible.arity && !other.view &&
               (other.exception == nullptr) != (visible.exception == nullptr);
    });
    return found ? std::get<const Constructor*>(*found) : nullptr;
}

/// OCaml may mean a hidden constructor of the name, which has another place in its type.
void Lowering::check_ambiguity(const Ref& path, const Constructor& visible) {
    const auto differs = [&](const Meaning& meaning) {
        const Constructor& other = *std::get<const Constructor*>(meaning);
        return other.key == visible.key && other.rank != visible.rank;
    };
    if (shape_of(visible.key).rankings.size() < 2) return;
    if (find_visible(Space::Constructor, path, differs)) note_ambiguous(visible.key);
}

/// Empty for the pattern `C _` of a constructor that does not have one argument.
std::span<const Ref> Lowering::arguments_of(const Constructor& constructor, const Ref& argument) {
    if (constructor.arity == 1) return {&argument, 1};
    return is_tuple(bare(argument)) ? bare(argument).fields()[0].elements()
                                    : std::span<const Ref>();
}

/// Part 0 makes the constructor's value, and part 1 takes one apart.
const Term* Lowering::view_part(const Constructor& constructor, std::size_t index) {
    const Block block(*this, constructor.scope);
    const auto* pair = node_cast<ml::Tuple>(constructor.view);
    return expression(pair != nullptr ? pair->elements[index] : constructor.view);
}

const Term* Lowering::lower(const ml::Construct& construct) {
    return construct_with(constructor_at(construct.path, construct.argument), construct);
}

/// The argument of `raise`.
const Term* Lowering::raised_value(const Ref& node) {
    const auto* construct = node_cast<ml::Construct>(bare(node));
    if (construct == nullptr) return expression(node);
    const auto place = at(node);
    const Constructor& visible = constructor_at(construct->path, construct->argument);
    const Constructor* hidden =
        visible.exception == nullptr ? namesake(construct->path, visible) : nullptr;
    return construct_with(hidden != nullptr ? *hidden : visible, *construct);
}

const Term* Lowering::construct_with(const Constructor& constructor,
                                     const ml::Construct& construct) {
    Terms arguments = expressions(arguments_of(constructor, construct.argument));
    if (constructor.view) {
        const Term* maker = view_part(constructor, 0);
        return arguments.empty() ? maker : apply(maker, std::move(arguments));
    }
    if (constructor.exception != nullptr) {
        if (arguments.empty()) return constructor.exception;
        arguments.insert(arguments.begin(), constructor.exception);
    }
    if (constructor.exception == nullptr) check_ambiguity(construct.path, constructor);
    if (arguments.empty()) {
        return arena_.constant(Value::constant(constructor.key, constructor.rank));
    }
    return make({constructor.key, constructor.rank}, std::move(arguments));
}

const Term* Lowering::lower(const ml::Tagged& tagged) {
    const Key key = variant_key(intern(tagged.tag.chars()), static_cast<bool>(tagged.argument));
    if (!tagged.argument) return arena_.constant(Value::constant(key));
    return make(key, {expression(tagged.argument)});
}

const Term* Lowering::lower(const ml::Cons& cons) {
    Terms elements;
    const Ref* tail = nullptr;
    for (const auto* link = &cons; link != nullptr; link = node_cast<ml::Cons>(*tail)) {
        elements.push_back(expression(link->head));
        tail = &link->tail.ref();
    }
    return make_list(elements, expression(*tail));
}

const Term* Lowering::lower(const ml::ListExpr& list) {
    return make_list(expressions(list.elements.elements()), arena_.constant(nil));
}

const Term* Lowering::lower(const ml::ArrayExpr& array) {
    return arena_.term(term::Make{Key::Array, expressions(array.elements.elements())});
}

const Term* Lowering::lower(const ml::Tuple& tuple) {
    return make(tuple_key(tuple.elements.size()), expressions(tuple.elements.elements()));
}

} // namespace quote::script
