// The items of a structure.
#pragma once

#include <string>

#include "script/lower/part.hpp"

namespace quote::script {

class Items : Part {
public:
    using Part::Part;

    void file(const Unit& file);
    void items(const Ref& all);
    void define_module(const Ref& definition);
    void define_exception(const Ref& constructor);

private:
    template <Refused Node>
    [[noreturn]] void lower(const Node&) {
        code_.refuse(refusal<Node>());
    }
    static void lower(const OneOf<ml::TypeItem, ml::ModuleTypeItem> auto&) {}
    void lower(const ml::ExceptionItem& exception) { define_exception(exception.constructor); }
    void lower(const ml::TypeExtension& extension);
    void lower(const ml::Eval& eval);
    void lower(const ml::LetItem& let);
    void lower(const ml::FloatingAttribute& attribute);
    void lower(const ml::ModuleItem& modules);
    void lower(const ml::Open& open);
    void lower(const ml::Include& include);
    void lower(const ml::Directive& directive);
    void define_recursive_modules(const Ref& definitions);

    /// What the names of exceptions start with here.
    std::string prefix_;
};

} // namespace quote::script
