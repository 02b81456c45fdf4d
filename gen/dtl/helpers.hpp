// The Erlang functions in runtime/, which a module takes copies of.
#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "quote/erlang.hpp"

namespace quote::dtl {

class Runtime {
public:
    /// Where its files are, from the root of the repository.
    static constexpr std::string_view folder = "gen/dtl/runtime/";

    explicit Runtime(std::span<const Source> files);

    void reserve_names(NameSet& names) const;
    /// The helpers that `functions` call, directly or not. Without `character_lists`, they take no
    /// list for a string.
    erlang::Form helpers_for(const erlang::Form& functions, bool character_lists) const;

private:
    using NameAndArity = std::pair<std::string, std::size_t>;

    static NameAndArity function_used_by(const Ref& node);
    void add(const erlang::Form& function);

    std::vector<erlang::Form> functions_;
    std::map<NameAndArity, std::size_t> index_;
};

} // namespace quote::dtl
