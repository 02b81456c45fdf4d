#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "macro/variables.hpp"

namespace quote::macro {

/// OCaml's scopes, as far as they hold a template's variables. One that the template only uses,
/// such as `print_string`, keeps its name, and so does what a structure or an object defines.
class OcamlScopes : public Variables {
public:
    const Ref* name_of(const Ref& node) const override;
    Ref renamed(const Ref& node, Ref name) const override;
    std::string_view separator() const override { return "__"; }
    std::string_view stem(std::string_view name) const override;

    void enter(const Ref& node, const Marks& marks) override;
    void before_field(const Ref& node, const Ref& field, const Marks& marks) override;
    void leave(const Ref& node, FieldInfo field, const Marks& marks) override;
    void reset() override;
    bool is_local(const Ref& node) const override;

private:
    enum class Naming : bool { kept, fresh };

    struct Frame {
        Kind kind{};
        Kind parent{};
        /// The size of `order_` when the node was entered.
        std::size_t height = 0;
        /// For the variables that a pattern binds here.
        Naming naming = Naming::fresh;
    };

    /// Brings into scope the marked variables of patterns, parameters or bindings.
    void bind(const Ref& binders, Naming naming, const Marks& marks);
    void bind_name(std::string_view name, Naming naming);
    void unbind_to(std::size_t height);

    std::vector<Frame> frames_;
    /// The bindings of each name, innermost last.
    std::unordered_map<std::string, std::vector<Naming>> bindings_;
    /// The entry of each binding in scope, in the order they were made.
    std::vector<std::vector<Naming>*> order_;
};

} // namespace quote::macro
