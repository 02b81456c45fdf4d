// The languages that a program holds, and every way to find one.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "quote/core/language.hpp"

namespace quote {

/// Makes a language known, with `id` as the high byte of its kinds. It must precede the first of
/// its nodes, and any second thread.
QUOTE_API const Language& register_language(std::uint8_t id, const Language& language);

/// In the order of their ids.
QUOTE_API std::span<const Language* const> all_languages();
/// The one that is meant when nothing says which: the first.
inline const Language& default_language() { return *all_languages().front(); }

/// By its `key`; null if there is none.
QUOTE_API const Language* find_language(std::string_view key);
/// By the extension in a file's name, or else the default.
QUOTE_API const Language& language_of_file(std::string_view path);
/// The tag that reads all of a file: by its extension, or else that of the language's first type.
QUOTE_API const QuotationTag& tag_of_file(const Language& language, std::string_view path);

/// A tag of one language, or of any. Each throws, at `where`, if there is no such tag.
QUOTE_API const QuotationTag& find_tag(const Language& language, std::string_view name,
                                       const Location& where = {});
QUOTE_API const QuotationTag& find_tag(std::string_view name, const Location& where = {});

/// The release to follow in each language, which is its newest until another is chosen.
class Releases {
public:
    /// Throws unless the language has a release of that name.
    QUOTE_API void choose(const Language& language, std::string_view name);
    /// Its `Release::number`.
    QUOTE_API int of(const Language& language) const;

private:
    struct Choice {
        const Language* language;
        int number;
    };

    std::vector<Choice> choices_;
};

} // namespace quote
