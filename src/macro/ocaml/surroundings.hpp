#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "quote/core/language.hpp"

namespace quote::macro {

/// What a macro may ask about the place of its call in an OCaml file. It follows a walk.
class Surroundings {
public:
    explicit Surroundings(std::string_view file);

    void enter(const Ref& node);
    void leave(const Ref& result, FieldInfo field);
    /// `result` is what a top-level item has become. A fault may have left the walk anywhere.
    void end_item(const Ref& result);

    const std::vector<std::string>& module_path() const { return module_path_; }
    /// Those of the enclosing structures or signatures that have ended, with their macros expanded.
    std::span<const Ref> earlier_items() const { return items_; }
    Ref find_type(std::string_view name) const;

private:
    void add(const Ref& item);
    void keep_items(std::size_t count);

    std::vector<std::string> module_path_;
    std::vector<Ref> items_;
    /// How many of those came before the top-level item that is being walked.
    std::size_t ended_ = 0;
    /// The size of `items_` when each open structure began.
    std::vector<std::size_t> starts_;
    /// The declarations among `items_`, the latest last.
    std::unordered_map<std::string, std::vector<Ref>> types_;
};

} // namespace quote::macro
