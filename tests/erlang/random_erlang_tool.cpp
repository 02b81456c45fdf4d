// Usage: random_erlang_tool OTP SEED COUNT
//
// Builds random forms and checks that each prints as text that quote reads back as the same tree,
// with no parenthesis to spare. For Erlang's own parser to check the same, it writes a term
// {Text, Forms, TextsWithOnePairOfParenthesesLess, TextPrintedFromTheForms} for each.
#include <cstdio>
#include <vector>

#include "erlang/random_trees.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"

namespace {

using namespace random_erlang;
using detail::operator""_t;

std::vector<std::string> with_one_pair_less(const std::string& text) {
    std::vector<std::string> texts;
    std::vector<std::size_t> open;
    for (const detail::Token& token :
         erl::detail::Lexer(Location(Source("", text)), {}).read_all().tokens) {
        // Those of an attribute are optional, but nobody leaves them out.
        const bool is_attribute = text.starts_with("-record") && open.size() == 1;
        if (token.kind == "("_t) open.push_back(token.begin);
        if (token.kind != ")"_t) continue;
        if (!is_attribute)
            texts.push_back(std::string(text).erase(token.begin, 1).erase(open.back(), 1));
        open.pop_back();
    }
    return texts;
}

bool reads_as(const std::string& text, const Ref& tree, int otp) {
    try {
        return erl::parse_forms(Source("printed", text), {{otp}}) == tree;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

int main(int count, char** arguments) {
    if (count != 4) return 2;
    const int otp = std::stoi(arguments[1]);
    Generator generator(otp, static_cast<unsigned>(std::stoul(arguments[2])));
    int failures = 0;
    const auto require = [&](bool holds, const char* fault, const std::string& text) {
        if (!holds) std::fprintf(stderr, "%s:\n%s\n", fault, text.c_str());
        failures += holds ? 0 : 1;
    };
    for (int left = std::stoi(arguments[3]); left > 0; --left) {
        const auto tree = checked<erl::Form>(generator.tree("form", 2 + left % 3));
        const std::string text = erl::to_string(tree, {10 + generator.below(100), {otp}});
        require(reads_as(text, tree, otp), "reads back as another tree", text);

        const erl::Expr forms = erl::to_abstract(tree, {otp});
        const erl::Exprs stored = erl::parse_terms(Source("", erl::to_external(forms)));

        // The parentheses that only OTP 29 can do without are not spare.
        const std::vector<std::string> shorter = with_one_pair_less(text);
        for (const std::string& other : shorter) {
            require(!reads_as(other, tree, std::min(otp, 28)), "has spare parentheses", text);
        }
        erl::print_terms(
            erl::expr<"{$str:text$, $forms$, $term:shorter$, $str:again$}">(
                "text"_h = text, "forms"_h = forms, "shorter"_h = shorter,
                "again"_h = erl::to_string(erl::from_abstract(stored))),
            [](std::string_view piece) { std::fwrite(piece.data(), 1, piece.size(), stdout); });
    }
    return failures == 0 ? 0 : 1;
}
