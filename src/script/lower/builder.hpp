// Makes terms, and knows where they go: the place in the source, and the block being filled.
#pragma once

#include <string>
#include <utility>

#include "quote/core/ref.hpp"
#include "script/lower/term.hpp"
#include "script/program/override.hpp"
#include "script/program/program.hpp"

namespace quote::script {

class Builder : public TermArena {
public:
    struct Context {
        Terms* statements = nullptr;
        /// It runs once and sees only globals, so its functions capture nothing.
        bool is_top_level = false;
        bool in_library = false;
    };
    /// Takes the statements that are emitted until the end of the C++ scope.
    class Block {
    public:
        explicit Block(Builder& builder)
            : builder_(builder),
              context_(builder.context, {&statements_, false, builder.context.in_library}) {}
        const Term* close(const Term* result) {
            return builder_.sequence(std::move(statements_), result);
        }

    private:
        Builder& builder_;
        Terms statements_;
        Override<Context> context_;
    };

    explicit Builder(Program& program) : program_(program) {}

    [[nodiscard]] Override<const Location*> at(const Ref& node);
    [[noreturn]] void refuse(std::string message) const;
    /// Refuses a script that expands functors or modules without end.
    void count_expansion() { script::count_expansion(expansions_, location()); }
    /// Goes to the library's top level, which runs before the script.
    [[nodiscard]] Override<Context> enter_library() { return {context, {&prelude, true, true}}; }

    void emit(const Term* statement) const { context.statements->push_back(statement); }
    Variable* new_variable(bool is_global);
    /// Computes `value` once, here, and gives a term without effects for it.
    const Term* named(const Term* value);
    /// For a block that cannot change, which is made only once if its fields are constants.
    const Term* make(Tag tag, Terms fields);
    const Term* boolean(bool value) { return constant(Value::boolean(value)); }
    const Term* raise(const Term* exception) {
        return term(term::Operation{Op::Raise, {exception}});
    }
    /// The current place, as the natives that report one take it.
    const Term* place_address() { return constant(Value::address(place)); }

    const Term* new_cell();
    const Term* contents_of(const Term* cell);
    void fill_cell(const Term* cell, const Term* value);

    Function& new_function(std::size_t arity);
    /// Leaves a lambda that captures nothing to be compiled, and gives its closure.
    const Term* closed(const Term* lambda);

    Context context;
    Terms prelude;
    /// What `closed` was given, until the compiler takes it.
    Terms closed_lambdas;

private:
    Location location() const { return place != nullptr ? *place : Location(); }

    Program& program_;
    std::size_t expansions_ = 0;
};

inline bool is_constant(const Term* term) { return term->as<term::Constant>() != nullptr; }

} // namespace quote::script
