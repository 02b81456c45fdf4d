// The names in the items of a structure.
#include <unistd.h>

#include <algorithm>
#include <array>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/resolve/declarations.hpp"
#include "script/resolve/resolver.hpp"

namespace quote::script {
namespace {

/// Beside the file that asks for it or else, as in OCaml, in the current folder.
std::string path_to_use(std::string_view name, std::string_view user) {
    const std::string beside = formatted("{}{}", user.substr(0, user.rfind('/') + 1), name);
    const bool is_beside = !name.starts_with('/') && ::access(beside.c_str(), F_OK) == 0;
    const std::string path = is_beside ? beside : std::string(name);
    return path == "-" ? "./-" : path;
}

/// What such a directive would load for `ocaml` is either built in, or reported where it is used.
bool only_loads(const ml::Directive& directive) {
    constexpr std::array<std::string_view, 3> loaders{"load", "require", "directory"};
    if (std::ranges::count(loaders, directive.name.chars()) != 0) return true;
    const auto* file = directive.argument.as<ml::String>();
    return directive.name.chars() == "use" && file != nullptr && file->value.chars() == "topfind";
}

bool defines_function(const Ref& binding) {
    return name_in(binding) != nullptr && is_lambda(bare(binding_of(binding).value));
}

class ItemNames {
public:
    explicit ItemNames(Resolver& resolver) : resolver_(resolver), frames_(resolver.frames) {}

    void items(const Ref& all) {
        for (const Ref& node : all.elements()) {
            if (node.kind() == kinds::comment) continue;
            const auto place = frames_.at(node);
            dispatch<ml::Sort::str_item>(node, [&](const auto& it) { visit(it); });
        }
    }

private:
    template <Refused Node>
    [[noreturn]] void visit(const Node&) {
        frames_.refuse(refusal<Node>());
    }
    void visit(const Declaration auto& item) { Declarations(resolver_).declare(item); }
    static void visit(const ml::FloatingAttribute&) {}
    void visit(const ml::Eval& eval) { resolve_expression(resolver_, eval.value); }

    void visit(const ml::LetItem& let) {
        const Ref& bindings = let.bindings;
        if (!frames_.in_library() || !std::ranges::all_of(bindings.elements(), defines_function)) {
            return resolve_bindings(resolver_, bindings, static_cast<bool>(let.recursive));
        }
        if (!let.recursive) frames_.defer(bindings);
        for (const Ref& one : bindings.elements())
            frames_.declare(Space::Value, name_in(one)->name);
        if (let.recursive) frames_.defer(bindings);
    }

    void visit(const ml::ModuleItem& modules) {
        if (modules.recursive) return define_recursive_modules(resolver_, modules.bindings);
        define_module(resolver_, modules.bindings);
    }
    void visit(const ml::Open& open) {
        const Meaning opened = resolve_unnamed_module(resolver_, open.module);
        frames_.frame().open(opened);
    }
    void visit(const ml::Include& include) {
        const Meaning module = resolve_unnamed_module(resolver_, include.module);
        resolver_.resolution.included.set(include.module, frames_.include(module));
    }

    void visit(const ml::Directive& directive) {
        constexpr std::size_t deepest = 50;
        if (only_loads(directive)) return;
        const auto* file = directive.argument.as<ml::String>();
        if (directive.name.chars() != "use" || file == nullptr) {
            frames_.refuse("the only directive that a script can have is #use \"FILE\"");
        }
        if (!resolver_.host.read_file) frames_.refuse("this script may not #use a file");
        const Override depth(resolver_.files_in_use, resolver_.files_in_use + 1);
        if (resolver_.files_in_use > deepest) {
            frames_.refuse("#use is nested too deeply; does a file use itself?");
        }
        frames_.count_expansion();
        const Source source = with_plain_line_ends(read(file->value.chars()));
        const UsedFile used{source, parse_script("str_item", Location(source))};
        items(resolver_.resolution.used_files.set(directive.name, used).items);
    }

    Source read(std::string_view name) const try {
        return resolver_.host.read_file(path_to_use(name, frames_.place().location().file()));
    } catch (const Error& error) {
        frames_.refuse(error.message());
    }

    Resolver& resolver_;
    Frames& frames_;
};

} // namespace

void resolve_items(Resolver& resolver, const Ref& items) { ItemNames(resolver).items(items); }

} // namespace quote::script
