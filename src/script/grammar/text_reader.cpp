#include "script/grammar/text_reader.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "quote/core/text.hpp"
#include "quote/detail/erlang/lexer/lexer.hpp"
#include "quote/detail/ocaml/lexer/lexer.hpp"
#include "quote/detail/syntax/added.hpp"

namespace quote::script::gram {
namespace {

using detail::end_of_input;
using detail::Token;
using detail::Tokens;

constexpr std::size_t smallest_window = 256;
constexpr std::size_t usual_window = 32 << 10;
/// So near to a cut, a token may be a part of one, and a parser may have missed what follows.
constexpr std::size_t doubtful_tokens = 4;

Tokens no_tokens(std::uint32_t at) { return {{Token{end_of_input, at, at}}, {}}; }

/// The next dollar that no string or comment hides, or the end.
std::size_t next_dollar(std::string_view text, std::size_t at) {
    while (at < text.size() && text[at] != '$') at = ocaml::language().grammar.step(text, at).end;
    return std::min(at, text.size());
}

Tokens lex_with_antiquotations(const Location& part, const ocaml::ParseOptions& options) {
    const std::string_view text = part.source.text().substr(0, part.end);
    Tokens all;
    for (std::size_t at = part.begin;;) {
        const std::size_t open = next_dollar(text, at);
        Tokens code = ocaml::detail::Lexer({part.source, at, open}, options).run();
        std::ranges::move(code.tokens, std::back_inserter(all.tokens));
        if (open == text.size()) return all;
        at = next_dollar(text, open + 1) + 1;
        if (at > text.size())
            throw Error({part.source, open, open + 1}, "this antiquotation has no closing $");
        all.tokens.back() = {antiquotation_token, static_cast<std::uint32_t>(open),
                             static_cast<std::uint32_t>(at)};
    }
}

/// Embedded code ends at a word that is one of the grammar's keywords.
void reserve_keywords(Tokens& lexed, const Vocabulary& vocabulary) {
    using detail::operator""_t;
    for (Token& token : lexed.tokens) {
        const bool is_name =
            token.kind == "a lowercase name"_t || token.kind == "a capitalized name"_t;
        if (is_name && vocabulary.keywords.contains(token.value.chars()))
            token.kind = detail::kit::added_keyword;
    }
}

} // namespace

TextReader::TextReader(const Location& text, const Vocabulary& vocabulary, const Releases& releases)
    : Reader(tokens_, vocabulary, text.begin),
      text_(text),
      releases_(releases),
      tokens_(text.source, no_tokens(text.begin)) {}

Tokens TextReader::lex_all(const Language& language, const Location& part) const {
    const int release = releases_.of(language);
    if (&language == &erlang::language())
        return erlang::detail::Lexer(part, {{release}}).read_all();
    const ocaml::ParseOptions options{ocaml::Version::of_number(release)};
    return vocabulary_.has_antiquotations ? lex_with_antiquotations(part, options)
                                          : ocaml::detail::Lexer(part, options).run();
}

TextReader::Window TextReader::lex(const Language& language, std::uint32_t begin,
                                   std::size_t size) const {
    std::size_t end = std::min<std::size_t>(text_.end, begin + size);
    Window window{.lexed = no_tokens(begin), .is_cut = end < text_.end};
    std::optional<Error> fault;
    // What precedes a fault is lexed again, and may end inside the token that has it.
    while (end > begin) {
        try {
            window.lexed = lex_all(language, {text_.source, begin, end});
            break;
        } catch (const Error& error) {
            if (!fault) fault = error;
            end = std::min<std::size_t>(end - 1, error.location().begin);
        }
    }
    std::vector<Token>& all = window.lexed.tokens;
    if (window.is_cut) {
        all.resize(all.size() - std::min(all.size() - 1, doubtful_tokens));
        all.back() = {end_of_input, all.back().begin, all.back().begin};
    } else if (fault) {
        all.insert(all.end() - 1, {unreadable, all.back().begin, all.back().begin});
        window.fault = std::move(fault);
    }
    return window;
}

void TextReader::supply(std::size_t distance) {
    const std::uint32_t begin = tokens_.offset();
    for (size_ = std::clamp(2 * size_, smallest_window, usual_window);
         is_cut_ && tokens_.peek(distance) == end_of_input;) {
        Window window = lex(ocaml::language(), begin, size_);
        tokens_.reset(text_.source, std::move(window.lexed));
        is_cut_ = window.is_cut;
        fault_ = std::move(window.fault);
        if (tokens_.peek(distance) == end_of_input) size_ *= 2;
    }
}

void TextReader::expected(std::string_view what) const {
    if (fault_ && tokens_.peek() == unreadable) throw Error(*fault_);
    tokens_.expected(what);
}

void TextReader::restart_at(std::uint32_t offset) {
    tokens_.reset(text_.source, no_tokens(offset));
    size_ = 0;
    is_cut_ = true;
    fault_.reset();
    moved_to(offset);
}

Ref TextReader::read_builtin(const Entry& entry, std::size_t level) {
    const Language& language = entry.tag->language();
    for (std::size_t size = smallest_window;; size *= 2) {
        Window window = lex(language, previous_end(), size);
        reserve_keywords(window.lexed, vocabulary_);
        detail::kit::Input code(text_.source, std::move(window.lexed));
        code.dialect = releases_.of(language);
        try {
            Ref tree = read_builtin_from(code, entry, level);
            if (window.is_cut && code.peek(doubtful_tokens) == end_of_input) continue;
            if (tree) restart_at(code.previous_end());
            return tree;
        } catch (const Error&) {
            if (window.is_cut) continue;
            if (window.fault && code.peek() == unreadable) throw Error(*window.fault);
            throw;
        }
    }
}

} // namespace quote::script::gram
