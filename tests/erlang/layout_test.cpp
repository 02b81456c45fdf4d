// Each text is one that erlfmt leaves as it is, at a width of 30.
#include "erlang/support.hpp"

namespace {

std::string at_width_30(const std::string& text, int otp = 29) {
    return to_string(read("erl.form", text), {.width = 30, .version = {otp}, .reformat = true});
}

void keeps_layout(const std::string& text) { CHECK(at_width_30(text) == text + "\n"); }

} // namespace

TEST_CASE("if one clause has its body below, all have") {
    keeps_layout("f(a) -> 1;\nf(b) -> 2.");
    keeps_layout("f(a) ->\n    1;\nf(b) ->\n    g(),\n    2.");
    keeps_layout("f(a) ->\n    1;\nf(b) ->\n    a_function_with_a_name().");
    keeps_layout("f(X) when\n    is_atom(X);\n    is_a_long_test(X)\n->\n    X.");
}

TEST_CASE("elements have a line each, unless the last hangs or a tag leads") {
    keeps_layout("f() ->\n    [\n        first_element,\n        second_one\n    ].");
    keeps_layout("f() ->\n    g(a, [\n        first_element,\n        second_one\n    ]).");
    keeps_layout("f() ->\n    g(\n        inner_call(argument),\n        last\n    ).");
    keeps_layout("f() ->\n    {error, first_reason,\n        second_reason}.");
    keeps_layout("f() ->\n    map(fun(X) ->\n        use_the_element(X)\n    end).");
    keeps_layout("f() ->\n    [\n        use(X)\n     || X <- the_elements()\n    ].");
    keeps_layout("f() -> <<<<X>> || X <- L>>.");
}

TEST_CASE("what follows a symbol or a keyword") {
    keeps_layout("f() ->\n    X = call(\n        first_argument,\n        second\n    ).");
    keeps_layout("f() ->\n    X =\n        case a of\n            b -> c\n        end.");
    keeps_layout(
        "f() ->\n    case\n        a_long_call(argument)\n    of\n        b -> c\n    end.");
    keeps_layout("-spec f(A) -> B when\n    A :: first(),\n    B :: second().");
    keeps_layout("-spec f(A) ->\n    {ok, a_long_result()}\nwhen\n    A :: a().");
    keeps_layout("-define(NAME,\n    a_long_call(argument)\n).");
}

TEST_CASE("since OTP 27, a doc of several lines is triple-quoted") {
    keeps_layout("-doc \"\"\"\nOne \"line\".\n\n  A \\ second.\n\"\"\".");
    keeps_layout("-moduledoc \"\"\"\"\nOne\n\"\"\"\n\"\"\"\".");
    keeps_layout("-doc \"One line.\".");
    keeps_layout("-doc \"a\\r\\nb\".");
    CHECK(at_width_30("-doc \"a\\nb\".", 26) == "-doc \"a\\nb\".\n");
}
