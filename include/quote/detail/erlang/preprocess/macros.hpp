// The macros that are defined.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "quote/core/stack.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"

namespace quote::erlang::detail {

/// The arity of a macro that has no parentheses.
inline constexpr int no_arity = -1;

inline bool is_macro_name(const Token& token) {
    return token.kind == "a variable"_t || token.kind == "an atom"_t;
}

/// Finds the arguments of a macro, where only brackets and `end` hide a comma.
class ArgumentScanner {
public:
    /// `next(i)` is the kind of the token that is i after the macro's name. Sets `ends` to the
    /// index of each argument's comma or parenthesis, and returns false if the list is malformed.
    template <class Next>
    bool scan(Next next, std::vector<std::size_t>& ends) {
        ends.clear();
        closers_.clear();
        if (next(1) == ")"_t) return true;
        for (std::size_t at = 1; next(at) != end_of_input; ++at) {
            const TokenKind kind = next(at);
            const bool separates = kind == ","_t || kind == ")"_t;
            while (separates && awaits(fun_or_type)) closers_.pop_back();
            if (!separates || !closers_.empty()) {
                note(kind, next(at + 1), next(at + 2));
                continue;
            }
            if (at == (ends.empty() ? 0 : ends.back()) + 1) return false;
            ends.push_back(at);
            if (kind == ")"_t) return true;
        }
        return false;
    }

private:
    /// After `fun (`, only an arrow or a guard shows that an `end` will come.
    static constexpr TokenKind fun_or_type = "fun"_t;

    bool awaits(TokenKind kind) const { return !closers_.empty() && closers_.back() == kind; }

    void note(TokenKind kind, TokenKind second, TokenKind third) {
        switch (kind) {
            case "("_t: return closers_.push_back(")"_t);
            case "["_t: return closers_.push_back("]"_t);
            case "{"_t: return closers_.push_back("}"_t);
            case "<<"_t: return closers_.push_back(">>"_t);
            case "begin"_t:
            case "if"_t:
            case "case"_t:
            case "maybe"_t:
            case "receive"_t:
            case "try"_t: return closers_.push_back("end"_t);
            case "fun"_t:
                if (second == "("_t) closers_.push_back(fun_or_type);
                if (second == "a variable"_t && third == "("_t) closers_.push_back("end"_t);
                return;
            case "when"_t:
            case "->"_t:
                if (awaits(fun_or_type)) closers_.back() = "end"_t;
                return;
            default:
                if (awaits(kind)) closers_.pop_back();
        }
    }

    std::vector<TokenKind> closers_;
};

struct Definition {
    struct Use {
        std::string name;
        int arity;
    };
    static constexpr std::size_t no_parameter = SIZE_MAX;

    int arity = no_arity;
    std::vector<Token> body{};
    /// For each token of the body, which parameter it is.
    std::vector<std::size_t> parameters{};
    std::vector<Use> uses{};
    /// The state of the table in which it was last found not to lead back to itself.
    std::size_t checked_in = 0;
    bool is_being_checked = false;
};

/// The index of each name.
using Parameters = std::unordered_map<std::string_view, std::size_t>;

inline Definition make_definition(std::span<const Token> body, int arity = no_arity,
                                  const Parameters& parameters = {}) {
    Definition made{arity, {body.begin(), body.end()}};
    ArgumentScanner scanner;
    std::vector<std::size_t> ends;
    for (std::size_t i = 0; i < body.size(); ++i) {
        const auto parameter = body[i].kind == "a variable"_t
                                   ? parameters.find(body[i].value.chars())
                                   : parameters.end();
        made.parameters.push_back(parameter != parameters.end() ? parameter->second
                                                                : Definition::no_parameter);
        const bool is_used = i > 0 && body[i - 1].kind == "?"_t && is_macro_name(body[i]) &&
                             (i == 1 || body[i - 2].kind != "?"_t);
        if (!is_used) continue;
        const auto next = [&](std::size_t ahead) {
            return i + 1 + ahead < body.size() ? body[i + 1 + ahead].kind : end_of_input;
        };
        const bool is_applied = next(0) == "("_t && scanner.scan(next, ends);
        made.uses.push_back({std::string(body[i].value.chars()),
                             is_applied ? static_cast<int>(ends.size()) : no_arity});
    }
    return made;
}

struct Macro {
    /// None for `?MODULE` before the `-module`, and for `?FUNCTION_NAME`.
    std::vector<Definition> definitions;
    bool is_predefined = false;

    Definition* find(int arity) {
        for (Definition& definition : definitions) {
            if (definition.arity == arity) return &definition;
        }
        return nullptr;
    }
};

class MacroTable {
public:
    Macro* find(std::string_view name) {
        const auto found = macros_.find(name);
        return found != macros_.end() ? &found->second : nullptr;
    }

    void define(std::string_view name, Definition definition) {
        ++state_;
        macros_[std::string(name)].definitions.push_back(std::move(definition));
    }
    void predefine(std::string_view name, std::vector<Definition> definitions = {}) {
        macros_[std::string(name)] = {std::move(definitions), true};
    }
    void predefine(std::string_view name, TokenKind kind, std::string_view value) {
        const Token token{kind, 0, 0, 0, 0, Ref::of_text(value)};
        predefine(name, {make_definition({&token, 1})});
    }
    void undefine(std::string_view name) {
        ++state_;
        macros_.erase(std::string(name));
    }

    /// A macro that `definition` leads to and that leads back to itself, or nothing.
    std::string_view find_circle(Definition& definition) {
        if (definition.checked_in == state_ || stack_is_low()) return {};
        definition.is_being_checked = true;
        std::string_view circle;
        for (const Definition::Use& use : definition.uses) {
            Macro* macro = find(use.name);
            if (macro == nullptr) continue;
            Definition* used = macro->find(use.arity);
            if (used == nullptr) used = macro->find(no_arity);
            if (used != nullptr) {
                circle = used->is_being_checked ? std::string_view(use.name) : find_circle(*used);
            }
            if (!circle.empty()) break;
        }
        definition.is_being_checked = false;
        if (circle.empty()) definition.checked_in = state_;
        return circle;
    }

    /// Each search goes through all macros, so only the first few faults get one.
    std::string suggest(std::string_view typed) {
        constexpr std::size_t most_searches = 20;
        if (++searches_ > most_searches) return {};
        Suggestion suggestion(typed);
        for (const auto& [name, macro] : macros_) suggestion.consider(name);
        return suggestion.text();
    }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::unordered_map<std::string, Macro, Hash, std::equal_to<>> macros_;
    std::size_t state_ = 1;
    std::size_t searches_ = 0;
};

} // namespace quote::erlang::detail
