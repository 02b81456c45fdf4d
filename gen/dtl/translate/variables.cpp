#include "gen/dtl/translate/variables.hpp"

namespace quote::dtl {
namespace {

constexpr std::size_t longest_stem = 40;
constexpr std::string_view output_stem = "Out";

erl::Expr variable(std::string_view name) { return erl::expr<"$var:name$">("name"_h = name); }

/// Empty unless the node is a variable.
std::string name_of_variable(const Ref& node) {
    std::string name;
    return erl::expr<"$var:name$">.match(node, "name"_h = name) && name != "_" ? name : "";
}

/// `first_name` gives `FirstName`. It ends in no digit, so that a number can follow.
std::string camel_case(std::string_view hint) {
    std::string stem;
    bool starts_word = true;
    for (const char c : name_stem(hint).substr(0, longest_stem)) {
        if (is_letter(c)) stem += starts_word && is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
        starts_word = !is_letter(c);
    }
    return stem.empty() || stem == output_stem ? "Value" : stem;
}

} // namespace

Variables Variables::for_callee() const {
    Variables callee;
    callee.made_by_stem_ = made_by_stem_;
    callee.made_by_stem_.erase(std::string(output_stem));
    return callee;
}

erl::Expr Variables::fresh(std::string_view hint) { return numbered(camel_case(hint)); }

erl::Expr Variables::fresh_output() { return numbered(std::string(output_stem)); }

erl::Expr Variables::numbered(const std::string& stem) {
    const std::size_t number = ++made_by_stem_[stem];
    erl::Expr result =
        number == 1 ? variable(stem) : erl::expr<"$var:stem$$int:number$">(stem, number);
    own_.insert(name_of_variable(result));
    return result;
}

Exprs Variables::free_in(const Exprs& code) const {
    Exprs free;
    for (const auto& [name, count] : Occurrences(code).by_name) {
        if (!own_.contains(name)) free.push_back(variable(name));
    }
    return free;
}

bool is_variable(const erl::Expr& value) { return !name_of_variable(value).empty(); }

Occurrences::Occurrences(const Exprs& code) {
    for (const erl::Expr& expression : code) {
        visit(expression, [&](const Ref& node) {
            if (const std::string name = name_of_variable(node); !name.empty()) ++by_name[name];
            return true;
        });
    }
}

std::size_t Occurrences::count(const erl::Expr& variable) const {
    const auto found = by_name.find(name_of_variable(variable));
    return found == by_name.end() ? 0 : found->second;
}

erl::FunClause function_clause(std::string_view name, const Exprs& parameters, const Exprs& body) {
    const Occurrences occurrences(parameters + body);
    const auto clause = erl::fun_clause<"$atom:name$($list:parameters$) -> $list:body$">(
        "name"_h = name, "parameters"_h = parameters, "body"_h = body);
    return map<erl::Expr>(clause, [&](const erl::Expr& part) {
        return occurrences.count(part) == 1 ? erl::expr<"_$var:name$">(name_of_variable(part))
                                            : part;
    });
}

} // namespace quote::dtl
