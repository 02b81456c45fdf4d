#include "script/lower/place_constants.hpp"

#include "quote/core/text.hpp"
#include "quote/core/walk.hpp"
#include "quote/ocaml/names.hpp"
#include "script/program/places.hpp"
#include "script/resolve/syntax.hpp"

namespace quote::script {
namespace {

std::string module_name(std::string_view path) {
    const std::string_view file = path.substr(path.rfind('/') + 1);
    return ml::to_uid(file.substr(0, file.find('.')));
}

/// Collects the names of the definitions around a place, from the outermost in.
class EnclosingNames {
public:
    explicit EnclosingNames(const Location& place)
        : path(module_name(place.file())), place_(place) {}

    bool enter(const Ref& node) {
        const Location own = node.location();
        if (own && (own.begin > place_.begin || own.end < place_.end)) return false;
        const auto* module = node_cast<ml::ModuleDefinition>(node);
        if (module != nullptr) add(module->name.chars());
        if (node.kind() == kind_of<ml::ValueBinding>) enter_binding(node);
        if (is_lambda(node) && !is_named_ && !path.ends_with("(fun)")) add("(fun)");
        if (node.kind() != kind_of<ml::ValueBinding> && &bare(node) == &node) {
            is_named_ = node.kind() == kind_of<ml::Fun>;
        }
        is_item_ = node.kind() == kind_of<ml::LetItem>;
        return true;
    }

    std::string path;

private:
    /// Inside an expression, only a function's name counts.
    void enter_binding(const Ref& binding) {
        const ml::Var* name = name_in(binding);
        is_named_ = name != nullptr && (is_item_ || is_lambda(bare(binding_of(binding).value)));
        if (is_named_) add(name->name.chars());
    }
    void add(std::string_view name) { path += formatted(".{}", name); }

    const Location& place_;
    bool is_item_ = false;
    /// A function here would be part of what was last named.
    bool is_named_ = false;
};

} // namespace

std::string PlaceConstants::function_name(const Location& place) {
    if (source_ != place.source) items_ = parse_script("str_item", Location(place.source));
    source_ = place.source;
    EnclosingNames names(place);
    visit(items_, [&](const Ref& node) { return names.enter(node); });
    return names.path;
}

Value PlaceConstants::tell(Heap& heap, Whereabouts asked, const Location& place) {
    const auto text = [&](std::string_view chars) { return heap.permanent(heap.string(chars)); };
    const auto number = [](std::size_t n) { return Value::integer(static_cast<Int>(n)); };
    const std::size_t column = column_of(place);
    switch (asked) {
        case Whereabouts::File: return text(place.file());
        case Whereabouts::Line: return number(place.line());
        case Whereabouts::Text: return text(place_text(place));
        case Whereabouts::Module: return text(module_name(place.file()));
        case Whereabouts::Function: return text(function_name(place));
        case Whereabouts::Position:
            return heap.permanent(
                heap.tuple({text(place.file()), number(place.line()), number(column),
                            number(column + place.end - place.begin)}));
    }
    __builtin_unreachable();
}

} // namespace quote::script
