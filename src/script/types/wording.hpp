// Types as messages show them.
#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>

#include "script/types/unify.hpp"

namespace quote::script::types {

/// For one message, in which a variable keeps its name.
class Wording {
public:
    Wording(Store& store, const Symbols& symbols) : store_(store), symbols_(symbols) {}

    std::string operator()(Type* type);
    /// What a message adds after it has shown both types: the parts that differ, and the likely
    /// slip. It is empty, or starts with a semicolon.
    std::string explanation(Type* actual, Type* expected, const Clash& clash);
    /// Only the likely slip.
    std::string slip(Type* actual, Type* expected);

private:
    enum Context : std::uint8_t { Whole, Parameter, Operand };

    void write(Type* type, Context context);
    void write_all(Parts parts, std::string_view separator, Context context);
    void write_arrow(Type* type);
    void write_tuple(Type* type);
    void write_variable(Type* type);
    void write_choices(Choices choices);
    void write_named(Type* type);
    void write_tags(Type* type);
    void write_package(Type* type);

    std::string difference(Type* actual, Type* expected, const Clash& clash);
    std::string missing_arguments(Type* function, Type* expected);

    Store& store_;
    const Symbols& symbols_;
    std::string text_;
    std::unordered_map<const Type*, std::string> names_;
    std::unordered_set<const Type*> open_rows_;
};

/// `~name` or `?name`.
std::string label_text(const Symbols& symbols, Label label);

} // namespace quote::script::types
