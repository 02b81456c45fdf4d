// Cuts a template into texts and tags.
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "gen/dtl/syntax/grammar.hpp"
#include "gen/dtl/syntax/scanner.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {
namespace {

class Tokenizer {
public:
    Tokenizer(const Scanner& scanner, std::string_view text, std::vector<Warning>& warnings)
        : scanner_(scanner), text_(text), warnings_(warnings) {}

    std::vector<Token> run() && {
        for (std::size_t at = text_.find('{'); at != npos; at = text_.find('{', at)) {
            const Token tag = tag_at(at);
            if (tag.kind != Token::Kind::Text && is_active(tag)) add_tag(tag, at);
            at += tag.whole.size();
        }
        end_text(text_.size());
        return std::move(tokens_);
    }

private:
    static constexpr std::size_t npos = std::string_view::npos;

    /// For one kind of tag, what earlier searches have settled. Without it, "{{ {{ {{ ..." would
    /// take quadratic time.
    struct Searched {
        std::size_t unclosed_until = 0;
        std::size_t next_closer = 0;
    };

    Token tag_at(std::size_t at) {
        switch (byte_at(text_, at + 1)) {
            case '{': return tag_at<'{', '}'>(at, Token::Kind::Variable);
            case '%': return tag_at<'%', '%'>(at, Token::Kind::Block);
            case '#': return tag_at<'#', '#'>(at, Token::Kind::Comment);
            default: return brace_at(at);
        }
    }

    template <char Open, char Close>
    Token tag_at(std::size_t at, Token::Kind kind) {
        const std::string_view rest = text_.substr(at);
        const std::string closer{Close, '}'};
        if (scanner_.dialect().has_free_layout && verbatim_end_.empty()) {
            const std::size_t size = grammar::match<grammar::free_tag<Open, Close>>(rest);
            if (size > 0) return tag(kind, rest.substr(0, size));
            scanner_.fail(rest.substr(0, 2),
                          formatted("this tag, or a string in it, is not closed; expected {}",
                                    quote::quoted(closer)));
        }
        Searched& searched = searched_.at(static_cast<std::size_t>(kind));
        if (at < searched.unclosed_until) return brace_at(at);
        if (const std::size_t size = grammar::match<grammar::tag<Open, Close>>(rest)) {
            return tag(kind, rest.substr(0, size));
        }
        searched.unclosed_until = at + grammar::match<grammar::rest_of_line>(rest);
        if (searched.next_closer < at + 2) {
            searched.next_closer = text_.find(closer, at + 2);
            if (searched.next_closer != npos) {
                warn_if_meant_as_tag(tag(kind, text_.substr(at, searched.next_closer + 2 - at)));
            }
        }
        return brace_at(at);
    }

    Token tag(Token::Kind kind, std::string_view whole) const {
        const std::string_view content = strip_blanks(whole.substr(2, whole.size() - 4));
        const std::size_t name_size = scanner_.dialect().has_free_layout
                                          ? grammar::match<grammar::free_word>(content)
                                          : grammar::match<grammar::bare_word>(content);
        return {kind, whole, content, content.substr(0, name_size)};
    }

    Token brace_at(std::size_t at) const { return {Token::Kind::Text, text_.substr(at, 1), {}}; }

    /// Scripts and style sheets have such braces too, as in `@media print {#menu {`.
    static bool looks_like_tag(const Token& tag) {
        const auto is_all = [](std::size_t matched, std::string_view text) {
            return matched > 0 && matched == text.size();
        };
        switch (tag.kind) {
            case Token::Kind::Text: return false;
            case Token::Kind::Variable:
                return is_all(grammar::match<grammar::expression<grammar::blanks>>(tag.content),
                              tag.content);
            case Token::Kind::Block:
                return is_all(grammar::match<grammar::name>(tag.name), tag.name);
            case Token::Kind::Comment:
                return grammar::match<grammar::blank_char>(tag.whole.substr(2)) > 0 ||
                       tag.content.find_first_of("{}") == npos;
        }
        return false;
    }

    void warn_if_meant_as_tag(const Token& tag) {
        if (!verbatim_end_.empty() || is_in_comment_ || !looks_like_tag(tag)) return;
        warnings_.push_back({scanner_.locate(tag.whole.substr(0, 2)),
                             "a tag cannot span lines, so this is printed into the page"});
    }

    /// Within `verbatim`, the only tag is the one that ends it.
    bool is_active(const Token& tag) {
        const bool is_block = tag.kind == Token::Kind::Block;
        if (!verbatim_end_.empty()) {
            if (!is_block || tag.content != verbatim_end_) return false;
            verbatim_end_.clear();
        } else if (is_block && tag.name == "verbatim") {
            verbatim_end_ = formatted("end{}", tag.content);
        } else if (is_block) {
            is_in_comment_ = is_in_comment_ ? tag.content != "endcomment" : tag.name == "comment";
        }
        return true;
    }

    void add_tag(const Token& tag, std::size_t at) {
        constexpr std::string_view opener = "<!--";
        constexpr std::string_view closer = "-->";
        const std::size_t end = at + tag.whole.size();
        const bool is_hidden = scanner_.dialect().hides_tags_in_comments &&
                               text_.substr(text_start_, at - text_start_).ends_with(opener) &&
                               text_.substr(end).starts_with(closer);
        end_text(is_hidden ? at - opener.size() : at);
        tokens_.push_back(tag);
        text_start_ = is_hidden ? end + closer.size() : end;
    }

    void end_text(std::size_t end) {
        const std::string_view text = text_.substr(text_start_, end - text_start_);
        if (!text.empty()) tokens_.push_back({Token::Kind::Text, text, text});
    }

    const Scanner& scanner_;
    std::string_view text_;
    std::vector<Warning>& warnings_;
    std::size_t text_start_ = 0;
    std::array<Searched, 4> searched_{};
    std::string verbatim_end_;
    bool is_in_comment_ = false;
    std::vector<Token> tokens_;
};

} // namespace

std::vector<Token> Scanner::tokens(std::vector<Warning>& warnings) const {
    const std::string_view text = source_.text().substr(source_.start());
    if (const std::size_t bad = find_invalid_utf8(text); bad != std::string_view::npos) {
        fail(text.substr(bad, 1), "this is not UTF-8; save the template as UTF-8");
    }
    return Tokenizer(*this, text, warnings).run();
}

} // namespace quote::dtl
