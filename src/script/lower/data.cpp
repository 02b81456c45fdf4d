#include "script/lower/data.hpp"

#include "script/lower/lowering.hpp"
#include "script/program/numbers.hpp"

namespace quote::script {

Value Data::literal(const ml::Integer& integer) {
    const std::string_view suffix = integer.suffix.chars();
    const Int number = integer_of(integer).value();
    if (suffix.empty()) return Value::integer(number);
    const Key key = suffix == "l" ? Key::Int32 : suffix == "L" ? Key::Int64 : Key::Nativeint;
    return all_.program.heap.permanent(all_.program.heap.boxed(key, number));
}

Value Data::literal(const ml::Float& real) {
    Heap& heap = all_.program.heap;
    return heap.permanent(heap.real(parse_float(real.digits.chars()).value()));
}

Value Data::literal(const ml::String& string) {
    return all_.program.heap.permanent(all_.program.heap.string(string.value.chars()));
}

Value Data::literal(const ml::Char& character) {
    return Value::character(static_cast<unsigned char>(character.code.number()));
}

Value Data::literal(const ml::Bool& truth) {
    return Value::boolean(static_cast<bool>(truth.value));
}

std::span<const Ref> arguments_of(const Constructor& constructor, const Ref& argument) {
    if (constructor.arity == 1) return {&argument, 1};
    return tuple_elements(bare(argument));
}

const Term* Data::identity(const ChosenConstructor& chosen) {
    return environment_.value_of(environment_.at(*chosen.identity));
}

const Term* Data::view(const Constructor& constructor, ViewPart part) {
    const Ref& written = *constructor.view->code;
    environment_.require(*constructor.view->file);
    all_.library.complete(*constructor.view);
    const Override in_library(code_.context.in_library, true);
    const Builder::Block local(code_);
    const auto pair = tuple_elements(written);
    if (pair.empty()) return expression(written);
    return expression(part == ViewPart::Make ? pair.front() : pair.back());
}

const Term* Data::lower(const ml::Construct& construct) {
    const ChosenConstructor& chosen = all_.decisions.constructors[construct.path];
    const Constructor& constructor = *chosen.constructor;
    Terms arguments = expressions(arguments_of(constructor, construct.argument));
    if (constructor.view != nullptr) {
        const Term* maker = view(constructor, ViewPart::Make);
        return arguments.empty() ? maker : all_.calls.apply(maker, std::move(arguments));
    }
    if (constructor.is_exception()) {
        if (arguments.empty()) return identity(chosen);
        arguments.insert(arguments.begin(), identity(chosen));
    }
    if (arguments.empty())
        return code_.constant(Value::constant(constructor.key, constructor.rank));
    return code_.make({constructor.key, constructor.rank}, std::move(arguments));
}

const Term* Data::make_list(const Terms& elements, const Term* tail) {
    constexpr std::size_t most_nested = 16;
    std::size_t left = elements.size();
    for (; left > 0; --left) {
        if (left > most_nested && !(is_constant(tail) && is_constant(elements[left - 1]))) break;
        tail = code_.make(Key::Cons, {elements[left - 1], tail});
    }
    if (left == 0) return tail;
    const Terms inner(elements.begin() + 1, elements.begin() + static_cast<std::ptrdiff_t>(left));
    tail = call_library("Runtime", "prepend", {code_.term(term::Make{Key::Array, inner}), tail});
    // `let rec` must see that this is a list.
    return code_.make(Key::Cons, {elements.front(), tail});
}

const Term* Data::lower(const ml::Tagged& tagged) {
    const Key key = shapes_.variant_key(tagged.tag.chars(), static_cast<bool>(tagged.argument));
    if (!tagged.argument) return code_.constant(Value::constant(key));
    return code_.make(key, {expression(tagged.argument)});
}

const Term* Data::lower(const ml::Cons& cons) {
    Terms elements;
    const Ref* tail = nullptr;
    for (const auto* link = &cons; link != nullptr; link = node_cast<ml::Cons>(*tail)) {
        elements.push_back(expression(link->head));
        tail = &link->tail.ref();
    }
    return make_list(elements, expression(*tail));
}

const Term* Data::lower(const ml::ListExpr& list) {
    return make_list(expressions(list.elements.elements()), code_.constant(nil));
}

const Term* Data::lower(const ml::ArrayExpr& array) {
    return code_.term(term::Make{Key::Array, expressions(array.elements.elements())});
}

const Term* Data::lower(const ml::LabelledTuple& tuple) {
    Terms parts;
    for (const Ref& element : tuple.elements)
        parts.push_back(expression(component_of(element).inner));
    const Symbol labels = shapes_.symbols().intern(labels_of(tuple.elements.elements()));
    return code_.make(shapes_.tuple_key(parts.size(), labels), parts);
}

const Term* Data::lower(const ml::Tuple& tuple) {
    return code_.make(shapes_.tuple_key(tuple.elements.size()),
                      expressions(tuple.elements.elements()));
}

} // namespace quote::script
