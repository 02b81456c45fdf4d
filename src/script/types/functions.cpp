// Functions, and the cases of a match.
#include <array>

#include "quote/core/text.hpp"
#include "script/types/expressions.hpp"
#include "script/types/patterns.hpp"
#include "script/types/wording.hpp"

namespace quote::script::types {
namespace {

/// The arrow that a function with this parameter has, where `expected` is wanted.
const Type& arrow_for(Checker& checker, Type* expected, Label label, bool is_first) {
    Store& store = checker.store;
    Type* arrow = store.arrow_with(label, store.variable());
    if (checker.unifier.unify(arrow, expected)) return *arrow;
    const std::string type = checker.show(expected);
    const Type* wanted = store.head(expected);
    if (!wanted->is(Form::Arrow)) {
        checker.refuse(
            is_first
                ? formatted("this expression is a function, but {} is expected", type)
                : formatted(
                      "this function has too many parameters: after the others, {} is expected",
                      type));
    }
    const auto describe = [&](Label one) {
        return one.is_positional() ? "no label"
                                   : formatted("the label {}", label_text(checker.symbols, one));
    };
    checker.refuse(
        formatted("this function's parameter has {}, but the expected type {} gives it {}",
                  describe(label), type, describe(wanted->label)));
}

void check_from(Checker& checker, const ml::Fun& function, std::size_t first, Type* expected) {
    const Checker::Local local(checker);
    for (std::size_t i = first; i < function.parameters.size(); ++i) {
        const Ref& node = function.parameters[i];
        if (const auto* types = node_cast<ml::AbstractTypes>(node)) {
            Type* type = with_abstract_types(checker, types->names, [&] {
                Type* inner = checker.store.variable();
                check_from(checker, function, i + 1, inner);
                return inner;
            });
            return checker.expect(type, expected, "function");
        }
        if (is_any<ml::PolymorphicParameter>(node)) {
            checker.move_to(node);
            checker.refuse(refusal<ml::PolymorphicParameter>());
        }
        const auto* labelled = node_cast<ml::LabelledParameter>(node);
        const Label label = label_of<ml::LabelledParameter>(checker.symbols, node);
        const Type& arrow = arrow_for(checker, expected, label, i == 0);
        Type* parameter = arrow.parameter();
        if (labelled != nullptr && labelled->fallback) {
            parameter = parameter->parts.front();
            check_expression(checker, labelled->fallback, parameter);
        }
        bind_parameters(checker, std::array{labelled ? &labelled->pattern.ref() : &node},
                        Parts(&parameter, 1));
        expected = arrow.result();
    }
    if (!function.result && !function.coercion)
        return check_expression(checker, function.body, expected);
    Type* result = function.result ? read_type(checker, function.result) : checker.store.variable();
    check_argument(checker, function.body, result);
    checker.move_to(function.body);
    checker.expect(function.coercion
                       ? coerced(checker, result, read_type(checker, function.coercion))
                       : result,
                   expected);
}

void generalize_outside(Checker& checker, Patterns& patterns) {
    const Override level(checker.store.level, checker.store.level - 1);
    patterns.generalize();
}

/// All the patterns come before any body, since together they close the subject's sets of tags.
/// The current level is already that of the cases.
void check_all_cases(Checker& checker, const Ref& cases, Type* subject, Type* expected,
                     bool may_catch) {
    struct Checked {
        Patterns patterns;
        const Outline* outline = nullptr;
        std::vector<Equation> equations = {};
    };
    const std::size_t before = checker.unifier.equation_count();
    std::deque<Checked> all;
    std::vector<const Outline*> outlines;
    for (const Ref& node : cases.elements()) {
        const Ref& pattern = fields_of<ml::Case>(node).pattern;
        Checked& one = all.emplace_back(Checked{Patterns(checker)});
        one.outline = may_catch ? one.patterns.check_outcome(pattern, subject)
                                : one.patterns.check(pattern, subject);
        if (one.outline != nullptr) outlines.push_back(one.outline);
        one.equations = checker.unifier.retract(before);
    }
    if (outlines.empty()) checker.refuse("this match has no case for a value, only for exceptions");
    close_tags(checker.store, outlines);
    std::vector<const Outline*> unguarded;
    for (const Ref& node : cases.elements()) {
        const auto& written = fields_of<ml::Case>(node);
        const Checker::Local local(checker);
        if (const Outline* outline = all.front().outline; outline != nullptr && !written.guard) {
            const auto place = checker.at(written.pattern);
            if (!written.body) require_refuted(checker, *outline, unguarded);
            unguarded.push_back(outline);
        }
        for (const Equation& equation : all.front().equations) checker.unifier.assume(equation);
        generalize_outside(checker, all.front().patterns);
        all.front().patterns.bind();
        all.pop_front();
        if (written.guard)
            check_expression(checker, written.guard, checker.type(checker.known.boolean));
        if (written.body) check_expression(checker, written.body, expected);
    }
}

} // namespace

void bind_parameters(Checker& checker, std::span<const Ref* const> patterns, Parts types) {
    ++checker.store.level;
    Patterns all(checker);
    for (std::size_t i = 0; i < patterns.size(); ++i)
        close_tags(checker.store, std::array{all.check(*patterns[i], types[i])});
    generalize_outside(checker, all);
    all.bind();
}

void check_function(Checker& checker, const ml::Fun& function, Type* expected) {
    check_from(checker, function, 0, expected);
}

void check_function(Checker& checker, const ml::Function& function, Type* expected) {
    const Type& arrow = arrow_for(checker, expected, {}, true);
    check_cases(checker, function.cases, arrow.parameter(), arrow.result());
}

void check_cases(Checker& checker, const Ref& cases, Type* subject, Type* expected) {
    const auto level = checker.deeper();
    check_all_cases(checker, cases, subject, expected, false);
}

void check_match(Checker& checker, const ml::Match& match, Type* expected) {
    const auto level = checker.deeper();
    Type* subject = infer(checker, match.subject);
    if (!is_value(checker, match.subject)) {
        const Override outer(checker.store.level, checker.store.level - 1);
        checker.store.restrict_to_covariant(subject);
    }
    check_all_cases(checker, match.cases, subject, expected, true);
}

Type* with_abstract_types(Checker& checker, const Ref& names, FunctionRef<Type*()> body) {
    Store& store = checker.store;
    const Checker::Local local(checker);
    ++store.level;
    std::unordered_map<const TypeDef*, Type*> variables;
    for (const Ref& name : names.elements()) {
        TypeDef* def = checker.unifier.new_unknown(name.chars());
        variables[def] = store.variable();
        checker.open(checker.only(checker.item(Space::Type, name, def)));
    }
    Type* type = body();
    store.walk(type, [&](Type* node) {
        const auto found = node->is(Form::Named) ? variables.find(node->def) : variables.end();
        if (found != variables.end()) node->become(found->second);
        return found == variables.end() && node->level >= store.level;
    });
    return type;
}

} // namespace quote::script::types
