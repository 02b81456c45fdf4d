#include "gen/words/words.hpp"

#include <map>
#include <ranges>
#include <string>
#include <vector>

#include "gen/lines.hpp"
#include "gen/ocaml_list.hpp"
#include "quote/erlang.hpp"

namespace quote::gen::words {
namespace {

namespace ml = quote::ocaml;
namespace erl = quote::erlang;
using std::views::transform;

struct WordList {
    std::string function;
    std::vector<std::string_view> words;
};

/// The file's name without its folder and extension, in lower snake case.
std::string list_name(const Source& file) {
    std::string_view name = file.name();
    if (name == "<stdin>") return "words";
    name.remove_prefix(name.rfind('/') + 1);
    const std::size_t dot = name.rfind('.');
    return erl::to_atom(dot == 0 ? name : name.substr(0, dot));
}

std::vector<WordList> read_lists(std::span<const Source> files, NameSet::Convert to_function) {
    std::vector<WordList> lists;
    std::map<std::string, std::string_view> file_by_function;
    for (const Source& file : files) {
        WordList list{to_function(list_name(file)), {}};
        const auto [earlier, is_new] = file_by_function.emplace(list.function, file.name());
        if (!is_new) {
            throw Error(formatted("{} and {} both give the function {}; rename one of them",
                                  earlier->second, file.name(), quote::quoted(list.function)));
        }
        for_each_entry(file, [&](std::string_view word) { list.words.push_back(word); });
        lists.push_back(std::move(list));
    }
    return lists;
}

/// The compiler adds module_info/0 to every module.
std::string to_erlang_function(std::string_view name) {
    return std::string(name == "module_info" ? "module_info_" : name);
}

} // namespace

void ocaml_module(std::span<const Source> files, Emit emit) {
    for (const WordList& list : read_lists(files, ml::to_lid)) {
        const auto words = list.words | transform([](std::string_view word) {
                               return ml::expr<"$str:word$">(word);
                           });
        emit(ml::str_item<"let $lid:f$ () = $words$">(list.function, ocaml_list(words)));
    }
}

void erlang_module(std::span<const Source> files, std::string_view module, Emit emit) {
    const std::vector<WordList> lists = read_lists(files, to_erlang_function);
    const auto exports = lists | transform([](const WordList& list) {
                             return erl::expr<"$atom:f$/0">(list.function);
                         });
    emit(erl::form<"-module($atom:module$). -export([$list:exports$]).">(module, exports));
    for (const WordList& list : lists) {
        emit(erl::form<R"(
            -spec $atom:f$() -> [string()].
            $atom:f$() -> $term:words$.)">(list.function, list.words));
    }
}

} // namespace quote::gen::words
