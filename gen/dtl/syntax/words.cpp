#include "gen/dtl/syntax/words.hpp"

#include <algorithm>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"

namespace quote::dtl {

Words::Words(const Scanner& scanner, const Token& tag, std::string_view usage)
    : scanner_(scanner),
      tag_(tag),
      usage_(usage),
      words_(scanner.words(tag.content)),
      end_(words_.size()) {}

std::string_view Words::peek(std::size_t ahead) const {
    return ahead < size() ? words_[begin_ + ahead] : std::string_view();
}

std::string_view Words::peek_back(std::size_t behind) const {
    return behind < size() ? words_[end_ - 1 - behind] : std::string_view();
}

std::string_view Words::take() {
    if (empty()) fail("this tag ends too soon");
    return words_[begin_++];
}

std::string_view Words::take_back() {
    if (empty()) fail("this tag ends too soon");
    return words_[--end_];
}

bool Words::accept(std::string_view word) {
    if (peek() != word) return false;
    ++begin_;
    return true;
}

bool Words::accept_back(std::string_view word) {
    if (peek_back() != word) return false;
    --end_;
    return true;
}

void Words::expect(std::string_view word) {
    if (!accept(word)) fail(formatted("expected {}", quoted(word)));
}

std::string_view Words::take_option(std::initializer_list<std::string_view> options) {
    const std::string_view word = peek();
    if (!empty() && std::ranges::find(options, word) == options.end()) {
        const std::string suggestion = did_you_mean(word, options);
        if (suggestion.empty()) expect_end();
        scanner_.fail(word, formatted("unexpected {}{}", quoted(word), suggestion));
    }
    if (!options_taken_.insert(word).second) fail(formatted("{} is given twice", quoted(word)));
    return take();
}

std::string Words::take_target() {
    if (peek_back(1) != "as") return "";
    end_ -= 2;
    return std::string(words_[end_ + 1]);
}

std::string_view Words::take_rest() {
    const std::string_view last = peek_back();
    const std::string_view first = take();
    begin_ = end_;
    return {first.data(), last.data() + last.size()};
}

void Words::expect_end() const {
    if (!empty()) fail(formatted("unexpected {}", quoted(peek())));
}

void Words::fail(std::string_view problem) const {
    const std::string_view space = usage_.empty() ? "" : " ";
    scanner_.fail(empty() ? tag_.whole : peek(),
                  formatted("{}; the form is {{% {}{}{} %}}", problem, tag_.name, space, usage_));
}

} // namespace quote::dtl
