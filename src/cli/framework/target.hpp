// What the program needs of a language, beyond what the library's registry has. Each file in
// cli/languages fills one in, so that no command asks which language it has.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/framework/command.hpp"
#include "gen/tags/tags.hpp"
#include "macro/expand.hpp"

namespace quote::cli {

struct Target {
    const Language& language;

    /// The option that picks a release: its name, what it calls its value, and what is released.
    std::string_view release_option;
    std::string_view release_value;
    std::string_view product;

    /// A whole file, as its compiler sees it. A fault is thrown; or it is reported, and then there
    /// is no tree and -o is not written.
    std::optional<Ref> (*read)(Invocation& call, const Source& source);
    /// As `read`, for when the tree is not wanted.
    void (*check)(Invocation& call, const Source& source);

    /// The release of the compiler on PATH, where it matters to macros and can be told.
    std::optional<int> (*installed_release)() = nullptr;
    /// Whether an item of a file that was read without a preprocessor is mere text. It may be null.
    bool (*is_kept_as_text)(const Ref& item) = nullptr;

    // The work of the commands of these names.
    macro::Expanded (*expand)(Invocation& call, const Source& source,
                              const macro::Settings& settings);
    std::vector<gen::tags::Tag> (*tags)(Invocation& call, const Source& source);
    void (*variant)(Invocation& call, const std::string& type);
    void (*words)(Invocation& call);
};

/// A constant of this type at namespace scope adds a language to the program.
struct TargetRegistration {
    explicit TargetRegistration(const Target& target);
};

const Target& target_of(const Language& language);
/// --ocaml, --otp and their kin.
Option release_option(const Target& target);

} // namespace quote::cli
