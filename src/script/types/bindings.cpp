// `let`, and what it generalizes.
#include <algorithm>
#include <array>

#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"
#include "script/types/expressions.hpp"
#include "script/types/patterns.hpp"

namespace quote::script::types {
namespace {

/// The part of a recursive function's type that shows in its head, for the calls in its own body.
Type* evident_type(Checker& checker, const Ref& node) {
    Store& store = checker.store;
    store.check_limits();
    if (const auto* typed = node_cast<ml::Typed>(node)) return read_type(checker, typed->type);
    if (node.kind() == kind_of<ml::Function>)
        return store.arrow(store.variable(), store.variable());
    const auto* function = node_cast<ml::Fun>(node);
    if (function == nullptr) return store.variable();
    std::vector<Label> labels;
    for (const Ref& parameter : function->parameters) {
        if (parameter.kind() == kind_of<ml::AbstractTypes>) break;
        labels.push_back(label_of<ml::LabelledParameter>(checker.symbols, parameter));
    }
    // The result's type may name a module or a type that a parameter binds.
    const bool shows_more = labels.size() == function->parameters.size() && !function->result &&
                            is_lambda(function->body);
    Type* type = shows_more ? evident_type(checker, function->body) : store.variable();
    for (; !labels.empty(); labels.pop_back()) type = store.arrow_with(labels.back(), type);
    return type;
}

/// Whether the pattern may need to know the type of its value, as a `match` does.
bool depends_on_type(const Ref& pattern) {
    if (pattern.kind() == kind_of<ml::Var>) return false;
    bool depends = false;
    visit(pattern, [&](const Ref& node) {
        depends = depends || is_any<ml::ConstructPatt, ml::LabelledTuplePatt>(node);
        return true;
    });
    return depends;
}

/// For one `let`.
class Bindings {
public:
    Bindings(Checker& checker, const Ref& bindings)
        : checker_(checker), store_(checker.store), patterns_(checker) {
        for (const Ref& node : bindings.elements()) all_.push_back({&binding_of(node), {}});
    }

    Members define(bool is_recursive, bool is_local) {
        const bool is_match = is_local && !is_recursive && all_.size() == 1 &&
                              depends_on_type(all_.front().written->pattern);
        Members members;
        ++store_.level;
        for (Binding& one : all_) read_annotation(one, is_recursive);
        if (is_match) check_value(all_.front());
        for (const Binding& one : all_) {
            close_tags(store_, std::array{patterns_.check(one.written->pattern, one.scheme.type)});
        }
        if (is_recursive) members = patterns_.bind();
        for (const Binding& one : all_) {
            if (!is_match) is_recursive ? check_recursive(one, members) : check_value(one);
        }
        --store_.level;
        for (const Binding& one : all_) {
            if (one.scheme.universals.empty() && !is_value(checker_, one.written->value)) {
                store_.restrict_to_covariant(one.scheme.type);
            }
        }
        patterns_.generalize();
        for (const Binding& one : all_) generalize_rest(one.scheme);
        // What the patterns reveal is in scope in the body.
        if (is_local) ++store_.level;
        return is_recursive ? members : patterns_.bind();
    }

private:
    struct Binding {
        const ml::ValueBinding* written;
        Scheme scheme;
    };

    void read_annotation(Binding& one, bool is_recursive) {
        const ml::ValueBinding& written = *one.written;
        const auto place = checker_.at(written.pattern);
        if (is_recursive && bare(written.pattern).kind() != kind_of<ml::Var>)
            checker_.refuse("let rec can define only names");
        if (written.coercion) {
            one.scheme = {read_type(checker_, written.coercion)};
        } else if (written.type) {
            one.scheme = read_scheme(checker_, written.type);
        } else {
            one.scheme = {is_recursive ? evident_type(checker_, written.value) : store_.variable()};
        }
    }

    /// A polymorphic annotation is generic on top, but may hold other variables.
    void generalize_rest(const Scheme& scheme) {
        if (scheme.universals.empty()) return;
        std::vector<Type*> below;
        store_.walk(scheme.type, [&](Type* node) {
            if (node->level != generic) below.push_back(node);
            return node->level == generic;
        });
        for (Type* node : below) store_.generalize(node);
    }

    void check_value(const Binding& one) {
        const ml::ValueBinding& written = *one.written;
        const auto place = checker_.at(written.value);
        if (!one.scheme.universals.empty()) return check_general(one);
        if (written.coercion) {
            Type* narrow = written.type ? read_type(checker_, written.type) : store_.variable();
            check_expression(checker_, written.value, narrow);
            coerced(checker_, narrow, one.scheme.type);
        } else if (written.type) {
            check_argument(checker_, written.value, one.scheme.type);
        } else {
            check_expression(checker_, written.value, one.scheme.type);
            if (written.pattern.is<ml::Any>())
                check_dropped(checker_, written.value, one.scheme.type);
        }
    }

    void check_general(const Binding& one) {
        const Ref& value = one.written->value;
        std::vector<Type*> schemes{one.scheme.type};
        schemes.insert(schemes.end(), one.scheme.universals.begin(), one.scheme.universals.end());
        const auto check = [&](Type* expected) {
            const auto* abstract = one.written->type.as<ml::LocallyAbstract>();
            if (abstract == nullptr) return check_expression(checker_, value, expected);
            Type* type = with_abstract_types(checker_, abstract->names, [&] {
                Type* inner = read_type(checker_, abstract->type);
                check_argument(checker_, value, inner);
                return inner;
            });
            checker_.expect(type, expected);
        };
        check_polymorphic(
            checker_, value, [&] { return store_.instances(schemes); }, check);
    }

    /// What is computed at once cannot use a name of its group, which has no value yet.
    void check_recursive(const Binding& one, Members group) {
        const Ref& value = bare(one.written->value);
        const bool is_computed =
            is_any<ml::Variable, ml::Apply, ml::FieldAccess, ml::Index, ml::If, ml::Match, ml::Try>(
                value);
        if (is_computed) group.for_each([](const Item& item) { item.value().is_used = false; });
        check_value(one);
        const auto* call = node_cast<ml::Apply>(value);
        if (!is_computed || (call != nullptr && is_deferred(*call))) return;
        const auto place = checker_.at(value);
        group.for_each([&](const Item& item) {
            if (!item.value().is_used) return;
            checker_.refuse(
                formatted("this needs {} before let rec has defined it; is a parameter missing?",
                          checker_.symbols[item.name.symbol]));
        });
    }

    bool is_deferred(const ml::Apply& call) const {
        const auto* function = call.function.as<ml::Variable>();
        return (function != nullptr && last_name(function->path) == "ref") ||
               checker_.suspended_calls.contains(&call.function.ref());
    }

    Checker& checker_;
    Store& store_;
    Patterns patterns_;
    std::vector<Binding> all_;
};

} // namespace

Members define_values(Checker& checker, const Ref& bindings, bool is_recursive, bool is_local) {
    const std::size_t equations = checker.unifier.equation_count();
    const Members members = Bindings(checker, bindings).define(is_recursive, is_local);
    if (!is_local) checker.unifier.retract(equations);
    return members;
}

} // namespace quote::script::types
