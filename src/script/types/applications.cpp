// Applications, and how their arguments find their parameters.
#include <algorithm>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/types/expressions.hpp"
#include "script/types/wording.hpp"

namespace quote::script::types {
namespace {

/// Whether OCaml finds its type without looking at what is expected.
bool has_own_type(const Ref& whole) {
    for (const Ref* node = &whole;;) {
        if (const auto* sequence = node_cast<ml::Sequence>(*node)) {
            node = &sequence->rest.ref();
        } else if (const auto* open = node_cast<ml::LocalOpen>(*node)) {
            node = &open->body.ref();
        } else if (const auto* let = node_cast<ml::LetOpen>(*node)) {
            node = &let->body.ref();
        } else if (const auto* choice = node_cast<ml::If>(*node)) {
            if (!has_own_type(choice->consequence)) return false;
            node = &choice->alternative.ref();
        } else {
            return is_any<ml::Variable, ml::Apply, ml::FieldAccess, ml::Index, ml::Typed,
                          ml::Coerce>(*node);
        }
    }
}

bool is_plain_arrow(const Type* type) {
    return type->is(Form::Arrow) && type->label.is_positional();
}

/// `type` as an argument of which `expected` is wanted.
Type* without_options(Store& store, Type* type, Type* expected) {
    if (!is_plain_arrow(store.head(expected))) return type;
    Type* rest = store.head(type);
    while (rest->is(Form::Arrow) && rest->label.optional) rest = store.head(rest->result());
    return is_plain_arrow(rest) || rest->is(Form::Variable) ? rest : type;
}

struct Argument {
    const Ref* value;
    Label label = {};
    /// Null until it has a parameter.
    Type* type = nullptr;
};

/// Gives each argument of one application its parameter's type.
class Call {
public:
    Call(Checker& checker, const Ref& function, std::vector<Argument> arguments)
        : checker_(checker),
          store_(checker.store),
          function_(function),
          arguments_(std::move(arguments)) {
        ordered.reserve(arguments_.size());
    }

    /// Gives the type of the result.
    Type* match(Type* type) {
        whole_ = type;
        const bool omits_labels = is_total_without_labels();
        for (Type* arrow = store_.head(type);
             ordered.size() < arguments_.size() && arrow->is(Form::Arrow);
             arrow = store_.head(type)) {
            const Label label = arrow->label;
            const bool is_positional = label.is_positional() || (omits_labels && !label.optional);
            if (Argument* argument = is_positional ? next_positional() : labelled(label.name)) {
                give(*argument, *arrow);
            } else if (!label.optional || next_positional() == nullptr) {
                is_suspended = is_suspended || (ordered.empty() && omitted_.empty());
                omitted_.push_back(arrow);
            }
            type = arrow->result();
        }
        for (Argument& argument : arguments_) {
            if (argument.type == nullptr) type = give_unknown(argument, type);
        }
        for (; !omitted_.empty(); omitted_.pop_back()) {
            type = store_.arrow(omitted_.back()->parameter(), type, omitted_.back()->label);
        }
        return type;
    }

    /// In the order of their parameters.
    std::vector<Argument> ordered;
    /// The first parameter gets no argument.
    bool is_suspended = false;

private:
    /// A function that is given all its arguments may be given them without their labels.
    bool is_total_without_labels() {
        const auto is_labelled = [](const Argument& one) { return !one.label.is_positional(); };
        if (std::ranges::any_of(arguments_, is_labelled)) return false;
        std::size_t needed = 0;
        Type* rest = store_.head(whole_);
        for (; rest->is(Form::Arrow); rest = store_.head(rest->result()))
            needed += rest->label.optional ? 0 : 1;
        return needed == arguments_.size() && !rest->is(Form::Variable);
    }

    Argument* next_positional() {
        const auto is_free = [](const Argument& one) {
            return one.type == nullptr && one.label.is_positional();
        };
        while (positional_ < arguments_.size() && !is_free(arguments_[positional_])) ++positional_;
        return positional_ < arguments_.size() ? &arguments_[positional_] : nullptr;
    }
    Argument* labelled(Symbol name) {
        const auto found = std::ranges::find_if(arguments_, [&](const Argument& one) {
            return one.type == nullptr && one.label.name == name;
        });
        return found != arguments_.end() ? &*found : nullptr;
    }

    void give(Argument& argument, const Type& arrow) {
        argument.type = arrow.parameter();
        if (arrow.label.optional && !argument.label.optional)
            argument.type = store_.head(argument.type)->parts.front();
        ordered.push_back(argument);
        if (argument.label.is_positional()) ordered.back().label = arrow.label;
    }

    Type* give_unknown(Argument& argument, Type* type) {
        Type* arrow = store_.arrow_with(argument.label, store_.variable());
        if (!checker_.unifier.unify(type, arrow)) refuse(argument);
        give(argument, *arrow);
        return arrow->result();
    }

    [[noreturn]] void refuse(const Argument& extra) const {
        const std::string type = checker_.show(whole_);
        if (!store_.head(whole_)->is(Form::Arrow)) {
            checker_.move_to(function_);
            checker_.refuse(formatted(
                "this expression has type {}, so it is not a function and cannot be applied",
                type));
        }
        if (extra.label.is_positional() && omitted_.empty()) {
            checker_.move_to(function_);
            checker_.refuse(formatted(
                "this function has type {}, and is given too many arguments; is a ; missing?",
                type));
        }
        checker_.move_to(*extra.value);
        if (extra.label.is_positional())
            checker_.refuse(
                formatted("this argument needs a label, since the function has type {}", type));
        Suggestion suggestion(checker_.symbols[extra.label.name]);
        for (const Type* arrow : omitted_) suggestion.consider(checker_.symbols[arrow->label.name]);
        checker_.refuse(
            formatted("the function has type {}, with no parameter {} for this argument{}", type,
                      label_text(checker_.symbols, extra.label), suggestion.text()));
    }

    Checker& checker_;
    Store& store_;
    const Ref& function_;
    std::vector<Argument> arguments_;
    Type* whole_ = nullptr;
    std::size_t positional_ = 0;
    std::vector<const Type*> omitted_;
};

/// Applications that are arguments of others wait on a list, since operators chain without limit.
class Applications {
public:
    explicit Applications(Checker& checker) : checker_(checker), store_(checker.store) {}

    void check(const Ref& node, Type* expected) {
        for (start({&node, expected}); !steps_.empty();) {
            const Step step = steps_.back();
            steps_.pop_back();
            const auto place = checker_.at(*step.node);
            if (step.result != nullptr) {
                const bool is_argument = step.node != &node;
                checker_.expect(
                    is_argument ? without_options(store_, step.result, step.expected) : step.result,
                    step.expected);
                if (step.is_dropped) check_dropped(checker_, *step.node, step.expected);
            } else if (step.node->kind() == kind_of<ml::Apply>) {
                start(step);
            } else {
                argument(step);
            }
        }
    }

private:
    struct Step {
        const Ref* node;
        Type* expected;
        /// It is the argument of `ignore`.
        bool is_dropped = false;
        /// Set for an application whose arguments have been checked by the time that this is met.
        Type* result = nullptr;
    };

    bool is_standard(const Ref& function, std::string_view name) const {
        const auto* variable = node_cast<ml::Variable>(function);
        if (variable == nullptr || last_name(variable->path) != name) return false;
        return checker_.units.is_standard(
            require_item(checker_, Space::Value, variable->path).value(), name);
    }

    /// `x |> f` and `f @@ x` are `f x`. Gives the function.
    const Ref& unpiped(const Ref& function, std::vector<Argument>& arguments) const {
        const bool is_pipe = is_standard(function, "|>");
        if (arguments.size() != 2 || !(is_pipe || is_standard(function, "@@"))) return function;
        const Argument real = arguments[is_pipe ? 1 : 0];
        if (!has_own_type(*real.value) || !real.label.is_positional()) return function;
        infer(checker_, function);
        arguments = {arguments[is_pipe ? 0 : 1]};
        return *real.value;
    }

    void note_labels(const Ref& function, const std::vector<Argument>& ordered) {
        if (std::ranges::all_of(ordered, &Label::is_positional, &Argument::label)) return;
        auto& chosen = checker_.resolver.decisions.arguments.set(function, {});
        for (const Argument& one : ordered) chosen.push_back({one.value, one.label});
    }

    void start(Step step) {
        const auto& written = fields_of<ml::Apply>(*step.node);
        std::vector<Argument> arguments;
        arguments.reserve(written.arguments.size());
        for (const Ref& node : written.arguments) {
            arguments.push_back(
                {&argument_value(node), label_of<ml::Labelled>(checker_.symbols, node)});
        }
        const Ref& function = unpiped(written.function, arguments);
        Call call(checker_, function, std::move(arguments));
        step.result = call.match(infer(checker_, function));
        if (call.is_suspended) checker_.suspended_calls.insert(&written.function.ref());
        if (is_standard(function, "raise") || is_standard(function, "raise_notrace"))
            checker_.raising_calls.insert(&written.function.ref());
        if (&function == &written.function.ref()) note_labels(function, call.ordered);
        if (steps_.empty()) steps_.reserve(call.ordered.size() + 1);
        steps_.push_back(step);
        const bool drops = is_standard(function, "ignore");
        for (std::size_t i = call.ordered.size(); i-- > 0;) {
            steps_.push_back({call.ordered[i].value, call.ordered[i].type, drops});
        }
    }

    void argument(const Step& step) {
        const Type* parameter = resolved(step.expected);
        const auto* tag = node_cast<ml::String>(*step.node);
        if (tag == nullptr || !parameter->is(Form::Variable) || parameter->demand != Demand::Tag) {
            check_argument(checker_, *step.node, step.expected);
            if (step.is_dropped) check_dropped(checker_, *step.node, step.expected);
            return;
        }
        const TypeDef* tree =
            checker_.trees.of_tag(find_tag(tag->value.chars(), step.node->location()));
        checker_.expect(checker_.type(tree), parameter->parts.front(), "tag");
        checker_.expect(checker_.type(checker_.known.string), step.expected);
    }

    Checker& checker_;
    Store& store_;
    std::vector<Step> steps_;
};

} // namespace

void check_application(Checker& checker, const Ref& node, Type* expected) {
    Applications(checker).check(node, expected);
}

void check_argument(Checker& checker, const Ref& node, Type* expected) {
    if (!is_plain_arrow(checker.store.head(expected)) || !has_own_type(node)) {
        return check_expression(checker, node, expected);
    }
    const auto place = checker.at(node);
    checker.expect(without_options(checker.store, infer(checker, node), expected), expected);
}

Type* applied_to(Checker& checker, Type* function, Parts arguments) {
    Type* result = checker.store.variable();
    Type* wanted = result;
    for (std::size_t i = arguments.size(); i-- > 0;)
        wanted = checker.store.arrow(arguments[i], wanted);
    checker.expect(function, wanted, "operator");
    return result;
}

} // namespace quote::script::types
