// The actions that emit tokens.
#pragma once

#include "quote/detail/erlang/lexer/lexer.hpp"
#include "quote/detail/erlang/lexer/literals.ipp"
#include "quote/erlang/names.hpp"

namespace quote::erlang {
namespace detail::lexical {

class Emitter : public LiteralReader {
public:
    Emitter(const Scanned& scanned, const LexOptions& options, Tokens& out)
        : LiteralReader({scanned, options.version, options.has_named_sigils}),
          keeps_comments_(options.keep_comments),
          out_(out) {}

    bool maybe_is_keyword = false;
    bool saw_macro = false;

    using LiteralReader::on;

    template <FaultRule Rule>
    void on(Matched<Rule> wrong) {
        report(begin_of(wrong), Rule::message);
    }

    void on(Matched<comment> all) {
        if (keeps_comments_) emit_comment(all, Ref::of_text(trim(all)), Comment::Style::source);
    }

    // Names and symbols

    void on(Matched<final_dot> all) { emit(full_stop, {all.data(), 1}); }
    void on(Matched<variable> name) { emit_name("a variable"_t, name); }

    void on(Matched<bare_atom> name) {
        const FixedToken* word = is_short(name) ? find_fixed_token(bytes_of(name)) : nullptr;
        if (word == nullptr) return emit_name("an atom"_t, name);
        const bool is_optional = word->kind == "maybe"_t || word->kind == "else"_t;
        if (is_optional && !maybe_is_keyword) return emit_name("an atom"_t, name);
        emit_fixed(*word, name, true);
    }

    void on(Matched<single_symbol> written) {
        const FixedToken& fixed = *find_fixed_token(static_cast<std::uint8_t>(written[0]));
        emit_fixed(fixed, written, fixed.is_operator);
    }

    template <SymbolRule Rule>
    void on(Matched<Rule> written) {
        static constexpr FixedToken fixed = *find_fixed_token(Rule::spelling);
        if constexpr (Rule::spelling[0] == '?') saw_macro = true;
        emit_fixed(fixed, written, fixed.is_operator);
    }

    // Literals

    QUOTE_OUTLINED void on(Matched<number> all) {
        const NumberShape shape = shape_of(all);
        if (shape.fault != nullptr) report(begin_of(all), shape.fault);
        emit(shape.is_float ? "a float"_t : "an integer"_t, all).value = ref_of(all);
    }

    QUOTE_OUTLINED void on(Matched<char_literal> all) {
        emit("a character"_t, all).value = Ref::of_number(last_code(all));
    }

    QUOTE_OUTLINED void on(Matched<quoted_atom> all) {
        if (is_unclosed()) return report(begin_of(all), "this atom never ends");
        Ref name = delimited_value(all, true);
        if (!erlang::is_atom(name.chars()))
            report(begin_of(all), "an atom may have at most 255 characters");
        emit("an atom"_t, all).value = std::move(name);
    }

    QUOTE_OUTLINED void on(Matched<string_literal> all) {
        if (is_unclosed()) return report(begin_of(all), "this string never ends");
        emit("a string"_t, all).value = string_value(all, "");
    }

    QUOTE_OUTLINED void on(Matched<sigil> all) {
        if (is_unclosed()) return report(begin_of(all), "this string never ends");
        const std::string_view name = all.substr(1, scan<name_chars>(all.substr(1)));
        const bool is_list = name == "s" || name == "S";
        if (has_named_sigils && name.size() > 1) return emit_named_sigil(all, name);
        if (!is_list && !name.empty() && name != "b" && name != "B") {
            report(begin_of(all), "a sigil is one of ~, ~b, ~B, ~s and ~S");
        }
        if (scan<name_chars>(text.substr(end_of(all))) > 0) {
            report(end_of(all), "a sigil cannot have a suffix");
        }
        Token& added = emit(is_list ? "a string sigil"_t : "a binary sigil"_t, all);
        added.detail = static_cast<std::uint8_t>(byte_at(name, 0));
        added.value = string_value(all.substr(1 + name.size()), name);
    }

    QUOTE_OUTLINED void on(Matched<antiquotation> all) {
        Ref hole = hole_in(all);
        const HoleTag tag = tag_of(hole);
        if (tag == HoleTag::comment) return emit_comment(all, hole, Comment::Style::plain);
        if (tag == HoleTag::doc) return emit_comment(all, hole, Comment::Style::doc);
        emit("a hole"_t, all).value = std::move(hole);
    }

private:
    void emit_named_sigil(std::string_view all, std::string_view name) {
        const std::string_view head = all.substr(0, 1 + name.size());
        const std::string_view quoted_text = all.substr(head.size());
        emit("an atom"_t, head).value = Ref::of_text(head);
        emit("("_t, quoted_text.substr(0, 0));
        emit("a string"_t, quoted_text).value = string_value(quoted_text, name);
        emit(")"_t, all.substr(all.size()));
    }

    Token& emit(TokenKind kind, std::string_view written, Ref value = {}) {
        return out_.add(kind, begin_of(written), end_of(written), text.size(), std::move(value));
    }

    void emit_fixed(const FixedToken& fixed, std::string_view written, bool has_value) {
        Ref value = has_value ? Ref::of_short_text(fixed.bytes, written.size()) : Ref();
        emit(fixed.kind, written, std::move(value)).level = static_cast<std::uint8_t>(fixed.level);
    }

    void emit_name(TokenKind kind, std::string_view name) {
        if (name.size() > longest_atom && !erlang::is_atom(name)) {
            report(begin_of(name), "a name may have at most 255 characters");
        }
        emit(kind, name, ref_of(name));
    }

    QUOTE_OUTLINED void emit_comment(std::string_view written, Ref value, Comment::Style style) {
        out_.add_comment(begin_of(written), end_of(written), std::move(value), style);
    }

    /// `all` is from one delimiter to the other, and `name` is its sigil's.
    Ref string_value(std::string_view all, std::string_view name) {
        if (version.otp >= 27 && byte_at(text, end_of(all)) == '"') {
            report(end_of(all), "two strings need a space between them");
        }
        const bool has_escapes = name == "b" || name == "s";
        return version.otp >= 27 && all.starts_with("\"\"\"")
                   ? triple_quoted_value(all, has_escapes)
                   : delimited_value(all, has_escapes || name.empty());
    }

    bool keeps_comments_;
    Tokens& out_;
};

QUOTE_API Step read_unit(std::string_view text, std::size_t at) {
    return step_over<unit, Dialect>(text, at);
}

} // namespace detail::lexical

namespace detail {

QUOTE_API bool declares_latin1(std::string_view text) {
    return lexical::scan<lexical::latin1_declaration>(text.substr(0, encoding_reach)) > 0;
}

QUOTE_API Lexer::Lexer(const Location& text, const LexOptions& options)
    : source_(text.source),
      text_(text.source.text().substr(0, text.end)),
      at_(text.begin),
      options_(options),
      maybe_is_keyword_(options.version.otp >= 27) {
    find_bad_byte();
    if (at_ == source_.start() && text.text().starts_with("#!"))
        at_ = lexical::line_end(text_, at_);
}

inline void Lexer::find_bad_byte() {
    const std::size_t distance = find_invalid_utf8(text_.substr(at_));
    bad_byte_ = distance == lexical::npos ? distance : at_ + distance;
}

QUOTE_API bool Lexer::read_form(Tokens& tokens) {
    tokens.tokens.clear();
    read(tokens, true);
    return tokens.tokens.size() > 1;
}

QUOTE_API Tokens Lexer::read_all() {
    Tokens tokens;
    read(tokens, false);
    return tokens;
}

inline void Lexer::read(Tokens& into, bool one_form) {
    lexical::Emitter emitter({text_, &source_, options_.is_template, options_.holes}, options_,
                             into);
    emitter.maybe_is_keyword = maybe_is_keyword_;
    do {
        at_ += lexical::scan<lexical::form>(text_.substr(at_), emitter);
    } while (!one_form && at_ < text_.size());
    saw_macro_ = emitter.saw_macro;
    const std::uint32_t end = into.tokens.empty() ? at_ : into.tokens.back().end;
    into.tokens.push_back({end_of_input, end, end});
    if (bad_byte_ < at_) {
        const Location where(source_, bad_byte_, bad_byte_);
        find_bad_byte();
        throw Error(where, "this is not UTF-8; a Latin-1 file must start with %% coding: latin-1");
    }
    if (emitter.first_fault) throw Error(*emitter.first_fault);
}

} // namespace detail

QUOTE_API Source decoded(const Source& source) {
    if (!detail::declares_latin1(source.text())) return source;
    return {std::string(source.name()),
            detail::latin1_to_utf8(source.text().substr(source.start()))};
}

} // namespace quote::erlang
