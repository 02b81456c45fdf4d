// The small language between OCaml's tree and bytecode. Names are resolved, and modules are gone.
#pragma once

#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/stack.hpp"
#include "script/program/bytecode.hpp"
#include "script/program/table.hpp"

namespace quote::script {

struct Variable {
    /// Set for what a top-level definition binds.
    std::optional<std::int32_t> global;
    /// Where the generator put it.
    const Function* owner = nullptr;
    Register home = 0;
};

struct Term;
struct Pattern;
using Terms = std::vector<const Term*>;
using Patterns = std::vector<const Pattern*>;

namespace pattern {

struct Any {};
struct Bind {
    Variable* variable;
    const Pattern* inner;
};
struct Constant {
    Value value;
};
struct Range {
    unsigned char first;
    unsigned char last;
};
/// A tuple, a constructor with arguments, an array or an exception.
struct Block {
    Key key;
    Patterns fields;
};
struct Or {
    const Pattern* left;
    const Pattern* right;
};
/// Matches what is computed from the value, which `Bind` has named.
struct View {
    const Term* result;
    const Pattern* inner;
};
struct All {
    Patterns parts;
};
/// The very value that `expected` gives.
struct Same {
    const Term* expected;
};

} // namespace pattern

struct Pattern {
    std::variant<pattern::Any, pattern::Bind, pattern::Constant, pattern::Range, pattern::Block,
                 pattern::Or, pattern::View, pattern::All, pattern::Same>
        form;
    const Location* place = nullptr;

    template <class Form>
    const Form* as() const {
        return std::get_if<Form>(&form);
    }
};

namespace term {

/// The value must be permanent.
struct Constant {
    Value value;
};
struct Use {
    Variable* variable;
};
struct Lambda {
    /// Its arity and labels are set; the generator adds the code.
    Function* function;
    std::vector<Variable*> parameters;
    const Term* body;
};
/// `labels` is empty or has one for each argument.
struct Apply {
    const Term* callee;
    Terms arguments;
    std::vector<Label> labels = {};
};
struct CallNative {
    const Function* function;
    Terms arguments;
};
/// An instruction that takes one operand or two, ArraySet, Raise or Reraise.
struct Operation {
    Op op;
    Terms operands;
};
/// IfSame, IfEqual, IfLess or IfLessEqual. `swapped` makes `<` into `>`.
struct Compare {
    Op op;
    const Term* left;
    const Term* right;
    bool swapped = false;
};
struct Make {
    Tag tag;
    Terms fields;
};
struct FieldOf {
    Key key;
    std::size_t index;
};
struct GetField {
    const Term* record;
    FieldOf field;
};
struct SetField {
    const Term* record;
    FieldOf field;
    const Term* value;
};
struct If {
    const Term* condition;
    const Term* then;
    const Term* otherwise;
};
struct Case {
    const Pattern* pattern;
    const Term* guard;
    const Term* body;
};
/// The last case must match anything.
struct Match {
    const Term* subject;
    std::vector<Case> cases;
};
/// `then` sees the body's value as `result`, outside the handler; both may be null.
struct Try {
    const Term* body;
    Variable* exception;
    const Term* handler;
    Variable* result = nullptr;
    const Term* then = nullptr;
};
struct While {
    const Term* condition;
    const Term* body;
};
struct For {
    Variable* counter;
    const Term* first;
    const Term* last;
    int step;
    const Term* body;
};
/// What its statements define is in scope to its end.
struct Sequence {
    Terms statements;
    const Term* result;
};
/// A statement. `otherwise` is the case for a value that the pattern refuses; it must not return.
struct Define {
    const Pattern* pattern;
    const Term* value;
    std::optional<Case> otherwise = {};
};
/// A statement: local functions that may use each other.
struct DefineFunctions {
    std::vector<std::pair<Variable*, const Term*>> functions;
};

} // namespace term

struct Term {
    std::variant<term::Constant, term::Use, term::Lambda, term::Apply, term::CallNative,
                 term::Operation, term::Compare, term::Make, term::GetField, term::SetField,
                 term::If, term::Match, term::Try, term::While, term::For, term::Sequence,
                 term::Define, term::DefineFunctions>
        form;
    const Location* place = nullptr;

    template <class Form>
    const Form* as() const {
        return std::get_if<Form>(&form);
    }
    bool is(Value value) const {
        const auto* constant = as<term::Constant>();
        return constant != nullptr && constant->value == value;
    }
    /// The function, if this is a constant one.
    const Function* known_function() const {
        const auto* constant = as<term::Constant>();
        if (constant == nullptr || !constant->value.is_block(Key::Closure)) return nullptr;
        return &function_of(constant->value);
    }
};

/// Owns terms and what the code made from them points to. What it makes has the current `place`.
class TermArena {
public:
    const Location* place = nullptr;

    template <class Form>
    const Term* term(Form form) {
        return &terms_.emplace_back(Term{std::move(form), place});
    }
    template <class Form>
    const Pattern* pattern(Form form) {
        return &patterns_.emplace_back(Pattern{std::move(form), place});
    }
    Variable* variable() { return &variables_.emplace_back(); }
    const Location* keep(Location location) { return &places_.emplace_back(std::move(location)); }
    const std::vector<Label>* keep(const std::vector<Label>& labels) {
        return &labels_.emplace_back(labels);
    }
    /// Notes the body of a library function that captures nothing and does not name itself.
    void note_body(const term::Lambda& lambda) { bodies_.set(lambda.function, &lambda); }
    const term::Lambda* body_of(const Function& function) const {
        const auto* found = bodies_.find(&function);
        return found != nullptr ? *found : nullptr;
    }
    SwitchTable& switch_table() { return tables_.emplace_back(); }

    const Term* constant(Value value) { return term(term::Constant{value}); }
    const Term* use(Variable* of) { return term(term::Use{of}); }
    const Pattern* any() { return pattern(pattern::Any{}); }
    const Pattern* bind(Variable* to) { return pattern(pattern::Bind{to, any()}); }
    const Term* define(Variable* name, const Term* value) {
        return term(term::Define{bind(name), value});
    }
    const Term* sequence(Terms statements, const Term* result) {
        return statements.empty() ? result : term(term::Sequence{std::move(statements), result});
    }

private:
    Pile<Term> terms_;
    Pile<Pattern> patterns_;
    Pile<Variable> variables_;
    Pile<Location> places_;
    Pile<std::vector<Label>> labels_;
    Pile<SwitchTable> tables_;
    Table<const Function*, const term::Lambda*> bodies_;
};

/// Refuses to recurse when the stack is nearly full.
inline void check_depth(const Location* place) {
    if (stack_is_low()) throw Error(place == nullptr ? Location() : *place, too_deep);
}

} // namespace quote::script
