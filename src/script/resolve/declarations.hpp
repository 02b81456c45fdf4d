// The constructors and fields that types and exceptions declare.
#pragma once

#include "script/resolve/resolver.hpp"

namespace quote::script {

template <class Node>
concept Declaration = OneOf<Node, ml::TypeItem, ml::TypeExtension, ml::ExceptionItem>;

class Declarations {
public:
    explicit Declarations(Resolver& resolver)
        : resolver_(resolver), frames_(resolver.frames), shapes_(resolver.program.shapes) {}

    void declare(const ml::TypeItem& types);
    void declare(const ml::TypeExtension& extension);
    void declare(const ml::ExceptionItem& exception) { declare_exception(exception.constructor); }
    void declare_exception(const Ref& node);

private:
    void declare_type(const ml::TypeDeclaration& type);
    void declare_variant(const ml::VariantBody& variant);
    void declare_record(const ml::RecordBody& record, bool is_inline);
    Constructor& new_constructor(const ml::ConstructorDecl& declared);

    Resolver& resolver_;
    Frames& frames_;
    Shapes& shapes_;
};

} // namespace quote::script
