// What turning texts into names needs in any language.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "quote/core/ref.hpp"

namespace quote {

/// The ASCII letters and digits of `text`, with one underscore for each run of other characters
/// between them: `content-type` gives `content_type`. Latin letters lose their accents, and other
/// letters are spelled by their code: `café` gives `cafe`, `日` gives `u65e5`. It may be empty.
QUOTE_API std::string name_stem(std::string_view text);

/// Hands out names, none twice.
class NameSet {
public:
    using Convert = std::string (*)(std::string_view text);

    /// `convert` is a name helper, which makes a legal name of any text.
    QUOTE_API explicit NameSet(Convert convert);
    QUOTE_API NameSet(const NameSet& other);
    NameSet& operator=(const NameSet&) = delete;
    QUOTE_API ~NameSet();

    /// The name for `text`: always the same for one text, and never that of another.
    QUOTE_API const std::string& operator()(std::string_view text);
    /// A name like `hint` that is not yet taken.
    QUOTE_API std::string fresh(std::string_view hint);
    QUOTE_API void reserve(std::string_view name);
    /// Reserves every name that occurs in a tree.
    QUOTE_API void reserve_all(const Ref& tree);

private:
    struct State;
    State* state_;
};

} // namespace quote
