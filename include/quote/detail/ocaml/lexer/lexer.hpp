// Cuts a source file, a script or a template into tokens.
#pragma once

#include <charconv>
#include <span>
#include <string>
#include <string_view>

#include "quote/detail/ocaml/lexer/comments.hpp"
#include "quote/detail/ocaml/lexer/literals.hpp"
#include "quote/detail/ocaml/lexer/tokens.hpp"
#include "quote/detail/ocaml/lexer/words.hpp"
#include "quote/detail/ocaml/precedence.hpp"
#include "quote/ocaml/parse.hpp"

namespace quote::ocaml::detail::grammar {

class Lexer {
public:
    Lexer(const Location& text, const ParseOptions& options)
        : source_(text.source),
          text_(source_.text().substr(0, text.end)),
          at_(text.begin),
          options_(options),
          comments_(source_) {}
    /// For a template.
    Lexer(const Location& text, std::span<const HoleSite> holes) : Lexer(text, ParseOptions{}) {
        holes_ = holes;
        is_template_ = true;
    }

    Tokens run() {
        result_.tokens.reserve((text_.size() - at_) / 3 + 4);
        if (options_.quotation_end != nullptr && text_.substr(at_, 2) == "#!") skip_line();
        for (;;) {
            at_ = lexical::skip_while(text_, at_, [](char c) { return c == ' ' || c == '\n'; });
            if (at_ == text_.size()) break;
            next();
        }
        emit(end_of_input, at_);
        return std::move(result_);
    }

private:
    char peek(std::size_t ahead) const { return byte_at(text_, at_ + ahead); }
    std::string_view upto(std::size_t end) const { return {text_.data() + at_, end - at_}; }
    void skip_line() { at_ = std::min(text_.find('\n', at_), text_.size()); }

    [[noreturn]] void fail(std::size_t end, std::string message) const {
        throw Error({source_, at_, std::min(end, text_.size())}, std::move(message));
    }

    void emit(TokenKind kind, std::size_t end, Ref value = {}, Level infix = level::none,
              char detail = 0) {
        result_.tokens.push_back({kind, static_cast<std::uint32_t>(at_),
                                  static_cast<std::uint32_t>(end), infix,
                                  static_cast<std::uint8_t>(detail), std::move(value)});
        at_ = end;
        if (comments_.has_waiting()) comments_.place(result_);
    }
    void spelled(std::size_t size) { emit(token_kind(upto(at_ + size)), at_ + size); }

    void next() {
        const char c = text_[at_];
        if (is_letter(c) || c == '_') return word(is_upper(c));
        switch (c) {
            case '\t':
            case '\f': ++at_; return;
            case '\r':
                if (peek(1) != '\n' && peek(1) != '\r')
                    fail(at_ + 1, "a carriage return must be followed by a line feed");
                ++at_;
                return;
            case '(': return peek(1) == '*' ? comment() : emit("("_t, at_ + 1);
            case ')':
            case ']':
            case '}':
            case ',':
            case '`': return spelled(1);
            case ';': return spelled(peek(1) == ';' ? 2 : 1);
            case '[': return bracket();
            case '{': return brace();
            case '"': return string();
            case '\'': return quote_mark();
            case ':': return colon();
            case '.': return dot();
            case '#': return hash();
            case '~':
            case '?': return label();
            case '!': return prefix();
            case '\\': return raw_name();
            default: return other(c);
        }
    }

    void other(char c) {
        if (is_digit(c)) return number();
        if (is_template_ && opens_hole(text_, at_)) return hole_token();
        if (c == '<' && opens_quotation()) {
            return emit(quotation_token::kind, options_.quotation_end(source_, at_));
        }
        if (lexical::is_operator_char(c)) return infix();
        const lexical::Letter letter = lexical::wide_letter(text_, at_, options_.version);
        if (letter.size > 0 && !letter.combines) return word(letter.is_capital);
        const std::size_t end = at_ + std::max(decode_utf8(text_, at_).size, 1U);
        fail(end, formatted("the character {} cannot stand here", quote::quoted(upto(end))));
    }

    // Names

    void word(bool is_capital) {
        const std::size_t end = lexical::name_end(text_, at_, options_.version);
        const std::string_view name = upto(end);
        if (is_capital) return emit(capitalized::kind, end, Ref::of_text(name));
        const TokenKind kind = lexical::keyword_kind(name, options_.version);
        if (kind == 0) return emit(lowercase::kind, end, Ref::of_text(name));
        if (kind == "let"_t || kind == "and"_t) {
            const char first = byte_at(text_, end);
            if (first != ' ' && lexical::is_binding_symbol(first) && !hole_opens(end)) {
                const std::size_t last = symbols_end(end + width_of(first), lexical::is_dot_symbol);
                return symbol(kind == "let"_t ? let_operator::kind : and_operator::kind, last);
            }
        }
        const Level infix = infix_level(name);
        infix == level::none ? emit(kind, end) : symbol(infix_operator::kind, end, infix);
    }

    /// Where a lowercase or raw name that starts at `at` ends, or `at`.
    std::size_t lowercase_end(std::size_t at) const {
        const bool is_raw = text_.substr(at, 2) == "\\#" && options_.version >= Version{5, 2};
        const std::size_t first = is_raw ? at + 2 : at;
        const std::size_t end = lexical::name_end(text_, first, options_.version);
        const std::string_view name = text_.substr(first, end - first);
        const bool starts_well = !name.empty() && !is_digit(name[0]) && name[0] != '\'';
        return starts_well && !lexical::is_capitalized(name) ? end : at;
    }

    void raw_name() {
        const std::size_t end = lowercase_end(at_);
        if (end == at_) {
            fail(at_ + 1, peek(1) == '#' && options_.version < Version{5, 2}
                              ? "raw identifiers need OCaml 5.2"
                              : "a backslash cannot stand here");
        }
        emit(lowercase::kind, end, Ref::of_text(upto(end).substr(2)));
    }

    void label() {
        const TokenKind kind = peek(0) == '~' ? label_token::kind : optional_label_token::kind;
        if (hole_opens(at_ + 1)) {
            const HoleSite& site = find_hole(at_ + 1);
            return byte_at(text_, site.end) == ':' ? emit(kind, site.end + 1, make_hole(site))
                                                   : spelled(1);
        }
        const std::size_t end = lowercase_end(at_ + 1);
        if (end == at_ + 1 || byte_at(text_, end) != ':') return prefix();
        const std::string_view name = upto(end).substr(1);
        if (name != "_" && lexical::keyword_kind(name, options_.version) != 0) {
            fail(end, formatted("the keyword {} cannot be a label", quote::quoted(name)));
        }
        emit(kind, end + 1, Ref::of_text(name.substr(name[0] == '\\' ? 2 : 0)));
    }

    // Symbols

    bool hole_opens(std::size_t at) const { return is_template_ && opens_hole(text_, at); }
    std::size_t width_of(char c) const { return c == '$' && is_template_ ? 2 : 1; }

    template <class Test>
    std::size_t symbols_end(std::size_t at, Test test) const {
        while (at < text_.size() && test(text_[at]) && !hole_opens(at)) at += width_of(text_[at]);
        return at;
    }
    std::size_t symbols_or_hashes_end() const {
        return symbols_end(at_, [](char c) { return lexical::is_operator_char(c) || c == '#'; });
    }

    Ref symbol_text(std::size_t end) const {
        if (!is_template_) return Ref::of_text(upto(end));
        std::string text;
        for (std::size_t at = at_; at < end; at += width_of(text_[at])) text += text_[at];
        return Ref::of_text(text);
    }
    void symbol(TokenKind kind, std::size_t end, Level infix = level::none) {
        emit(kind, end, symbol_text(end), infix);
    }

    void infix() {
        const std::size_t end = symbols_end(at_, lexical::is_operator_char);
        const std::string_view text = upto(end);
        const char after = byte_at(text_, end);
        if ((text == "|" && after == ']') || (text == ">" && (after == ']' || after == '}'))) {
            return spelled(2);
        }
        const bool has_other_uses =
            text.size() == 1
                ? text.find_first_of("/^@$") != 0
                : text == "->" || text == "<-" || text == "-." || text == "+." || text == "+=";
        symbol(has_other_uses ? token_kind(text) : infix_operator::kind, end, infix_level(text));
    }

    void prefix() {
        const std::size_t end = symbols_or_hashes_end();
        if (end == at_ + 1) return symbol(token_kind(upto(end)), end);
        const Level infix = infix_level(upto(end));
        symbol(infix == level::none ? prefix_operator::kind : infix_operator::kind, end, infix);
    }

    void colon() {
        if (peek(1) == '=') return symbol(":="_t, at_ + 2, level::assignment);
        spelled(peek(1) == ':' || peek(1) == '>' ? 2 : 1);
    }

    void dot() {
        if (lexical::is_dot_symbol(peek(1)) && !hole_opens(at_ + 1)) {
            return symbol(dot_operator::kind, symbols_end(at_, lexical::is_operator_char));
        }
        if (peek(1) == '~') fail(at_ + 2, "\".~\" is reserved for MetaOCaml");
        spelled(peek(1) == '.' ? 2 : 1);
    }

    void hash() {
        if (is_line_directive()) return skip_line();
        const std::size_t end = symbols_or_hashes_end();
        end == at_ + 1 ? spelled(1) : symbol(hash_operator::kind, end);
    }

    bool is_line_directive() const {
        if (at_ > source_.start() && text_[at_ - 1] != '\n') return false;
        const auto is_space = [](char c) { return c == ' ' || c == '\t'; };
        const std::size_t first = lexical::skip_while(text_, at_ + 1, is_space);
        const std::size_t last = lexical::skip_while(text_, first, is_digit);
        const std::size_t open = lexical::skip_while(text_, last, is_space);
        const bool is_directive = last > first && byte_at(text_, open) == '"' &&
                                  byte_at(text_, text_.find_first_of("\"\r\n", open + 1)) == '"';
        std::int64_t line = 0;
        const bool fits =
            std::from_chars(text_.data() + first, text_.data() + last, line).ec == std::errc();
        if (is_directive && (!fits || line >> 62 != 0))
            fail(last, "this line number is out of range");
        return is_directive;
    }

    void bracket() {
        const char second = peek(1);
        const std::size_t most = second == '@' ? 3 : second == '%' ? 2 : 1;
        if (most == 1 && second != '|' && second != '>' && second != '<') return spelled(1);
        std::size_t size = 2;
        while (size <= most && peek(size) == second) ++size;
        ++at_;
        const bool is_list = opens_quotation();
        --at_;
        spelled(is_list ? 1 : size);
    }

    /// `<:tag<` or `<:tag@name<`, in a script.
    bool opens_quotation() const {
        if (options_.quotation_end == nullptr || peek(0) != '<' || peek(1) != ':') return false;
        const std::size_t end = lexical::skip_while(
            text_, at_ + 2, [](char c) { return is_word(c) || c == '.' || c == '@' || c == '\''; });
        return end > at_ + 2 && byte_at(text_, end) == '<';
    }

    // Literals

    void number() {
        const lexical::Number found = lexical::scan_number(text_, at_);
        const char after = byte_at(text_, found.end);
        const char suffix = lexical::is_number_suffix(after) ? after : '\0';
        const std::size_t end = found.end + (suffix != '\0' ? 1 : 0);
        const std::size_t word_end = lexical::name_end(text_, end, options_.version);
        if (word_end > end)
            fail(word_end, formatted("{} is not a number", quote::quoted(upto(word_end))));
        emit(found.is_float ? float_token::kind : integer_token::kind, end,
             Ref::of_text(upto(found.end)), level::none, suffix);
    }

    Ref string_value(std::size_t begin, std::size_t end, bool has_escapes) const {
        const std::string_view raw = text_.substr(begin, end - begin);
        const auto is_plain = [](char c) { return c != '\\' && c != '\r'; };
        if (std::all_of(raw.begin(), raw.end(), is_plain)) return Ref::of_text(raw);
        lexical::StringReader reader(source_, end, options_.version);
        return Ref::of_text(reader.read(begin, has_escapes));
    }

    void string() {
        const std::size_t end = lexical::string_end(text_, at_);
        if (end == lexical::npos) fail(at_ + 1, "this string never ends");
        emit(string_token::kind, end, string_value(at_ + 1, end - 1, true));
    }

    void brace() {
        const lexical::QuotedOpening opening = lexical::quoted_opening(text_, at_);
        if (opening.contents == 0) return spelled(peek(1) == '<' ? 2 : 1);
        const std::size_t end = lexical::quoted_end(text_, opening);
        if (end == lexical::npos) fail(opening.contents, "this string never ends");
        constexpr TokenKind by_percents[] = {string_token::kind, quoted_extension::kind,
                                             quoted_item_extension::kind};
        emit(by_percents[opening.percents], end,
             string_value(opening.contents, end - opening.delimiter.size() - 2, false));
    }

    void quote_mark() {
        const std::size_t end = lexical::character_end(text_, at_);
        lexical::Escape escape{static_cast<unsigned char>(byte_at(text_, end - 2)), 1};
        if (peek(1) == '\\' && peek(2) != '#') {
            escape = lexical::read_escape(text_, at_ + 1);
            if (end != at_ + escape.size + 2)
                fail(at_ + 3, "this is not the escape of a character");
            if (escape.code > 255) fail(end, "this escape is too large for a byte");
        } else if (peek(1) == '\'') {
            fail(at_ + 2, "this character is empty");
        } else if (end == at_ || peek(1) == '\\') {
            return spelled(1);
        }
        emit(character_token::kind, end, Ref::of_number(escape.code));
    }

    void comment() {
        const std::size_t end = lexical::comment_end(text_, at_);
        if (end == lexical::npos) fail(at_ + 2, "this comment, or a string inside it, never ends");
        comments_.add(at_, end);
        at_ = end;
    }

    // Holes

    const HoleSite& find_hole(std::size_t at) {
        while (next_hole_ < holes_.size() && holes_[next_hole_].begin < at) ++next_hole_;
        if (next_hole_ == holes_.size() || holes_[next_hole_].begin != at) {
            fail(at + 1, "a literal dollar is written $$");
        }
        return holes_[next_hole_];
    }

    Ref make_hole(const HoleSite& site) const {
        return Hole::make(next_hole_, site.tag, Location(source_, site.begin, site.end));
    }

    void hole_token() {
        const HoleSite& site = find_hole(at_);
        const auto as = [&](TokenKind kind, char suffix = 0) {
            emit(kind, site.end, make_hole(site), level::none, suffix);
        };
        switch (static_cast<HoleTag>(site.tag)) {
            case HoleTag::none:
            case HoleTag::term: return as(hole::kind);
            case HoleTag::lid: return as(lowercase::kind);
            case HoleTag::uid: return as(capitalized::kind);
            case HoleTag::str: return as(string_token::kind);
            case HoleTag::chr: return as(character_token::kind);
            case HoleTag::integer: return as(integer_token::kind);
            case HoleTag::int32: return as(integer_token::kind, 'l');
            case HoleTag::int64: return as(integer_token::kind, 'L');
            case HoleTag::nativeint: return as(integer_token::kind, 'n');
            case HoleTag::flo: return as(float_token::kind);
            case HoleTag::comment:
            case HoleTag::doc:
                comments_.add(at_, site.end, make_hole(site));
                at_ = site.end;
                return;
            default: return as(token_kind(formatted("${}:", name_of(hole_tags, site.tag))));
        }
    }

    const Source& source_;
    std::string_view text_;
    std::size_t at_;
    ParseOptions options_;
    CommentPlacer comments_;
    std::span<const HoleSite> holes_;
    std::size_t next_hole_ = 0;
    bool is_template_ = false;
    Tokens result_;
};

} // namespace quote::ocaml::detail::grammar
