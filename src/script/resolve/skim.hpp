// Reads a file of the library without parsing its definitions, since a script uses few of them.
//
// That goes by the layout, which the library must keep to: an item starts a line, as does each of
// its `and`s, and the rest of it is indented further. Comments between items do not nest.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "quote/ocaml/ast.hpp"

namespace quote::script {

/// A `let` of names, a `val`, or a `type t +=` in an interface.
struct SkippedItem {
    Span text;
    /// In order.
    std::vector<std::string_view> names = {};
    /// The `t` of `type t +=`.
    std::string_view extended = {};
    bool is_recursive = false;
    bool defines_functions = true;
};

class SkimmedFile {
public:
    /// `tag` is str_item or sig_item.
    SkimmedFile(std::string_view tag, Source source);

    /// A floating attribute stands in for each run of skipped items.
    const Ref& items() const { return items_; }
    std::span<const SkippedItem> skipped_at(const ocaml::FloatingAttribute& stand_in) const;
    Ref parse(const SkippedItem& item) const;

private:
    std::string_view tag_;
    Source source_;
    std::vector<std::vector<SkippedItem>> runs_;
    Ref items_;
};

} // namespace quote::script
