#include "script/resolve/skim.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "quote/core/text.hpp"
#include "script/resolve/syntax.hpp"

namespace quote::script {
namespace {

constexpr std::string_view stand_in_prefix = "skipped";

/// Removes `prefix` from `text`, if that starts with it.
bool drop_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::string_view take_word(std::string_view& text) {
    const std::string_view word(text.begin(), std::ranges::find_if(text, is_blank));
    text.remove_prefix(word.size());
    return word;
}

/// `x` or `( + )`. Empty if `text` starts with any other pattern.
std::string_view take_value_name(std::string_view& text) {
    if (!drop_prefix(text, "( ")) return text[0] == '(' ? std::string_view() : take_word(text);
    const std::string_view name = take_word(text);
    drop_prefix(text, " )");
    return name;
}

/// Of what follows the name that a `let` binds.
bool continues_function(std::string_view rest) {
    if (!drop_prefix(rest, " =")) return !rest.starts_with(" :");
    rest = trim(rest);
    const std::string_view word = take_word(rest);
    return word == "fun" || word == "function";
}

class Skimmer {
public:
    Skimmer(const Source& source, bool is_interface)
        : source_(source), rest_(source.text()), is_interface_(is_interface) {
        while (skip_blanks_and_comments()) read_item();
    }

    /// What is left to parse.
    std::string kept;
    std::vector<std::vector<SkippedItem>> runs;

private:
    bool skip_blanks_and_comments() {
        for (rest_ = trim(rest_); rest_.starts_with("(*"); rest_ = trim(rest_)) {
            rest_.remove_prefix(rest_.find("*)") + 2);
        }
        return !rest_.empty();
    }

    Span span_of(std::string_view part) const {
        const auto begin = static_cast<std::uint32_t>(part.data() - source_.text().data());
        return {source_.data(), begin, begin + static_cast<std::uint32_t>(part.size())};
    }
    std::size_t line_end(std::size_t from) const {
        return std::min(rest_.find('\n', from), rest_.size());
    }
    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(length);
        return taken;
    }

    /// This line, and those after it that are indented further.
    std::string_view take_paragraph() {
        const std::size_t begin = span_of(rest_).begin;
        const std::size_t indent = begin - (source_.text().rfind('\n', begin) + 1);
        std::size_t end = line_end(0);
        while (end < rest_.size()) {
            const std::size_t next = rest_.find_first_not_of(" \n", end);
            if (next - (rest_.rfind('\n', next) + 1) <= indent) break;
            end = line_end(next);
        }
        return take(end);
    }

    void read_item() {
        const bool has_values = rest_.starts_with(is_interface_ ? "val " : "let ");
        if (!has_values && !rest_.starts_with("type ")) return keep(take(line_end(0)));
        const std::string_view paragraph = take_paragraph();
        SkippedItem item{span_of(paragraph)};
        if (has_values) {
            name_values(paragraph, item);
        } else if (is_interface_) {
            name_constructors(paragraph, item);
        }
        if (item.names.empty()) return keep(paragraph);
        skip(std::move(item));
    }

    void name_values(std::string_view paragraph, SkippedItem& item) {
        constexpr std::size_t keyword = std::string_view("let ").size();
        for (;; paragraph = take_paragraph()) {
            item.text.end = span_of(paragraph).end;
            paragraph.remove_prefix(keyword);
            item.is_recursive |= drop_prefix(paragraph, "rec ");
            const std::string_view name = take_value_name(paragraph);
            if (name.empty()) return;
            item.names.push_back(name);
            item.defines_functions &= continues_function(paragraph);
            if (!skip_blanks_and_comments() || !rest_.starts_with("and ")) return;
        }
    }

    static void name_constructors(std::string_view paragraph, SkippedItem& item) {
        drop_prefix(paragraph, "type ");
        item.extended = take_word(paragraph);
        if (!drop_prefix(paragraph, " +=")) return;
        for (std::size_t bar = 0; bar != std::string_view::npos; bar = paragraph.find('|')) {
            paragraph.remove_prefix(paragraph.find_first_not_of("| \n", bar));
            item.names.push_back(take_word(paragraph));
        }
    }

    void keep(std::string_view text) {
        kept += text;
        kept += '\n';
        is_in_run_ = false;
    }

    void skip(SkippedItem item) {
        if (!is_in_run_) {
            keep(formatted("[@@@{}{}]", stand_in_prefix, runs.size()));
            runs.emplace_back();
        }
        is_in_run_ = true;
        runs.back().push_back(std::move(item));
    }

    const Source& source_;
    std::string_view rest_;
    bool is_interface_;
    bool is_in_run_ = false;
};

} // namespace

SkimmedFile::SkimmedFile(std::string_view tag, Source source)
    : tag_(tag), source_(std::move(source)) {
    Skimmer skimmer(source_, tag == "sig_item");
    runs_ = std::move(skimmer.runs);
    const Source kept(std::string(source_.name()), std::move(skimmer.kept));
    items_ = parse_script(tag, Location(kept));
}

std::span<const SkippedItem> SkimmedFile::skipped_at(const ml::FloatingAttribute& stand_in) const {
    std::string_view name = stand_in.name.chars();
    if (!drop_prefix(name, stand_in_prefix)) return {};
    std::size_t number = 0;
    std::from_chars(name.data(), name.data() + name.size(), number);
    return runs_[number];
}

Ref SkimmedFile::parse(const SkippedItem& item) const {
    return parse_script(tag_, item.text.location());
}

} // namespace quote::script
