// The script as a whole, its items, and what types declare.
#include <unistd.h>

#include <algorithm>

#include "quote/core/text.hpp"
#include "script/lower/lowering.hpp"
#include "script/natives/world.hpp"

namespace quote::script {
namespace {

/// The expression in a constructor's `[@view ...]`, or nothing.
Ref view_of(const ml::ConstructorDecl& constructor) {
    if (constructor.attributes.empty()) return {};
    const auto& attribute = fields_of<ml::Attribute>(constructor.attributes.front());
    return fields_of<ml::Eval>(fields_of<ml::ItemsPayload>(attribute.payload).items).value;
}

/// Beside the file that asks for it or else, as in OCaml, in the current folder.
std::string path_to_use(std::string_view name, std::string_view user) {
    const std::string beside = formatted("{}{}", user.substr(0, user.rfind('/') + 1), name);
    const bool is_beside = !name.starts_with('/') && ::access(beside.c_str(), F_OK) == 0;
    const std::string path = is_beside ? beside : std::string(name);
    return path == "-" ? "./-" : path;
}

/// OCaml 4 would keep a carriage return in a string that spans lines.
Source with_plain_line_ends(const Source& source) {
    const std::string_view text = source.text();
    if (text.find("\r\n") == std::string_view::npos) return source;
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at, 2) != "\r\n") plain += text[at];
    }
    return {std::string(source.name()), std::move(plain)};
}

} // namespace

Lowering::Lowering(Machine& machine)
    : machine_(machine), any_signature_(&new_frame()), declared_(&new_frame()) {
    any_signature_->packed = arena_.constant(unit);
}

Value Lowering::compile(const Source& source) {
    const Ref tree = parse("str_item", Location(with_plain_line_ends(source)));
    Module& outside = new_frame();
    outside.open(*library_module("Stdlib"));
    top_level_ = &new_frame(outside.scope());
    Terms statements;
    const Override context(context_, {top_level_, &statements, true});
    items(tree);
    check_unapplied_functors();

    statements.insert(statements.begin(), prelude_.begin(), prelude_.end());
    Function& main = new_function(1);
    const Term* body = arena_.sequence(std::move(statements), arena_.constant(unit));
    generate(arena_.term(term::Lambda{&main, {arena_.variable()}, body}));
    return machine_.closure(main);
}

void Lowering::items(const Ref& all) {
    for (const Ref& node : all.elements()) item(node);
}

void Lowering::item(const Ref& node) {
    const auto place = at(node);
    if (const auto* let = node_cast<ml::LetItem>(node)) {
        define(let->bindings, static_cast<bool>(let->recursive));
    } else if (const auto* eval = node_cast<ml::Eval>(node)) {
        emit(expression(eval->value));
    } else if (const auto* modules = node_cast<ml::ModuleItem>(node)) {
        modules->recursive ? define_recursive_modules(modules->bindings)
                           : define_module(modules->bindings);
    } else if (const auto* open = node_cast<ml::Open>(node)) {
        context_.frame->open(module(open->module));
    } else if (const auto* include = node_cast<ml::Include>(node)) {
        context_.frame->include(module(include->module));
    } else if (const auto* directive = node_cast<ml::Directive>(node)) {
        use_file(*directive);
    } else if (node.kind() == kind_of<ml::External>) {
        refuse("a script cannot call an external function");
    } else if (node.kind() == kind_of<ml::ItemExtension>) {
        refuse("a script cannot run an extension node");
    } else if (node.kind() == kind_of<ml::ClassItem> || node.kind() == kind_of<ml::ClassTypeItem>) {
        refuse("a script cannot use objects or classes");
    } else if (node.kind() == kind_of<ml::Val>) {
        refuse("val belongs in a signature");
    } else {
        declaration(node);
    }
}

/// The items that structures and signatures share.
void Lowering::declaration(const Ref& node) {
    if (const auto* types = node_cast<ml::TypeItem>(node)) {
        // Of two types that are declared together, OCaml lets the first have a name that both use.
        for (std::size_t i = types->declarations.size(); i-- > 0;) {
            declare_type(fields_of<ml::TypeDeclaration>(types->declarations[i]));
        }
    } else if (const auto* exception = node_cast<ml::ExceptionItem>(node)) {
        declare_exception(exception->constructor);
    } else if (const auto* extension = node_cast<ml::TypeExtension>(node)) {
        for (const Ref& constructor : extension->constructors) declare_exception(constructor);
    } else if (const auto* type = node_cast<ml::ModuleTypeItem>(node)) {
        add(Space::ModuleType, type->name, &signature(type->type));
    }
}

void Lowering::use_file(const ml::Directive& directive) {
    constexpr std::size_t deepest = 50;
    const auto* name = directive.argument.as<ml::String>();
    // What these would load for `ocaml` is either built in, or reported where it is used.
    constexpr std::array<std::string_view, 3> loaders{"load", "require", "directory"};
    if (std::ranges::count(loaders, directive.name.chars()) != 0) return;
    if (name != nullptr && directive.name.chars() == "use" && name->value.chars() == "topfind")
        return;
    if (directive.name.chars() != "use" || name == nullptr) {
        refuse("the only directive that a script can have is #use \"FILE\"");
    }
    if (!machine_.world().settings.may_use_files) refuse("this script may not #use a file");
    const Override depth(files_in_use_, files_in_use_ + 1);
    if (files_in_use_ > deepest) refuse("#use is nested too deeply; does a file use itself?");
    count_expansion();
    Source source;
    try {
        source =
            machine_.world().files.read(path_to_use(name->value.chars(), arena_.place->file()));
    } catch (const Error& error) {
        refuse(error.message());
    }
    items(parse("str_item", Location(with_plain_line_ends(source))));
}

void Lowering::declare_member(Space space, const Ref& name, Meaning meaning) {
    add(space, name, meaning);
    if (!in_library()) declared_->add({space, intern(name.chars())}, meaning);
}

void Lowering::declare_type(const ml::TypeDeclaration& type) {
    if (const auto* variant = type.body.as<ml::VariantBody>()) declare_variant(*variant);
    if (const auto* record = type.body.as<ml::RecordBody>()) declare_record(*record);
    Tags tags;
    collect_tags(type.body, tags);
    if (!tags.empty()) add(Space::Type, type.name, &tags_.emplace_back(std::move(tags)));
}

/// An inline record is one argument, a record like any other.
std::size_t Lowering::declare_arguments(const ml::ConstructorDecl& constructor) {
    if (const auto* record = node_cast<ml::RecordBody>(constructor.arguments))
        declare_record(*record);
    return constructor.arguments.size();
}

void Lowering::declare_variant(const ml::VariantBody& variant) {
    std::array<std::uint32_t, 2> ranks{};
    const std::uint32_t type = new_variant_type();
    for (const Ref& node : variant.constructors) {
        const auto* declared = node_cast<ml::ConstructorDecl>(node);
        if (declared == nullptr) continue;
        const std::size_t arity = declare_arguments(*declared);
        Constructor& constructor = constructors_.emplace_back(Constructor{arity});
        if (in_library() && view_of(*declared)) {
            constructor.view = view_of(*declared);
            constructor.scope = here();
        } else {
            constructor.key = constructor_key(intern(declared->name.chars()), arity);
            constructor.rank = ranks[arity == 0 ? 0 : 1]++;
            declare_rank(constructor.key, type, constructor.rank);
        }
        declare_member(Space::Constructor, declared->name, &constructor);
    }
}

void Lowering::declare_record(const ml::RecordBody& record) {
    std::vector<Symbol> names;
    for (const Ref& field : record.fields) {
        names.push_back(intern(fields_of<ml::FieldDecl>(field).name.chars()));
    }
    const Key key = record_key(names);
    for (const Ref& field : record.fields) {
        declare_member(Space::Field, fields_of<ml::FieldDecl>(field).name, key);
    }
}

void Lowering::collect_tags(const Ref& type, Tags& tags) {
    const auto place = at(type);
    if (const auto* alias = node_cast<ml::NamedType>(type); alias != nullptr && !in_library()) {
        if (const Tags* known = tags_of(alias->path))
            tags.insert(tags.end(), known->begin(), known->end());
    }
    const auto* variant = node_cast<ml::TagsType>(type);
    if (variant == nullptr) return;
    for (const Ref& node : variant->rows) {
        if (const auto* row = node_cast<ml::TagRow>(node)) {
            tags.push_back(variant_key(intern(row->tag.chars()), !row->types.empty()));
        } else if (const auto* inherited = node_cast<ml::InheritedRow>(node)) {
            collect_tags(inherited->type, tags);
        }
    }
    std::sort(tags.begin(), tags.end());
    tags.erase(std::unique(tags.begin(), tags.end()), tags.end());
}

/// Null for any other type. Types are not checked, so its module need not even exist.
const Tags* Lowering::tags_of(const Ref& path) try {
    const auto found = find(Space::Type, path, [](const Meaning&) { return true; });
    return found ? std::get<const Tags*>(*found) : nullptr;
} catch (const Error&) {
    return nullptr;
}

void Lowering::declare_exception(const Ref& node) {
    if (const auto* rebind = node_cast<ml::Rebind>(node)) {
        return add(Space::Constructor, rebind->name, resolve(Space::Constructor, rebind->path));
    }
    const auto& declared = fields_of<ml::ConstructorDecl>(node);
    Heap& heap = machine_.heap();
    const Value name =
        heap.permanent(heap.string(formatted("{}{}", module_prefix_, declared.name.chars())));
    const Term* identity =
        context_.is_top_level
            ? arena_.constant(heap.permanent(machine_.new_exception_name(name)))
            : named(call_library("Runtime", "new_exception", {arena_.constant(name)}));
    const Constructor constructor{declare_arguments(declared), Key::Exception, 0, identity};
    add(Space::Constructor, declared.name, &constructors_.emplace_back(constructor));
}

} // namespace quote::script
