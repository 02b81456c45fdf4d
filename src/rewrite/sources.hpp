// Which files a command's paths stand for.
#pragma once

#include <string>
#include <vector>

#include "quote/core/error.hpp"
#include "quote/core/function_ref.hpp"
#include "quote/core/language.hpp"

namespace quote::rewriting {

struct SourceFile {
    std::string path;
    const Language* language;
};

/// Each file once, in the order of `paths` and within a folder by name. A folder gives the source
/// files below it, of `only` if that is set, but none in `_build`, in a hidden folder or behind a
/// link. A folder that cannot be read goes to `report`.
std::vector<SourceFile> find_sources(const std::vector<std::string>& paths, const Language* only,
                                     FunctionRef<void(const Error&)> report);

} // namespace quote::rewriting
