// Django's stack of contexts, kept at compile time: each name stands for an Erlang expression.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "quote/erlang.hpp"

namespace quote::dtl {

namespace erl = quote::erlang;

/// What the generated code passes around besides variables. No name in a template starts with a
/// space.
namespace hidden {
inline const std::string data = " data";
inline const std::string options = " options";
inline const std::string cycles = " cycles";
inline const std::string seen = " seen";
inline const std::string depth = " depth";
} // namespace hidden

struct Slot {
    std::string name;
    std::size_t frame = 0;

    auto operator<=>(const Slot&) const = default;
};

using Changes = std::map<Slot, erl::Expr>;

class Scope {
public:
    /// Empty when the name is not bound.
    erl::Expr find(const std::string& name) const;
    /// What `name` stood for if no frame above the slot's own were open.
    erl::Expr find(const Slot& slot) const;
    /// The innermost slot that binds `name`, or else a new one in the top frame.
    Slot slot_of(const std::string& name) const;
    std::size_t top() const { return top_; }

    void set(const Slot& slot, erl::Expr value);
    void bind(const std::string& name, erl::Expr value) { set({name, top_}, std::move(value)); }

    /// Runs `action`, then undoes and returns what it set.
    Changes tentatively(FunctionRef<void()> action);
    /// Runs `action` in a frame of its own.
    void nested(FunctionRef<void()> action);

private:
    Changes::const_iterator at_or_below(const Slot& slot) const;

    Changes values_;
    /// Each slot that was set, with what it held before.
    std::vector<std::pair<Slot, erl::Expr>> journal_;
    std::size_t top_ = 0;
};

} // namespace quote::dtl
