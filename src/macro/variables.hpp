// What hygiene needs to know about variables.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "quote/core/template.hpp"

namespace quote::macro {

class Marks;

/// One language's variables and their scopes. The scope hooks are those of a Pass.
class Variables {
public:
    virtual ~Variables() = default;

    /// The field of `node` that holds the name, if it binds or uses a variable.
    virtual const Ref* name_of(const Ref& node) const = 0;
    /// Whether such a node is a variable of the program, where it stands.
    virtual bool counts_in(FieldInfo /*field*/) const { return true; }
    /// What stands between a name and its number.
    virtual std::string_view separator() const = 0;
    /// What a fresh name for `name` starts with.
    virtual std::string_view stem(std::string_view name) const { return name; }

    virtual void enter(const Ref& /*node*/, const Marks& /*marks*/) {}
    virtual void before_field(const Ref& /*node*/, std::size_t /*index*/, const Marks& /*marks*/) {}
    virtual void leave(const Ref& /*node*/, FieldInfo /*field*/, const Marks& /*marks*/) {}
    /// Forgets all scopes.
    virtual void reset() {}
    /// Whether a marked node that is being left belongs to its expansion alone.
    virtual bool is_local(const Ref& /*node*/) const { return true; }
};

/// Tells the variables that are written out in a template from the caller's, and from those that
/// are spliced by name. The mark is a span in a twin of the script's source, so a script cannot
/// see it in names, comparisons or messages, and it survives `<:expr@loc< ... >>`.
class Marks {
public:
    explicit Marks(const Variables& variables) : variables_(variables) {}

    /// `written`, with its variables marked.
    const Template& marked(const Template& written);
    bool has(const Ref& node) const;

private:
    struct Twin {
        Source original;
        Source copy;
    };
    class Marker;

    const Source& twin_of(const Source& source);

    const Variables& variables_;
    std::vector<Twin> twins_;
    std::unordered_map<const Template*, Template> templates_;
};

} // namespace quote::macro
