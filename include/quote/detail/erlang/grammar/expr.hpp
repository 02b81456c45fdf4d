// Accesses to maps and records, calls, and operators.
#pragma once

#include "quote/detail/erlang/grammar/simple_expr.hpp"

namespace quote::erlang::detail::grammar {

inline void demand_parentheses(const Input& input, std::uint32_t begin) {
    input.fail(begin, "this needs parentheses here");
}

template <FixedString... followers>
struct never_before : opt<before<followers...>, act<demand_parentheses>> {};

inline bool has_read_map(const Input& input) { return is_any<Map>(input.top()); }

struct primary
    : rule<Expr, "an expression",
           sor<simple_expr,
               seq<map_or_comprehension, opt<when<has_read_map>, act<demand_parentheses>>>,
               seq<record, act<demand_parentheses>>>> {};

// Parentheses leave no node to tell `(f())#r.a` from `f()#r.a`, so each rule says what may follow
// it. Maps and records do not mix, and only the first record may be a native one.

struct at_native_record : at<sor<token<"#_">, seq<any_token, any_token, token<":">>>> {};
struct more_records : star<before<"#">, not_at<at_native_record>, record_use> {};
struct accesses : sor<plus<map_update>, if_must<record_use, more_records>> {};

template <class Next>
struct after_access : if_must<never_before<"#", "#_">, typename Next::on_access> {};

template <class Next>
struct after_primary
    : sor<if_must<before<"#", "#_">, accesses, after_access<Next>>, typename Next::on_primary> {};

template <class Next>
struct after_map : if_then_else<when<has_read_map>, seq<star<map_update>, after_access<Next>>,
                                after_primary<Next>> {};

template <class Next>
struct accessed
    : sor<if_must<simple_expr, after_primary<Next>>, if_must<map_or_comprehension, after_map<Next>>,
          if_must<record, more_records, after_access<Next>>> {};

/// What is read after a bare primary, and after a map or a record.
struct NoCalls {
    using on_primary = success;
    using on_access = success;
};
struct uncalled : rule<Expr, "an expression", accessed<NoCalls>> {};

/// Before OTP 29 only a primary can stand before `:` or `(`, so `f()(1)` is an error.
inline bool has_call_chains(const Input& input) { return input.dialect >= 29; }

struct remote_function
    : named<"an expression", if_then_else<when<has_call_chains>, uncalled, primary>> {};
struct remote : suffix<Remote, &Remote::module, marked<&Remote::at, ":">,
                       to<&Remote::function, remote_function>> {};
struct call : suffix<Call, &Call::function, before<"(">, to<&Call::arguments, arguments>> {};
struct more_calls : if_then_else<when<has_call_chains>, seq<opt<remote>, star<call, opt<remote>>>,
                                 never_before<"(", ":">> {};

struct Calls {
    using on_primary = opt_must<before<":", "(">, opt<remote>, opt_must<call, more_calls>>;
    using on_access = more_calls;
};

template <class Operand>
struct ExprOperators {
    using Value = Expr;
    using prefixes =
        sor<prefix<Catch, &Catch::body, Level::loosest, token<"catch">>, prefix_operator<Prefix>>;
    using operand = Operand;
    using infixes = sor<infix<Matching, &Match::pattern, &Match::value, Level::match, token<"=">>,
                        infix_operator<Infix, Parenthesized>>;
    static int level(const Input& input) { return input.token().level; }
};

/// Half of all expressions are one name, with no operator to climb.
inline bool is_one_token(const Input& input) {
    return kit::is_one_of<",", ")", "}", "]">(input.peek(1));
}

struct expr : rule<Expr, "an expression",
                   sor<seq<when<is_one_token>, sor<variable, atom, integer>>,
                       climb<ExprOperators<accessed<Calls>>, Level::loosest>>> {};

/// In the pattern of a catch clause a colon ends the pattern.
struct catch_pattern : rule<Expr, "a pattern", climb<ExprOperators<uncalled>, Level::loosest>> {};

// To resume, the first operand is taken from what was read.

inline bool is_past_first_term(const Climb& run) { return run.waiting() != nullptr; }

struct ResumedOperators : ExprOperators<accessed<Calls>> {
    using prefixes = seq<act<is_past_first_term>, ExprOperators::prefixes>;
    using operand =
        named<"an expression",
              if_then_else<act<is_past_first_term>, ExprOperators::operand, after_primary<Calls>>>;
    static void start(Climb& run) {
        if (!is_past_first_term(run)) run.begin = run.input.top().span().begin;
    }
};
struct rest_of_expr : climb<ResumedOperators, Level::loosest> {};

} // namespace quote::erlang::detail::grammar
