// The forms of a file that was not preprocessed. One that only the preprocessor can make sense of
// is kept as its text.
#pragma once

#include <algorithm>
#include <vector>

#include "quote/detail/erlang/grammar/form.hpp"

namespace quote::erlang::detail::grammar {

/// A predefined macro is one literal, so it excuses no error.
inline bool is_predefined_macro(const Token& name) {
    return is_one_of(name.value.chars(), "MODULE", "MODULE_STRING", "FILE", "LINE", "MACHINE",
                     "FUNCTION_NAME", "FUNCTION_ARITY", "OTP_RELEASE");
}

class FormReader {
public:
    explicit FormReader(Input& input) : input_(input) {}

    Ref read_all() {
        std::vector<Ref> all;
        while (input_.peek() != end_of_input) {
            const std::string_view name = attribute_name(all.emplace_back(read_form()));
            if (is_one_of(name, "if", "ifdef", "ifndef")) ++conditionals_;
            if (name == "endif" && conditionals_ > 0) --conditionals_;
        }
        return Ref::of_runs(all);
    }

private:
    Ref read_form() {
        input_.may_forget = input_.is_long() && !may_be_sound();
        const Input::Marker start(input_);
        try {
            return kit::parse<must<form, stop>>(input_);
        } catch (const Error& error) {
            if (input_.may_forget) throw;
            start(false);
            input_.pending.clear();
            if (error.message() == too_deep || !may_be_sound()) throw;
        }
        const std::uint32_t begin = input_.offset();
        while (!input_.skip(full_stop)) input_.skip();
        const Span span = input_.span_from(begin);
        const std::string_view text = span.location().text();
        return input_.make(span, Verbatim{.text = trust(Ref::of_text(text))});
    }

    /// A macro may be any tokens, and so may a section that a condition leaves out.
    bool may_be_sound() const {
        bool is_excused = conditionals_ > 0 ||
                          (input_.peek() == "-"_t && input_.token(1).value.chars() == "define");
        for (std::size_t ahead = 0; input_.peek(ahead) != full_stop; ++ahead) {
            if (input_.peek(ahead) == end_of_input) return false;
            if (input_.peek(ahead) == "?"_t && !is_predefined_macro(input_.token(ahead + 1))) {
                is_excused = true;
            }
        }
        return is_excused;
    }

    Input& input_;
    std::size_t conditionals_ = 0;
};

/// Drops the comments that the text of a Verbatim form holds already.
inline void drop_verbatim_comments(const Ref& tree, Tokens& lexed) {
    const auto all = tree.elements();
    if (std::none_of(all.begin(), all.end(), is_any<Verbatim>)) return;
    std::erase_if(lexed.comments, [&](const TokenComment& comment) {
        const auto holder = std::partition_point(
            all.begin(), all.end(), [&](const Ref& it) { return it.span().end <= comment.begin; });
        return holder != all.end() && is_any<Verbatim>(*holder) &&
               holder->span().begin < comment.begin;
    });
}

} // namespace quote::erlang::detail::grammar
