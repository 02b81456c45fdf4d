// The definitions in a source file, and the files by which editors find them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "quote/core/ref.hpp"
#include "quote/core/sink.hpp"
#include "quote/core/source.hpp"
#include "quote/erlang/preprocess.hpp"

namespace quote::gen::tags {

struct Tag {
    std::string name;
    /// "value", "type", "module" and so on.
    std::string_view kind;
    /// Of the name itself, or failing that of something on its line.
    Location where;
};

struct TaggedFile {
    /// From the folder of the tags file, which is where editors start.
    std::string path;
    /// In the order of the source.
    std::vector<Tag> tags;
};

/// Of a structure or a signature.
std::vector<Tag> ocaml_tags(const Ref& items);
/// Of a module or a header. Syntax errors go to `report`, and the rest is still tagged. A missing
/// include or macro is no error here.
std::vector<Tag> erlang_tags(const Source& source, const erlang::PreprocessOptions& options,
                             FunctionRef<void(const Error&)> report);

/// Throws if neither format can hold this path.
void check_path(std::string_view path);

/// For Emacs, whose file is these in any order.
std::string etags_section(const TaggedFile& file);
/// For Vim, whose file `write_ctags` sorts from the rows of all.
std::string ctags_rows(const TaggedFile& file);
void write_ctags(std::string_view rows, Sink sink);

} // namespace quote::gen::tags
