// Matching. Cases are tried in order; a long match first jumps to the first case that could fit.
#include <algorithm>
#include <bit>

#include "script/compile/generator.hpp"

namespace quote::script {
namespace {

/// The alternatives of an or-pattern in order, or the pattern itself.
Patterns alternatives(const Pattern& whole) {
    Patterns result;
    for (Patterns waiting{&whole}; !waiting.empty();) {
        const Pattern* next = waiting.back();
        waiting.pop_back();
        if (const auto* either = next->as<pattern::Or>()) {
            waiting.insert(waiting.end(), {either->right, either->left});
        } else {
            result.push_back(next);
        }
    }
    return result;
}

void collect_variables(const Pattern& whole, std::vector<Variable*>& variables) {
    check_depth(whole.place);
    Patterns inner;
    if (const auto* binding = whole.as<pattern::Bind>()) {
        if (!binding->variable->global) variables.push_back(binding->variable);
        inner = {binding->inner};
    } else if (const auto* block = whole.as<pattern::Block>()) {
        inner = block->fields;
    } else if (const auto* either = whole.as<pattern::Or>()) {
        inner = {either->left, either->right};
    } else if (const auto* view = whole.as<pattern::View>()) {
        inner = {view->inner};
    } else if (const auto* all = whole.as<pattern::All>()) {
        inner = all->parts;
    }
    for (const Pattern* part : inner) collect_variables(*part, variables);
}

/// Adds the SwitchTable heads of all that the pattern matches. False if they cannot be listed.
bool collect_heads(const Pattern& whole, std::vector<std::uint64_t>& heads) {
    for (const Pattern* one : alternatives(whole)) {
        if (const auto* binding = one->as<pattern::Bind>()) {
            if (!collect_heads(*binding->inner, heads)) return false;
        } else if (const auto* constant = one->as<pattern::Constant>()) {
            heads.push_back(SwitchTable::head(constant->value));
        } else if (const auto* block = one->as<pattern::Block>()) {
            heads.push_back(SwitchTable::head_of_key(block->key));
        } else if (const auto* range = one->as<pattern::Range>()) {
            for (unsigned c = range->first; c <= range->last; ++c) heads.push_back(c);
        } else {
            return false;
        }
    }
    return true;
}

/// The heads of each case, up to the first that could match anything. Empty if too few to pay.
std::vector<std::vector<std::uint64_t>> heads_of_cases(const std::vector<term::Case>& cases) {
    // The processor guesses its way through a few tests, but must wait for a table's answer.
    constexpr std::size_t fewest = 8;
    std::vector<std::vector<std::uint64_t>> result;
    if (cases.size() <= fewest) return result;
    for (const term::Case& one : cases) {
        std::vector<std::uint64_t> heads;
        if (!collect_heads(*one.pattern, heads)) break;
        result.push_back(std::move(heads));
    }
    if (result.size() < fewest) result.clear();
    return result;
}

void fill_switch(SwitchTable& table, const std::vector<std::vector<std::uint64_t>>& heads,
                 const std::vector<std::int32_t>& distances) {
    std::size_t count = 0;
    for (const auto& of_case : heads) count += of_case.size();
    table.slots.assign(std::bit_ceil(4 * count), distances[heads.size()]);
    for (std::size_t i = heads.size(); i-- > 0;) {
        for (const std::uint64_t head : heads[i]) table.slots[table.slot(head)] = distances[i];
    }
}

/// True when no case of `match a, b with ...` needs the tuple itself.
bool matches_parts(const term::Match& match, const term::Make* tuple) {
    const auto takes_apart = [&](const Pattern* one) {
        const auto* block = one->as<pattern::Block>();
        return block != nullptr ? block->key == tuple->tag.key()
                                : one->as<pattern::Any>() != nullptr;
    };
    return std::ranges::all_of(match.cases, [&](const term::Case& one) {
        return std::ranges::all_of(alternatives(*one.pattern), takes_apart);
    });
}

} // namespace

std::vector<Register> Generator::evaluate_subject(const term::Match& match) {
    const auto* tuple = match.subject->as<term::Make>();
    if (tuple == nullptr || program_.shapes[tuple->tag.key()].family != Family::Tuple) {
        return {operand(*match.subject)};
    }
    // Unlike any other tuple, OCaml evaluates this one left to right.
    std::vector<Register> parts;
    for (const Term* part : tuple->fields) parts.push_back(operand(*part));
    if (matches_parts(match, tuple)) return parts;
    const Register first = allocate(parts.size());
    for (std::size_t i = 0; i < parts.size(); ++i) emit({Op::Move, first + narrow(i), parts[i]});
    emit({Op::Make, first, first, narrow(parts.size()), std::bit_cast<std::int32_t>(tuple->tag)});
    return {first};
}

void Generator::evaluate(const term::Match& match, Destination to) {
    const std::vector<Register> subjects = evaluate_subject(match);
    const auto heads = heads_of_cases(match.cases);
    SwitchTable* table = subjects.size() == 1 && !heads.empty() ? &arena_.switch_table() : nullptr;
    const std::size_t start = function_.code.size();
    if (table != nullptr) emit(Instruction::with_wide(Op::Switch, subjects[0], 0, table));

    std::vector<std::int32_t> distances;
    Jumps end;
    for (const term::Case& one : match.cases) {
        const Override top(top_);
        distances.push_back(narrow(label() - start));
        Jumps fail;
        test_parts(*one.pattern, subjects, fail);
        if (one.guard != nullptr) branch(*one.guard, false, fail);
        evaluate(*one.body, to);
        if (fail.empty()) break;
        leave(to, end);
        land(fail);
    }
    land(end);
    if (table != nullptr) fill_switch(*table, heads, distances);
}

void Generator::evaluate(const term::Define& definition, Destination) {
    const Register top = top_;
    const Register value = operand(*definition.value);
    const std::size_t locals = locals_;
    Jumps fail;
    test(*definition.pattern, value, fail);
    const bool binds_locals = locals != locals_;
    if (!fail.empty()) {
        Jumps matched;
        jump(matched);
        land(fail);
        test(*definition.otherwise->pattern, value, fail);
        evaluate(*definition.otherwise->body, {Destination::Discard});
        land(matched);
    }
    if (!binds_locals) top_ = top;
}

void Generator::test(const Pattern& pattern, Register subject, Jumps& fail) {
    check_depth(pattern.place);
    const auto place = at(pattern.place);
    std::visit([&](const auto& form) { test(form, subject, fail); }, pattern.form);
}

void Generator::test_parts(const Pattern& pattern, std::span<const Register> subjects,
                           Jumps& fail) {
    if (subjects.size() == 1) return test(pattern, subjects[0], fail);
    if (const auto* either = pattern.as<pattern::Or>()) return test_either(*either, subjects, fail);
    if (const auto* tuple = pattern.as<pattern::Block>()) {
        for (std::size_t i = 0; i < subjects.size(); ++i)
            test(*tuple->fields[i], subjects[i], fail);
    }
}

void Generator::test(const pattern::Bind& binding, Register subject, Jumps& fail) {
    bind(*binding.variable, subject);
    test(*binding.inner, subject, fail);
}

void Generator::test(const pattern::Constant& constant, Register subject, Jumps& fail) {
    Variable name{{}, &function_, subject};
    const Term left{term::Use{&name}};
    const Term right{term::Constant{constant.value}, place_};
    const Override top(top_);
    branch(term::Compare{Op::IfEqual, &left, &right}, false, fail);
}

void Generator::test(const pattern::Range& range, Register subject, Jumps& fail) {
    const Override top(top_);
    const Register code = allocate();
    emit({Op::CharCode, code, subject});
    jump(fail, {Op::IfLessNumber, code, range.first});
    jump(fail, {Op::IfGreaterNumber, code, range.last});
}

void Generator::test(const pattern::Block& block, Register subject, Jumps& fail) {
    const std::size_t size = block.fields.size();
    if (block.key == Key::Array || block.key == Key::Exception) {
        jump(fail, {Op::UnlessSized, subject, narrow(size), narrow(block.key)});
        if (size == 0) return;
    }
    const Register first = allocate(size);
    const Op op = size == 1 ? Op::Unpack1 : size == 2 ? Op::Unpack2 : Op::Unpack;
    jump(fail, {op, subject, first, narrow(block.key)});
    for (std::size_t i = 0; i < size; ++i) test(*block.fields[i], first + narrow(i), fail);
}

void Generator::test(const pattern::Or& either, Register subject, Jumps& fail) {
    test_either(either, {&subject, 1}, fail);
}

void Generator::test_either(const pattern::Or& either, std::span<const Register> subjects,
                            Jumps& fail) {
    const Pattern whole{either, place_};
    if (!in_alternative_) {
        std::vector<Variable*> variables;
        collect_variables(whole, variables);
        for (Variable* variable : variables) {
            if (variable->owner != &function_) bind(*variable, allocate());
        }
    }
    const Override inside(in_alternative_, true);
    const Patterns choices = alternatives(whole);
    Jumps matched;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const Override top(top_);
        const bool is_last = i + 1 == choices.size();
        Jumps next;
        test_parts(*choices[i], subjects, is_last ? fail : next);
        if (!is_last) jump(matched);
        land(next);
    }
    land(matched);
}

void Generator::test(const pattern::View& view, Register, Jumps& fail) {
    Register result = 0;
    {
        const Override outside(in_alternative_, false);
        result = operand(*view.result);
    }
    test(*view.inner, result, fail);
}

void Generator::test(const pattern::All& all, Register subject, Jumps& fail) {
    for (const Pattern* part : all.parts) test(*part, subject, fail);
}

void Generator::test(const pattern::Same& same, Register subject, Jumps& fail) {
    const Override top(top_);
    jump(fail, {Op::IfSame, subject, operand(*same.expected), 0});
}

} // namespace quote::script
