// The actions that emit tokens.
#pragma once

#include <charconv>
#include <string>

#include "quote/detail/ocaml/lexer/lexer.hpp"
#include "quote/detail/ocaml/lexer/literals.ipp"
#include "quote/detail/ocaml/lexer/tokens.hpp"
#include "quote/detail/ocaml/precedence.hpp"

namespace quote::ocaml::detail {
namespace lexical {

class Emitter : public Dialect {
public:
    explicit Emitter(const Dialect& dialect) : Dialect(dialect) {}

    Tokens run(std::string_view code) {
        result_.tokens.reserve(std::min<std::size_t>(code.size() / 3 + 4, 1 << 20));
        scan<tokens>(code, *this);
        emit(end_of_input, code.substr(code.size()));
        return std::move(result_);
    }

    template <FaultRule Rule>
    void on(Matched<Rule> wrong) const {
        fail(*this, wrong, Rule::message);
    }
    QUOTE_OUTLINED void on(Matched<illegal_character> c) const {
        fail(*this, c, formatted("the character {} cannot stand here", quote::quoted(c)));
    }

    QUOTE_OUTLINED void on(Matched<comment> all) {
        emit_comment(all, without_returns(all), Comment::Style::source);
    }

    QUOTE_OUTLINED bool on(Matched<linenum> directive) const {
        const std::size_t begin = begin_of(directive);
        if (begin > source->start() && text[begin - 1] != '\n') return false;
        const char* first = std::find_if(directive.data(), &directive.back(), is_digit);
        std::int64_t line = 0;
        const auto [last, error] = std::from_chars(first, &directive.back(), line);
        if (error != std::errc() || line >> 62 != 0) {
            fail(*this, {directive.data(), last}, "this line number is out of range");
        }
        return true;
    }

    // Names

    void on(Matched<capitalized_ident> name) { emit_text("a capitalized name"_t, name, name); }
    void on(Matched<raw_ident> name) { emit_text("a lowercase name"_t, name, name.substr(2)); }

    void on(Matched<lowercase_ident> name) {
        const KeywordSlot* word = find_keyword(name, bytes_of(name.substr(0, 7)), options.version);
        if (word == nullptr) return emit_text("a lowercase name"_t, name, name);
        if (word->level != level::none) return emit_operator("an operator"_t, name, word->level);
        emit(word->kind, name);
    }

    QUOTE_OUTLINED void on(Matched<label> all) {
        const std::string_view name = all.substr(1, all.size() - 2);
        if (name != "_" && keyword_kind(name, options.version) != 0) {
            fail(*this, all.substr(0, all.size() - 1),
                 formatted("the keyword {} cannot be a label", quote::quoted(name)));
        }
        emit_text(label_kind(all), all, name.substr(name[0] == '\\' ? 2 : 0));
    }

    // Symbols

    template <SymbolRule Rule>
    void on(Matched<Rule> written) {
        constexpr TokenKind kind = token_kind(Rule::spelling);
        emit(kind, written);
    }

    void on(Matched<delimiter> written) { emit(token_kind({written.data(), 1}), written); }
    void on(Matched<assignment> name) { emit_operator(":="_t, name, level::assignment); }
    void on(Matched<dot_symbol> name) { emit_operator("an indexing operator"_t, name); }
    void on(Matched<hash_symbol> name) { emit_operator("a # operator"_t, name); }
    void on(Matched<binding_operator> name) {
        emit_operator(name[0] == 'l' ? "a let operator"_t : "an and operator"_t, name);
    }

    void on(Matched<infix_symbol> name) {
        const bool has_other_uses =
            name.size() == 1
                ? !is_among(name[0], "/^@$")
                : name == "->" || name == "<-" || name == "-." || name == "+." || name == "+=";
        const TokenKind kind = has_other_uses ? token_kind(name) : "an operator"_t;
        emit_operator(kind, name, infix_level(name));
    }

    void on(Matched<prefix_symbol> name) {
        if (name == "!=") return emit_operator("an operator"_t, name, infix_level(name));
        emit_operator(name.size() == 1 ? token_kind(name) : "a prefix operator"_t, name);
    }

    // Literals

    void on(Matched<integer_literal> all) { emit_text("an integer"_t, all, all); }
    void on(Matched<float_literal> all) { emit_text("a float"_t, all, all); }
    void on(Matched<literal_modifier> letter) {
        result_.tokens.back().detail = static_cast<std::uint8_t>(letter[0]);
        ++result_.tokens.back().end;
    }
    QUOTE_OUTLINED void on(Matched<name_after_number> name) const {
        const std::string_view all =
            text.substr(0, end_of(name)).substr(result_.tokens.back().begin);
        fail(*this, all, formatted("{} is not a number", quote::quoted(all)));
    }

    QUOTE_OUTLINED void on(Matched<char_literal> all) {
        const std::string_view inside = all.substr(1, all.size() - 2);
        const char byte = inside[0] == '\\' ? escaped_byte(*this, inside, all) : inside.back();
        emit("a character"_t, all).value = Ref::of_number(static_cast<unsigned char>(byte));
    }

    QUOTE_OUTLINED void on(Matched<string_literal> all) {
        emit("a string"_t, all).value =
            string_value<string_contents>(*this, all.substr(1, all.size() - 2));
    }

    QUOTE_OUTLINED void on(Matched<quoted_string> all) {
        constexpr TokenKind by_percents[] = {"a string"_t, "a quoted extension"_t,
                                             "a quoted item extension"_t};
        const QuotedOpening opening = quoted_opening(all, 0);
        std::string_view contents = all.substr(opening.contents);
        contents.remove_suffix(opening.delimiter.size() + 2);
        emit(by_percents[opening.percents], all).value =
            string_value<quoted_string_contents>(*this, contents);
    }

    // Quotations and holes

    void on(Matched<quotation> all) { emit("a quotation"_t, all); }
    QUOTE_OUTLINED void on(Matched<label_hole> all) {
        emit(label_kind(all), all).value = hole_in(all);
    }

    QUOTE_OUTLINED void on(Matched<antiquotation> all) {
        const auto tag = static_cast<HoleTag>(holes[slot_at(all)].tag);
        if (tag == HoleTag::comment) return emit_comment(all, hole_in(all), Comment::Style::plain);
        if (tag == HoleTag::doc) return emit_comment(all, hole_in(all), Comment::Style::doc);
        const HoleToken as = hole_token(tag);
        Token& added = emit(as.kind, all);
        added.detail = as.suffix;
        added.value = hole_in(all);
    }

private:
    Token& emit(TokenKind kind, std::string_view written, Ref value = {}) {
        return result_.add(kind, begin_of(written), end_of(written), text.size(), std::move(value));
    }
    void emit_text(TokenKind kind, std::string_view written, std::string_view value) {
        emit(kind, written, ref_of(value));
    }

    QUOTE_OUTLINED void emit_operator(TokenKind kind, std::string_view name,
                                      Level infix = level::none) {
        emit(kind, name, is_template ? with_single_dollars(name) : ref_of(name)).level = infix;
    }

    void emit_comment(std::string_view written, Ref contents, Comment::Style style) {
        result_.add_comment(begin_of(written), end_of(written), std::move(contents), style);
    }

    /// So that a file gives the same result whichever line ends it has.
    static Ref without_returns(std::string_view comment) {
        if (comment.find('\r') == std::string_view::npos) return Ref::of_text(comment);
        std::string clean;
        for (const char c : comment) {
            while (c == '\n' && clean.ends_with('\r')) clean.pop_back();
            clean += c;
        }
        return Ref::of_text(clean);
    }

    static Ref with_single_dollars(std::string_view name) {
        std::string single;
        for (std::size_t i = 0; i < name.size(); i += name[i] == '$' ? 2 : 1) single += name[i];
        return Ref::of_text(single);
    }

    static TokenKind label_kind(std::string_view all) {
        return all[0] == '~' ? "a label"_t : "an optional label"_t;
    }

    Tokens result_;
};

QUOTE_API Step read_unit(std::string_view text, std::size_t at) {
    return step_over<unit, Dialect>(text, at);
}

QUOTE_API std::size_t name_end(std::string_view text, std::size_t at, Version version) {
    Dialect dialect{{text}, {version}};
    return at + scan<identchars>(text.substr(at), dialect);
}

} // namespace lexical

QUOTE_API Tokens Lexer::run() const {
    const std::string_view text = text_.source.text().substr(0, text_.end);
    const lexical::Dialect dialect{{text, &text_.source, is_template_, holes_}, options_};
    return lexical::Emitter(dialect).run(text.substr(text_.begin));
}

} // namespace quote::ocaml::detail
