#include "script/types/units.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "quote/core/error.hpp"
#include "quote/core/text.hpp"
#include "script/types/expressions.hpp"
#include "script/types/modules.hpp"

namespace quote::script::types {
namespace {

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

bool exists(const std::string& path) { return ::access(path.c_str(), F_OK) == 0; }

/// With its slash, unless it is the current one.
std::string folder_of(std::string_view file) {
    return std::string(file.substr(0, file.rfind('/') + 1));
}

/// Beside the file that asks for it or else, as in OCaml, in the current folder.
std::string path_to_use(std::string_view name, std::string_view user) {
    const std::string beside = folder_of(user) + std::string(name);
    const std::string path = !name.starts_with('/') && exists(beside) ? beside : std::string(name);
    return path == "-" ? "./-" : path;
}

/// What such a directive would load for `ocaml` is either built in, or reported where it is used.
bool only_loads(const ml::Directive& directive) {
    constexpr std::array<std::string_view, 3> loaders{"load", "require", "directory"};
    if (std::ranges::count(loaders, directive.name.chars()) != 0) return true;
    const auto* file = directive.argument.as<ml::String>();
    return directive.name.chars() == "use" && file != nullptr && file->value.chars() == "topfind";
}

} // namespace

Members Units::read_library(const Source& interface, Symbol library) {
    const SkimmedFile& file = skimmed_.emplace_back("sig_item", interface);
    checker_.context.names = library_scope_;
    checker_.context.library = library;
    checker_.context.skimmed = &file;
    return specify_items(checker_, file.items());
}

Members Units::read(const Unread& item) {
    if (item.defined) return *item.defined;
    const Checker::Local local(checker_);
    checker_.context = {.names = item.scope, .library = item.library};
    checker_.store.level = 0;
    const Ref& parsed = interfaces_.emplace_back(item.file->parse(*item.written));
    return item.defined.emplace(specify_items(checker_, parsed));
}

void Units::predefine() {
    Arena& arena = checker_.store.arena;
    const Members all =
        read_library(Library::interface_of("Predefined"), checker_.symbol("Stdlib"));
    const auto def = [&](std::string_view name) {
        return &all.find({Space::Type, checker_.symbol(name)})->type();
    };
    checker_.store.predefined = {
        def("int"),    def("int32"),  def("int64"),  def("nativeint"), def("float"), def("char"),
        def("string"), def("bytes"),  def("bool"),   def("unit"),      def("exn"),   def("list"),
        def("array"),  def("option"), def("lazy_t"), def("format6"),   nullptr,      {}};
    for (const char* name : {"int", "int32", "int64", "nativeint", "float", "char", "string"}) {
        checker_.trees.add_choice(*def(name));
    }
    library_scope_ = script_scope_ = all;
    for (const auto& [name, tree, is_public] : checker_.trees.define()) {
        const Item item{{Space::Type, checker_.symbol(name)}, tree};
        library_scope_ = library_scope_.with(arena, item);
        if (is_public) script_scope_ = script_scope_.with(arena, item);
    }
    standard_ = &library_module(checker_.symbol("Stdlib"))->module();
    const Members standard = members_of(checker_, *standard_);
    library_scope_ = standard.over(arena, library_scope_);
    script_scope_ = standard.over(arena, script_scope_);
}

bool Units::is_standard(const ValueDef& value, std::string_view name) const {
    const Item* own = standard_->interface->members.find({Space::Value, checker_.symbol(name)});
    return own != nullptr && &own->value() == &value;
}

const Item* Units::library_module(Symbol name) {
    const std::string_view text = checker_.symbols[name];
    if (checker_.context.library == Symbol{} && !Library::is_public(text)) return nullptr;
    if (const auto found = library_.find(name); found != library_.end()) return found->second;
    const Source source = Library::interface_of(text);
    if (!source) return nullptr;
    library_[name] = nullptr;

    const Checker::Local local(checker_);
    Store& store = checker_.store;
    store.level = 0;
    checker_.context = {.prefix = text == "Stdlib" ? "" : store.arena.text(formatted("{}.", text))};
    const Interface* interface = store.arena.keep(Interface{read_library(source, name)});
    const Name own{Space::Module, name};
    const Path* path = checker_.resolver.frames.keep({own, origin::OfLibrary{}});
    const ModuleDef* def =
        store.arena.keep(ModuleDef{store.new_identity(nullptr), interface, path});
    return library_[name] = store.arena.keep(Item{own, def, path});
}

Members Units::check_unit(Unit& file) {
    file.items = parse_script("str_item", Location(file.source));
    checker_.context.names = script_scope_;
    const Members members = check_items(checker_, file.items, true);
    file.meaning.module = &structure_for_lowering(checker_, members);
    return members;
}

const Unit& Units::check_script(const Source& source) {
    predefine();
    checker_.context = {};
    include_folders_.insert(include_folders_.begin(), folder_of(source.name()));
    Unit& file =
        checker_.resolution.storage.units.emplace_back(Unit{"", with_plain_line_ends(source)});
    std::vector<const Item*> values;
    check_unit(file).for_each([&](const Item& item) {
        if (item.name.space == Space::Value) values.push_back(&item);
    });
    check_open_statements(checker_);

    std::ranges::sort(values, {}, &Item::order);
    Module& top_level = checker_.resolver.frames.new_module();
    for (const Item* value : values) top_level.add(value->name, {value->path}, value->place);
    file.meaning.module = &top_level;
    return file;
}

Source Units::read(const std::string& path) const try {
    return with_plain_line_ends(checker_.resolver.host.read_file(path));
} catch (const Error& error) {
    checker_.refuse(error.message());
}

/// Empty if there is none.
std::string Units::find_sibling(std::string_view module) const {
    std::string file = formatted("{}.ml", module);
    const std::string capitalized = file;
    if (file.front() >= 'A' && file.front() <= 'Z') file.front() += 'a' - 'A';
    std::vector<std::string> folders = include_folders_;
    folders.push_back(folder_of(checker_.store.place.location().file()));
    for (std::string& folder : folders) {
        if (!folder.empty() && !folder.ends_with('/')) folder += '/';
        if (exists(folder + file)) return folder + file;
        if (exists(folder + capitalized)) return folder + capitalized;
    }
    return "";
}

const Item* Units::read_sibling(Symbol name, const std::string& path) {
    Store& store = checker_.store;
    const std::string_view text = checker_.symbols[name];
    Unit& file =
        checker_.resolution.storage.units.emplace_back(Unit{std::string(text), read(path)});
    const Name own{Space::Module, name};
    file.meaning.path = checker_.resolver.frames.keep({own, origin::Declared{}});
    const Source written = exists(path + 'i') ? read(path + 'i') : Source();

    const Checker::Local local(checker_);
    store.level = 0;
    checker_.context = {.prefix = store.arena.text(formatted("{}.", text))};
    ModuleDef def{store.new_identity(nullptr), store.arena.keep(Interface{check_unit(file)})};
    if (written) {
        Signature wanted{store.arena.keep(Owner{})};
        {
            const Override context(checker_.context, {script_scope_, wanted.owner});
            const Ref& items =
                interfaces_.emplace_back(parse_script("sig_item", Location(written)));
            wanted.body = store.arena.keep(Interface{specify_items(checker_, items)});
        }
        store.place = Location(file.source, file.source.start(), file.source.start());
        def = {def.identity, seal(checker_, *def.interface, wanted), file.meaning.path};
    }
    checker_.resolution.siblings.push_back(&file);
    return store.arena.keep(Item{own, store.arena.keep(def), file.meaning.path});
}

const Item* Units::sibling(Symbol name) {
    if (checker_.context.library != Symbol{} || !checker_.resolver.host.read_file) return nullptr;
    if (const auto found = siblings_.find(name); found != siblings_.end()) {
        if (found->second != nullptr) return found->second;
        checker_.refuse(formatted("the module {} depends on itself", checker_.symbols[name]));
    }
    const std::string path = find_sibling(checker_.symbols[name]);
    if (path.empty()) return nullptr;
    siblings_[name] = nullptr;
    const Item* module = read_sibling(name, path);
    return siblings_[name] = module;
}

const Ref* Units::used_items(const ml::Directive& directive) {
    constexpr std::size_t deepest = 50;
    if (only_loads(directive)) return nullptr;
    const auto* file = directive.argument.as<ml::String>();
    if (directive.name.chars() != "use" || file == nullptr) {
        checker_.refuse("the only directive that a script can have is #use \"FILE\"");
    }
    if (!checker_.resolver.host.read_file) checker_.refuse("this script may not #use a file");
    if (files_in_use >= deepest)
        checker_.refuse("#use is nested too deeply; does a file use itself?");
    const Location place = checker_.store.place.location();
    count_expansion(checker_.expansions, place);
    const Source source = read(path_to_use(file->value.chars(), place.file()));
    const UsedFile used{source, parse_script("str_item", Location(source))};
    return &checker_.resolution.used_files.set(directive.name, used).items;
}

} // namespace quote::script::types
