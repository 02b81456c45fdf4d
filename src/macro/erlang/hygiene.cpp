#include "macro/erlang/hygiene.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "macro/pass.hpp"
#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"
#include "quote/erlang/ast.hpp"

namespace quote::macro {
namespace {

const Ref* variable_in(const Ref& node) {
    const auto if_named = [](const Ref& name) {
        return name.is_text() && name.chars() != "_" ? &name : nullptr;
    };
    if (const auto* it = node_cast<erlang::Var>(node)) return if_named(it->name);
    if (const auto* it = node_cast<erlang::Stringify>(node)) return if_named(it->name);
    return nullptr;
}

bool is_match(const Ref& node) { return is_any<erlang::Match, erlang::MaybeMatch>(node); }

/// Whether a pattern of `node` tests a variable that is already bound. The others hide it.
bool may_test(const Ref& node) {
    return is_match(node) || is_any<erlang::CaseClause, erlang::Handler>(node);
}

Marking erlang_marking(const Ref& node, FieldInfo field) {
    if (may_test(node)) return Marking::own;
    const bool is_variable = variable_in(node) != nullptr && field.sort != erlang::Type::field.sort;
    return is_variable ? Marking::shared : Marking::none;
}

bool is_erlang_fragment(SortId sort) {
    return sort == erlang::Clause::field.sort || sort == erlang::CatchClause::field.sort;
}

std::vector<Ref> patterns_of(const Ref& node) {
    using namespace quote::erlang;
    if (const auto* it = node_cast<Match>(node)) return {it->pattern};
    if (const auto* it = node_cast<MaybeMatch>(node)) return {it->pattern};
    if (const auto* it = node_cast<CaseClause>(node)) return {it->pattern};
    if (const auto* it = node_cast<Generator>(node)) return {it->pattern};
    if (const auto* it = node_cast<FunctionClause>(node)) return {it->name, it->parameters};
    if (const auto* it = node_cast<Handler>(node)) return {it->error_class, it->pattern, it->stack};
    if (const auto* it = node_cast<MapGenerator>(node)) return {it->key, it->value};
    return {};
}

/// The marked variables that a pattern binds. In `<<A:Size>>` and `#{Key := A}` that is only `A`,
/// and in `P = A` the left side is that match's own pattern.
void for_each_binder(const Ref& pattern, FunctionRef<void(const Ref&)> take) {
    visit(pattern, [&](const Ref& node) {
        if (const auto* segment = node_cast<erlang::TypedSegment>(node)) {
            for_each_binder(segment->value, take);
        } else if (const auto* field = node_cast<erlang::MapField>(node)) {
            for_each_binder(field->value, take);
        } else if (const auto* match = node_cast<erlang::Match>(node)) {
            for_each_binder(match->value, take);
        } else if (variable_in(node) != nullptr && mark_of(node) != unmarked) {
            take(node);
        }
        return !is_any<erlang::TypedSegment, erlang::MapField, erlang::Match>(node);
    });
}

/// Renames within one clause of a function, or one form of another kind.
class ClauseRenamer : public Pass {
public:
    ClauseRenamer(const Ref& clause, const Marks& marks, FreshNames& fresh_names)
        : marks_(marks), fresh_names_(fresh_names) {
        visit(clause, [&](const Ref& node) {
            survey(node);
            return true;
        });
        for (auto& [key, variable] : variables_) {
            Variable* outer = variable.bindings == 0 ? enclosing_binder(variable) : nullptr;
            if (outer != nullptr) ++outer->occurrences;
        }
        std::map<std::pair<std::string_view, std::uint32_t>, std::vector<Variable*>> namesakes;
        // An enclosing evaluation has the lower mark, so its variable comes first.
        for (auto& [key, variable] : variables_) {
            Variable* outer = is_surely_new(variable) ? nullptr : enclosing_binder(variable);
            variable.same_as = outer != nullptr ? outer : &variable;
            if (outer != nullptr) continue;
            namesakes[{variable.name, marks.call_of(variable.mark)}].push_back(&variable);
        }
        for (const auto& [name, all] : namesakes) join_namesakes(all);
    }

    Step enter(Ref& node, FieldInfo /*field*/) override {
        const Mark mark = mark_of(node);
        if (mark == unmarked) return Step::descend;
        if (variable_in(node) == nullptr) {
            renew_if_repeated(node);
        } else if (is_any<erlang::Var>(node)) {
            node = with(node, &erlang::Var::name, fresh_name(node));
        } else {
            node = with(node, &erlang::Stringify::name, fresh_name(node));
        }
        node = with_mark(node, node.span(), unmarked);
        return Step::descend;
    }

private:
    /// All that one evaluation writes under one name.
    struct Variable {
        std::string_view name;
        Mark mark = unmarked;
        Span place;
        std::size_t occurrences = 0;
        /// Those in patterns.
        std::size_t bindings = 0;
        bool is_matched = false;
        /// It is a parameter, a generator's, or alone on the left of a match.
        bool is_declared = false;

        Variable* same_as = nullptr;
        /// Templates that do not bind it count on its one name.
        bool is_shared = false;
        Ref fresh;

        bool is_used() const { return occurrences > bindings; }
    };

    Variable& variable_of(const Ref& node) {
        const auto [entry, is_new] =
            variables_.try_emplace({std::string(variable_in(node)->chars()), mark_of(node)});
        Variable& variable = entry->second;
        if (is_new) {
            std::tie(variable.name, variable.mark) = entry->first;
            variable.place = node.span();
        }
        return variable;
    }

    Variable& meaning_of(const Ref& node) {
        Variable* variable = &variable_of(node);
        while (variable->same_as != variable) variable = variable->same_as;
        return *variable;
    }

    void survey(const Ref& node) {
        if (variable_in(node) != nullptr && mark_of(node) != unmarked) {
            ++variable_of(node).occurrences;
        }
        for (const Ref& pattern : patterns_of(node)) {
            const bool declares =
                !may_test(node) || (is_match(node) && is_any<erlang::Var>(pattern));
            for_each_binder(pattern, [&](const Ref& binder) {
                Variable& variable = variable_of(binder);
                ++variable.bindings;
                variable.is_matched |= is_match(node);
                variable.is_declared |= declares;
            });
        }
    }

    /// False for a variable whose pattern may be meant as a test of another's value.
    static bool is_surely_new(const Variable& variable) {
        return variable.is_declared || (variable.is_matched && variable.is_used()) ||
               (variable.bindings > 0 && variable.name.starts_with('_'));
    }

    Variable* enclosing_binder(const Variable& variable) {
        for (Mark mark = marks_.enclosing(variable.mark); mark != unmarked;
             mark = marks_.enclosing(mark)) {
            const auto found = variables_.find({std::string(variable.name), mark});
            if (found != variables_.end() && found->second.bindings > 0) return &found->second;
        }
        return nullptr;
    }

    /// A variable that its own template does not bind is that of another template of the call.
    void join_namesakes(const std::vector<Variable*>& all) const {
        // In `Wanted -> true` a new variable would be of no use.
        const auto is_test = [&](const Variable* it) {
            return marks_.is_fragment(it->mark) && !is_surely_new(*it) && !it->is_used();
        };
        std::vector<Variable*> binders, tests, uses;
        for (Variable* it : all)
            (it->bindings == 0 ? uses : is_test(it) ? tests : binders).push_back(it);
        if (uses.empty() && (binders.size() != 1 || tests.empty())) return;

        // Clauses may each bind a variable for what follows their `case`.
        const auto is_clause = [&](const Variable* it) { return marks_.is_fragment(it->mark); };
        if (binders.size() > 1 && !std::ranges::all_of(binders, is_clause)) {
            throw Error(uses.front()->place.location(),
                        formatted("a macro uses the variable {0}, which several of its templates "
                                  "bind; write <:erl.expr< {0} >> in a hole of the one that is "
                                  "meant, and pass it on",
                                  uses.front()->name));
        }
        for (Variable* it : all) it->same_as = all.front();
        all.front()->is_shared = true;
    }

    /// A tree that is spliced twice binds its variables twice, and the second time must not test.
    void renew_if_repeated(const Ref& node) {
        const auto [entry, is_first] = introduced_.try_emplace(mark_of(node));
        if (!is_first) {
            for (Variable* variable : entry->second) variable->fresh = {};
            return;
        }
        std::vector<Variable*>& introduced = entry->second;
        for (const Ref& pattern : patterns_of(node)) {
            for_each_binder(pattern, [&](const Ref& binder) {
                Variable& variable = meaning_of(binder);
                if (!variable.fresh && !variable.is_shared) introduced.push_back(&variable);
            });
        }
    }

    const Ref& fresh_name(const Ref& node) {
        Variable& variable = meaning_of(node);
        if (!variable.fresh) variable.fresh = fresh_names_.next(variable.name);
        return variable.fresh;
    }

    const Marks& marks_;
    FreshNames& fresh_names_;
    std::map<std::pair<std::string, Mark>, Variable> variables_;
    /// By the mark of the match or the clause that first binds them.
    std::map<Mark, std::vector<Variable*>> introduced_;
};

} // namespace

const Names erlang_names{erlang_marking, variable_in, is_erlang_fragment};

Ref erlang_hygiene(const Ref& forms, const Marks& marks, FreshNames& fresh_names) {
    const auto renamed = [&](const Ref& part, FieldInfo field) {
        ClauseRenamer renamer(part, marks, fresh_names);
        return run_pass(part, field, renamer);
    };
    return map_run(forms, [&](const Ref& form) {
        const auto* function = node_cast<erlang::Function>(form);
        if (function == nullptr) return renamed(form, erlang::Form::field);
        const auto rename = [&](const Ref& it) { return renamed(it, erlang::FunClause::field); };
        return with(form, &erlang::Function::clauses, map_run(function->clauses, rename));
    });
}

} // namespace quote::macro
