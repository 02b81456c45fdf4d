// Whether a case that ends in `.` is truly out of reach. This looks for a value that its pattern
// takes and no earlier one does. Where it cannot tell, it trusts the script.
#include <algorithm>

#include "script/types/expressions.hpp"
#include "script/types/patterns.hpp"

namespace quote::script::types {
namespace {

/// The patterns for the parts of a value that are still open, the next one last. Null is `_`.
using OpenParts = std::vector<const Outline*>;

struct Question {
    std::vector<Type*> types;
    OpenParts wanted;
    std::vector<OpenParts> earlier;
};

/// One of the forms that the values of a type take.
struct Head {
    std::uint32_t number = 0;
    std::vector<Type*> parts = {};
};

bool is_wildcard(const Outline* pattern) {
    return pattern == nullptr || pattern->kind == Outline::Any;
}

/// Adds to `rows` what is left of `row`, for a value whose next part has that head. A null head is
/// one that no pattern names.
void specialize(OpenParts row, const Head* head, std::vector<OpenParts>& rows) {
    std::vector<const Outline*> waiting{row.back()};
    row.pop_back();
    while (!waiting.empty()) {
        const Outline* next = waiting.back();
        waiting.pop_back();
        if (is_wildcard(next)) {
            rows.emplace_back(row).resize(row.size() + (head != nullptr ? head->parts.size() : 0));
        } else if (next->kind == Outline::Either) {
            waiting.insert(waiting.end(), next->parts.begin(), next->parts.end());
        } else if (head != nullptr && next->head == head->number &&
                   next->parts.size() == head->parts.size()) {
            OpenParts& rest = rows.emplace_back(row);
            rest.insert(rest.end(), next->parts.rbegin(), next->parts.rend());
        }
    }
}

class ValueSearch {
public:
    explicit ValueSearch(Checker& checker) : checker_(checker), store_(checker.store) {}

    bool finds(const Question& question) {
        store_.check_limits();
        if (question.types.empty()) return question.earlier.empty();
        if (--steps_ < 0) return false;
        Type* type = store_.head(question.types.back());
        const Predefined& known = checker_.known;
        if (type->is(Form::Tuple))
            return finds(question, {0, {type->parts.begin(), type->parts.end()}});
        if (type->is(known.boolean)) return finds(question, Head{0}) || finds(question, Head{1});
        // Their cases can be covered in ways that an outline does not tell.
        if (type->is(Form::Tags) || type->is(known.character) || type->is(known.lazy)) return false;
        const TypeDef* def = type->is(Form::Named) ? type->def : nullptr;
        if (def != nullptr && def->kind == TypeDef::Variant)
            return finds_constructor(question, type);
        if (def == nullptr || def->kind != TypeDef::Record) return finds_with(question, nullptr);
        Head record;
        for (const FieldDef& field : def->fields) {
            record.parts.push_back(store_.applied(*def, type->parts, field.type));
        }
        return finds(question, record);
    }

private:
    bool finds(const Question& question, const Head& head) { return finds_with(question, &head); }

    bool finds_with(const Question& question, const Head* head) {
        Question rest{{question.types.begin(), question.types.end() - 1}, {}, {}};
        if (head != nullptr) {
            rest.types.insert(rest.types.end(), head->parts.rbegin(), head->parts.rend());
        }
        for (const OpenParts& row : question.earlier) specialize(row, head, rest.earlier);
        std::vector<OpenParts> alternatives;
        specialize(question.wanted, head, alternatives);
        return std::ranges::any_of(alternatives, [&](const OpenParts& wanted) {
            rest.wanted = wanted;
            return finds(rest);
        });
    }

    bool finds_constructor(const Question& question, Type* type) {
        const auto is_unasked = [](const OpenParts& row) { return is_wildcard(row.back()); };
        const std::span<const ConstructorDef> all = type->def->constructors;
        const bool is_plain =
            all.size() > 1 && std::ranges::none_of(all, &ConstructorDef::is_generalized);
        // As OCaml does, this takes such a type to have values.
        if (is_plain && is_unasked(question.wanted) &&
            std::ranges::all_of(question.earlier, is_unasked)) {
            return finds_with(question, nullptr);
        }
        return std::ranges::any_of(all, [&](const ConstructorDef& constructor) {
            // An equation can be taken back, but what a variable has become cannot.
            if (constructor.is_generalized && !store_.free_variables(type->parts).empty())
                return false;
            const Checker::Local local(checker_);
            const std::vector<Type*> types = instance_of(store_, constructor);
            return checker_.unifier.unify_revealing(types.front(), type) &&
                   finds(question, {static_cast<std::uint32_t>(constructor.name),
                                    {types.begin() + 1, types.end()}});
        });
    }

    Checker& checker_;
    Store& store_;
    int steps_ = 1000;
};

} // namespace

void require_refuted(Checker& checker, const Outline& pattern,
                     std::span<const Outline* const> earlier) {
    Question question{{pattern.type}, {&pattern}, {}};
    for (const Outline* one : earlier) question.earlier.push_back({one});
    if (!ValueSearch(checker).finds(question)) return;
    checker.refuse("this case ends in a dot, but a value can reach it");
}

} // namespace quote::script::types
