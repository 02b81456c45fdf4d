// Replaces the macros of one form. A token of a macro's body takes the place of the macro's name,
// or of the last argument before it, which gives it the line that epp would.
#pragma once

#include <vector>

#include "quote/detail/erlang/preprocess/macros.hpp"
#include "quote/detail/erlang/preprocess/stringify.hpp"

namespace quote::erlang::detail {

class Expander {
public:
    /// Stops macros that call themselves through their arguments, or that double without end.
    static constexpr std::size_t most_tokens = 10'000'000;

    Expander(MacroTable& macros, Version version) : macros_(macros), version_(version) {}

    void expand(std::vector<Token>& tokens, const Source& source, std::int64_t line_shift) {
        source_ = &source;
        line_shift_ = line_shift;
        allowance_ = most_tokens + 10 * tokens.size();
        waiting_.assign(std::make_move_iterator(tokens.rbegin()),
                        std::make_move_iterator(tokens.rend()));
        tokens.clear();
        out_ = &tokens;
        about_function_.clear();
        expand_down_to(0);
        if (!about_function_.empty()) name_function(tokens);
    }

private:
    [[noreturn]] void fail(const Token& token, std::string message) const {
        throw Error({*source_, token.begin, token.end}, std::move(message));
    }

    Token take() {
        Token token = std::move(waiting_.back());
        waiting_.pop_back();
        return token;
    }

    void expand_down_to(std::size_t floor) {
        while (waiting_.size() > floor) {
            Token token = take();
            if (token.kind != "?"_t) {
                out_->push_back(std::move(token));
            } else if (waiting_.size() == floor || !is_macro_name(waiting_.back())) {
                fail(token, "a macro's name must follow this question mark");
            } else {
                use(take(), floor);
            }
        }
    }

    void use(Token name, std::size_t floor) {
        const std::string_view text = name.value.chars();
        if (name.kind == "a variable"_t && text == "LINE") {
            const auto line = static_cast<std::int64_t>(source_->line(name.begin)) + line_shift_;
            return out_->push_back(
                {"an integer"_t, name.begin, name.end, 0, 0, Ref::of_text(formatted("{}", line))});
        }
        if (name.kind == "a variable"_t && (text == "FUNCTION_NAME" || text == "FUNCTION_ARITY")) {
            about_function_.push_back(out_->size());
            return out_->push_back(std::move(name));
        }
        Definition& definition = resolve(name, floor);
        if (const std::string_view circle = macros_.find_circle(definition); !circle.empty()) {
            fail(name, formatted("the macro ?{} is defined in terms of itself", circle));
        }
        const std::size_t rest = waiting_.size();
        substitute(definition, name);
        if (definition.arity != no_arity) return;
        // Unlike one with arguments, this body cannot reach the tokens that follow it.
        if (stack_is_low()) fail(name, too_deep);
        expand_down_to(rest);
    }

    Definition& resolve(const Token& name, std::size_t floor) {
        const std::string_view text = name.value.chars();
        Macro* macro = macros_.find(text);
        if (macro == nullptr || macro->definitions.empty()) {
            fail(name, formatted("the macro ?{} is not defined{}", text,
                                 macro == nullptr ? macros_.suggest(text) : " yet"));
        }
        if (macro->definitions.size() == 1 && macro->definitions[0].arity == no_arity) {
            return macro->definitions[0];
        }
        const auto next = [&](std::size_t ahead) {
            return floor + ahead < waiting_.size() ? waiting_[waiting_.size() - 1 - ahead].kind
                                                   : end_of_input;
        };
        const bool is_applied = next(0) == "("_t;
        if (is_applied && !scanner_.scan(next, ends_)) {
            fail(name, formatted("an argument of ?{} is empty, or never ends", text));
        }
        Definition* definition =
            macro->find(is_applied ? static_cast<int>(ends_.size()) : no_arity);
        if (definition != nullptr) return *definition;
        if (!is_applied) fail(name, formatted("the macro ?{} needs arguments", text));
        fail(name, formatted("the macro ?{} is not defined for {} argument{}", text, ends_.size(),
                             ends_.size() == 1 ? "" : "s"));
    }

    /// Puts the body in the place of the arguments, to be read next.
    void substitute(const Definition& definition, const Token& name) {
        call_.clear();
        if (definition.arity != no_arity) {
            const std::size_t size = ends_.empty() ? 2 : ends_.back() + 1;
            while (call_.size() < size) call_.push_back(take());
        }
        const auto argument = [&](std::size_t index) {
            const std::size_t first = (index == 0 ? 0 : ends_[index - 1]) + 1;
            return std::span(call_).subspan(first, ends_[index] - first);
        };
        const std::vector<Token>& body = definition.body;
        const auto start = static_cast<std::ptrdiff_t>(waiting_.size());
        const Token* place = &name;
        for (std::size_t i = 0; i < body.size(); ++i) {
            const bool is_quoted = i + 2 < body.size() && body[i].kind == "?"_t &&
                                   body[i + 1].kind == "?"_t && body[i + 2].kind == "a variable"_t;
            if (is_quoted) i += 2;
            const std::size_t parameter = definition.parameters[i];
            if (parameter == Definition::no_parameter) {
                spend(1, name);
                Token& copy = waiting_.emplace_back(body[i]);
                copy.begin = place->begin;
                copy.end = place->end;
            } else if (is_quoted) {
                const std::string text = stringify(argument(parameter), version_);
                spend(text.size(), name);
                waiting_.push_back(
                    {"a string"_t, place->begin, place->end, 0, 0, Ref::of_text(text)});
            } else {
                const std::span<const Token> given = argument(parameter);
                spend(given.size(), name);
                waiting_.insert(waiting_.end(), given.begin(), given.end());
                place = &given.back();
            }
        }
        std::reverse(waiting_.begin() + start, waiting_.end());
    }

    void spend(std::size_t tokens, const Token& name) {
        if (tokens > allowance_) {
            fail(name, "the macros of this form expand to more than 10,000,000 tokens");
        }
        allowance_ -= tokens;
    }

    /// Only the whole expansion shows which function ?FUNCTION_NAME is in.
    void name_function(std::vector<Token>& tokens) const {
        if (tokens[0].kind != "an atom"_t || tokens[1].kind != "("_t) {
            const Token& first = tokens[about_function_[0]];
            fail(first, formatted("?{} can stand only inside a function", first.value.chars()));
        }
        const Ref arity =
            Ref::of_text(formatted("{}", count_parameters(std::span(tokens).subspan(2))));
        for (const std::size_t index : about_function_) {
            const bool wants_name = tokens[index].value.chars() == "FUNCTION_NAME";
            tokens[index].kind = wants_name ? "an atom"_t : "an integer"_t;
            tokens[index].value = wants_name ? tokens[0].value : arity;
        }
    }

    std::size_t count_parameters(std::span<const Token> tokens) const {
        std::size_t count = 0;
        std::size_t depth = 1;
        for (const Token& token : tokens) {
            const TokenKind kind = token.kind;
            const bool opens = kind == "("_t || kind == "["_t || kind == "{"_t || kind == "<<"_t;
            if (kind == ")"_t || kind == "]"_t || kind == "}"_t || kind == ">>"_t) {
                if (--depth == 0) break;
            } else if (kind == ","_t) {
                count += depth == 1 ? 1 : 0;
            } else if (count == 0 && (!opens || version_.otp >= 28)) {
                // Older releases miss a first parameter that is just brackets, as in `f([])`.
                count = 1;
            }
            depth += opens ? 1 : 0;
        }
        return count;
    }

    MacroTable& macros_;
    Version version_;
    const Source* source_ = nullptr;
    std::int64_t line_shift_ = 0;
    std::size_t allowance_ = 0;
    /// The tokens that are still to read, the next one last.
    std::vector<Token> waiting_;
    std::vector<Token>* out_ = nullptr;
    /// The arguments of one macro with their punctuation, and where each ends.
    std::vector<Token> call_;
    std::vector<std::size_t> ends_;
    ArgumentScanner scanner_;
    std::vector<std::size_t> about_function_;
};

} // namespace quote::erlang::detail
