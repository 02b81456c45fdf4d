// A run of Erlang statements that append to one binary.
#pragma once

#include "gen/dtl/translate/variables.hpp"

namespace quote::dtl {

/// Output is held back until something needs it, so that neighbours become a single append.
class Code {
public:
    /// `output` is the variable to append to; with an empty one, the code starts a new binary.
    Code(Variables& variables, erl::Expr output)
        : variables_(&variables), output_(std::move(output)) {}

    void write_text(std::string_view text) { text_ += text; }
    void write(const erl::Expr& binary);

    /// Adds `pattern = value`.
    void match(const erl::Expr& pattern, const erl::Expr& value);
    /// Adds what another Code finished with, and matches its result.
    void run(const Exprs& statements, const erl::Expr& pattern);
    /// Binds a new variable, unless `value` is one.
    erl::Expr name(std::string_view hint, const erl::Expr& value);

    /// All the output so far. The caller appends to it, and gives the result to `resume`.
    erl::Expr take_output();
    /// The same as a variable, for a caller that uses it more than once.
    erl::Expr take_output_variable();
    /// Carries on from `result`, which is the bundle of the output and then values for `others`.
    void resume(const erl::Expr& result, Exprs others = {});

    /// The statements, the last of which gives `result`.
    Exprs finish(const erl::Expr& result) const;

private:
    void end_text();

    Variables* variables_;
    Exprs statements_;
    erl::Expr output_;
    std::vector<erl::Segment> segments_;
    std::string text_;
};

/// A tuple, unless there is just one value.
erl::Expr bundle(const Exprs& values);
/// The values as arguments or parameters: in one tuple if there are more than Erlang allows.
Exprs within_arity(Exprs values);

erl::Expr call(std::string_view function, const Exprs& arguments);
erl::Expr atom(std::string_view name);
erl::Expr binary(std::string_view text);
/// A string, or a binary for a name that is not Unicode, which Erlang calls a raw one.
erl::Expr file_name(std::string_view name);
/// Marks a binary as needing no escaping.
erl::Expr safe(const erl::Expr& text);
erl::Expr boolean(bool value);
erl::Expr integer(std::size_t value);

} // namespace quote::dtl
