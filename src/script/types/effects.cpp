// Which expressions do nothing when they are computed, and which must do something.
#include <algorithm>

#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"
#include "script/types/expressions.hpp"

namespace quote::script::types {
namespace {

/// Each case gives false, or lists the parts that must be values too.
class Values {
public:
    explicit Values(const Checker& checker) : checker_(checker) {}

    bool are_all(const Ref& whole) {
        for (waiting_ = {&whole}; !waiting_.empty();) {
            const Ref& node = *waiting_.back();
            waiting_.pop_back();
            if (!dispatch<ml::Sort::expr>(node, [&](const auto& it) { return visit(it); }))
                return false;
        }
        return true;
    }

private:
    template <class... Runs>
    bool need(const Runs&... runs) {
        for (const Ref* run : {&runs.ref()...}) {
            for (const Ref& node : run->elements()) waiting_.push_back(&node);
        }
        return true;
    }
    bool need_values(const ml::Binding& bindings) {
        for (const Ref& node : bindings) need(binding_of(node).value);
        return true;
    }

    template <class Node>
    requires Refused<Node> || OneOf<Node, ml::Index, ml::UserIndex, ml::Assign, ml::LetOperator,
                                    ml::Try, ml::While, ml::For>
    static bool visit(const Node&) { return false; }
    template <class Node>
    requires Literal<Node> || OneOf<Node, ml::Unit, ml::Variable, ml::Quoted, ml::Function>
    static bool visit(const Node&) { return true; }

    bool visit(const ml::Fun& function) {
        for (const Ref& parameter : function.parameters) {
            if (parameter.kind() != kind_of<ml::AbstractTypes>) return true;
        }
        return need(function.body);
    }
    bool visit(const OneOf<ml::Construct, ml::Tagged> auto& it) { return need(it.argument); }
    bool visit(const OneOf<ml::ListExpr, ml::Tuple> auto& it) { return need(it.elements); }
    bool visit(const ml::LabelledTuple& tuple) {
        for (const Ref& element : tuple.elements) waiting_.push_back(&component_of(element).inner);
        return true;
    }
    bool visit(const ml::LocalItem& let) { return items(let.item) && need(let.body); }
    bool visit(const OneOf<ml::Typed, ml::Coerce> auto& it) { return need(it.value); }
    bool visit(const OneOf<ml::Lazy, ml::LetException, ml::LocalOpen> auto& it) {
        return need(it.body);
    }
    static bool visit(const ml::ArrayExpr& array) { return array.elements.empty(); }
    bool visit(const ml::Cons& cons) { return need(cons.head, cons.tail); }
    bool visit(const ml::FieldAccess& access) { return need(access.record); }
    bool visit(const ml::AttributedExpr& marked) { return need(marked.inner); }
    bool visit(const ml::Assert& assertion) { return need(assertion.condition); }
    bool visit(const ml::Sequence& sequence) { return need(sequence.rest); }
    bool visit(const ml::If& choice) { return need(choice.consequence, choice.alternative); }
    bool visit(const ml::Let& let) { return need_values(let.bindings) && need(let.body); }
    bool visit(const ml::Pack& pack) { return module(pack.module); }
    bool visit(const ml::LetOpen& let) { return module(let.module) && need(let.body); }
    bool visit(const ml::LetModule& let) {
        return module(fields_of<ml::ModuleDefinition>(let.binding).module) && need(let.body);
    }

    bool visit(const ml::Record& record) {
        for (const Ref& field : record.fields) need(fields_of<ml::FieldValue>(field).value);
        return need(record.base) && !checker_.mutable_records.contains(&record.fields.ref());
    }
    bool visit(const ml::Match& match) {
        for (const Ref& node : match.cases) {
            const auto& one = fields_of<ml::Case>(node);
            if (one.pattern.is<ml::ExceptionPatt>()) return false;
            need(one.guard, one.body);
        }
        return need(match.subject);
    }
    bool visit(const ml::Apply& call) {
        const Ref* key = &call.function.ref();
        if (!checker_.suspended_calls.contains(key) && !checker_.raising_calls.contains(key))
            return false;
        for (const Ref& argument : call.arguments) waiting_.push_back(&argument_value(argument));
        return need(call.function);
    }

    bool module(const Ref& node) {
        checker_.store.check_limits();
        if (const auto* typed = node_cast<ml::TypedModule>(node)) return module(typed->module);
        if (const auto* packed = node_cast<ml::Unpack>(node)) return need(packed->value);
        const auto* structure = node_cast<ml::Structure>(node);
        if (structure == nullptr) return is_any<ml::ModuleIdent, ml::Functor>(node);
        return items(structure->items);
    }

    bool items(const ml::StrItem& all) {
        return std::ranges::all_of(all, [&](const Ref& one) { return item(one); });
    }

    /// A new exception is an effect, and another name for one is not.
    bool item(const Ref& node) {
        if (const auto* let = node_cast<ml::LetItem>(node)) return need_values(let->bindings);
        if (const auto* include = node_cast<ml::Include>(node)) return module(include->module);
        if (const auto* open = node_cast<ml::Open>(node)) return module(open->module);
        if (const auto* exception = node_cast<ml::ExceptionItem>(node))
            return is_any<ml::Rebind>(exception->constructor);
        if (const auto* extension = node_cast<ml::TypeExtension>(node))
            return std::ranges::all_of(extension->constructors.elements(), is_any<ml::Rebind>);
        const auto* modules = node_cast<ml::ModuleItem>(node);
        return modules == nullptr || std::ranges::all_of(modules->bindings, [&](const Ref& one) {
                   return module(fields_of<ml::ModuleDefinition>(one).module);
               });
    }

    const Checker& checker_;
    std::vector<const Ref*> waiting_;
};

/// An application that gives the value of `whole`, or null.
const Ref* final_application(const Ref& whole) {
    std::vector<const Ref*> waiting{&whole};
    const auto last = [&](const Ref& part) {
        if (part) waiting.push_back(&part);
    };
    const auto bodies = [&](const Ref& cases) {
        for (const Ref& one : cases.elements()) last(fields_of<ml::Case>(one).body);
    };
    while (!waiting.empty()) {
        const Ref* node = waiting.back();
        waiting.pop_back();
        if (is_any<ml::Apply, ml::Index, ml::UserIndex>(*node)) return node;
        dispatch<ml::Sort::expr>(
            *node,
            [&](const OneOf<ml::Let, ml::LetOpen, ml::LocalOpen, ml::LetModule, ml::LetException,
                            ml::LocalItem> auto& it) { last(it.body); },
            [&](const ml::Sequence& sequence) { last(sequence.rest); },
            [&](const ml::AttributedExpr& marked) { last(marked.inner); },
            [&](const ml::If& choice) { last(choice.alternative), last(choice.consequence); },
            [&](const ml::Match& match) { bodies(match.cases); },
            [&](const ml::Try& attempt) { bodies(attempt.cases), last(attempt.body); },
            [](const auto&) {});
    }
    return nullptr;
}

} // namespace

bool is_value(const Checker& checker, const Ref& node) { return Values(checker).are_all(node); }

void check_dropped(Checker& checker, const Ref& node, Type* type) {
    if (checker.context.allows_partial) return;
    const Type* result = checker.store.head(type);
    if (result->is(Form::Variable)) checker.open_statements.emplace_back(&node, type);
    const Ref* call = result->is(Form::Arrow) ? final_application(node) : nullptr;
    if (call == nullptr) return;
    checker.move_to(*call);
    checker.refuse(formatted(
        "this application is partial, so it does nothing: it has type {}; is an argument missing?",
        checker.show(type)));
}

void heed_warnings(Checker& checker, const ml::FloatingAttribute& attribute) {
    if (attribute.name.chars() != "warning" && attribute.name.chars() != "ocaml.warning") return;
    visit(attribute.payload, [&](const Ref& node) {
        const auto* string = node_cast<ml::String>(node);
        const std::string_view text = string != nullptr ? string->value.chars() : "";
        for (std::size_t at = text.find_first_of("+-@"); at != std::string_view::npos;) {
            const std::size_t next = text.find_first_of("+-@", at + 1);
            const std::string_view warning = text.substr(at + 1, next - at - 1);
            if (warning == "5" || warning == "a") checker.context.allows_partial = text[at] == '-';
            at = next;
        }
        return true;
    });
}

void check_open_statements(Checker& checker) {
    checker.context.allows_partial = false;
    for (const auto& [node, type] : std::exchange(checker.open_statements, {}))
        check_dropped(checker, *node, type);
}

} // namespace quote::script::types
