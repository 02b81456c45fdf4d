#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "macro/pass.hpp"
#include "macro/variables.hpp"

namespace quote::macro {

/// The most syntax nodes that one call in the file may expand to.
inline constexpr std::size_t most_nodes = 10'000'000;
[[noreturn]] void refuse_size(const Location& call);

/// Makes a macro's result part of the user's file: the template's variables get fresh names, and
/// its code gets the line of the call.
class Adopter : private Pass {
public:
    /// No fresh name is one that `file` uses.
    Adopter(Variables& variables, const Marks& marks, Ref file)
        : variables_(variables), marks_(marks), file_(std::move(file)) {}

    /// Saves a walk through an argument, and through the parts that a macro most often takes.
    void pass_over(const Ref& argument);
    Ref adopt(const Ref& result, FieldInfo field, const Location& call);
    /// Ends a call in the file, and all that it led to.
    void forget();

private:
    bool wants(const Ref& node) override { return !adopted_.contains(node.address()); }
    Step enter(Ref& node, FieldInfo field) override;
    void before_field(const Ref& node, const Ref& field) override;
    void leave(const Ref& node, Ref& result, FieldInfo field) override;

    void note_shared_names(const Ref& result);
    const Ref& fresh_name(std::string_view name, const Template* owner);
    void note_used_names();

    Variables& variables_;
    const Marks& marks_;

    /// Until its names are noted.
    Ref file_;
    std::unordered_set<std::string> used_names_;
    /// The last number that each stem was given.
    std::unordered_map<std::string, std::size_t> numbers_;

    Location call_;
    /// Those that a template in the result has, but not as its own. Through them templates refer to
    /// each other's variables, so each stands for one variable in all of the result.
    Names shared_names_;
    std::map<std::pair<const Template*, std::string_view>, Ref> fresh_names_;

    /// Larger trees that need no second look, by their cell. Without them a chain of calls would
    /// take quadratic time, since each has all the later ones in its argument.
    std::unordered_map<const void*, Ref> adopted_;
    /// For each open node, how many below it a second look would meet.
    std::vector<std::size_t> sizes_;
    std::size_t nodes_ = 0;
};

} // namespace quote::macro
