#pragma once

#include <iterator>

#include "quote/core/error.hpp"
#include "quote/core/registry.hpp"

namespace quote {
namespace detail {

struct LanguageList {
    const Language* all[std::size(languages_by_id)] = {};
    std::size_t count = 0;
};

/// Constant-initialised, so that a language may register before `main`.
inline constinit LanguageList listed_languages;

inline const FileType* file_type_of(const Language& language, std::string_view path) {
    for (const FileType& type : language.file_types) {
        if (path.ends_with(type.extension)) return &type;
    }
    return nullptr;
}

[[noreturn]] inline void refuse_tag(std::span<const Language* const> languages,
                                    std::string_view name, const Location& where) {
    Suggestion suggestion(name);
    for (const Language* language : languages) {
        for (const MissingTag& missing : language->missing_tags) {
            if (name.ends_with(missing.ending)) throw Error(where, std::string(missing.advice));
        }
        for (const QuotationTag& tag : language->tags) suggestion.consider(tag.name);
    }
    throw Error(where,
                formatted("unknown quotation tag {}{}", quote::quoted(name), suggestion.text()));
}

inline const QuotationTag& find_tag_among(std::span<const Language* const> languages,
                                          std::string_view name, const Location& where) {
    for (const Language* language : languages) {
        for (const QuotationTag& tag : language->tags) {
            if (tag.name == name) return tag;
        }
    }
    refuse_tag(languages, name, where);
}

} // namespace detail

QUOTE_API const Language& register_language(std::uint8_t id, const Language& language) {
    detail::languages_by_id[id] = &language;
    auto& [all, count] = detail::listed_languages;
    count = 0;
    for (const Language* known : detail::languages_by_id) {
        if (known != nullptr) all[count++] = known;
    }
    return language;
}

QUOTE_API std::span<const Language* const> all_languages() {
    return {detail::listed_languages.all, detail::listed_languages.count};
}

QUOTE_API const Language* find_language(std::string_view key) {
    for (const Language* language : all_languages()) {
        if (language->key == key) return language;
    }
    return nullptr;
}

QUOTE_API const Language& language_of_file(std::string_view path) {
    for (const Language* language : all_languages()) {
        if (detail::file_type_of(*language, path) != nullptr) return *language;
    }
    return default_language();
}

QUOTE_API const QuotationTag& tag_of_file(const Language& language, std::string_view path) {
    const FileType* type = detail::file_type_of(language, path);
    return find_tag(language, type != nullptr ? type->tag : language.file_types.front().tag);
}

QUOTE_API const QuotationTag& find_tag(const Language& language, std::string_view name,
                                       const Location& where) {
    const Language* const only[] = {&language};
    return detail::find_tag_among(only, name, where);
}

QUOTE_API const QuotationTag& find_tag(std::string_view name, const Location& where) {
    return detail::find_tag_among(all_languages(), name, where);
}

QUOTE_API void Releases::choose(const Language& language, std::string_view name) {
    for (const Release& release : language.releases) {
        if (release.name != name) continue;
        choices_.insert(choices_.begin(), {&language, release.number});
        return;
    }
    throw Error(formatted("{} has no release {}", language.name, quote::quoted(name)));
}

QUOTE_API int Releases::of(const Language& language) const {
    for (const Choice& choice : choices_) {
        if (choice.language == &language) return choice.number;
    }
    return language.releases.back().number;
}

} // namespace quote
