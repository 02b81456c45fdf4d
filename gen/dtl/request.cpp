#include "gen/dtl/request.hpp"

#include <exception>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "gen/dtl/library.hpp"
#include "gen/dtl/syntax/filters.hpp"

namespace quote::dtl {

namespace erl = quote::erlang;

namespace {

/// Ends a compilation that cannot go on without more from the VM.
struct Incomplete : std::exception {};

Settings::FromZero from_zero(std::string_view setting) {
    if (setting == "defer") return Settings::FromZero::ByRenderOption;
    return setting == "true" ? Settings::FromZero::Yes : Settings::FromZero::No;
}

class Request {
public:
    Request(const Source& source, const Dialect& dialect) {
        options_.settings.dialect = dialect;
        options_.settings.trusts_tags = true;
        options_.sources.find = [this](const Reference& file, std::size_t skip) {
            return skip == 0 ? find_file(file) : Source();
        };
        options_.sources.libraries.find = [this](const Reference& name) {
            return find_library(name.name);
        };
        std::vector<erl::Expr> terms;
        if (!erl::expr<"[$list:terms$]">.match(erl::parse_terms(source), "terms"_h = terms)) {
            throw Error("a request is one list of terms");
        }
        for (const erl::Expr& term : terms) {
            if (read_target(term) || read_file(term) || read_library_term(term) ||
                read_data(term) || read_setting(term)) {
                continue;
            }
            throw Error("quotec and the application quote are of different versions");
        }
    }

    Compiled answer(Runtime& runtime) {
        runtime.set_records(records_);
        if (wants_runtime_) return {.module = runtime.whole_module(options_.module)};
        try {
            for (const std::string& name : preloads_) {
                add_library(options_.sources.libraries.preloaded, find_library(name));
            }
            Compiled compiled = root_ ? compile(root_, runtime, options_)
                                      : compile_tags(folder_tags_, runtime, options_);
            if (needs_.empty()) return compiled;
        } catch (const Incomplete&) {
            // What is missing is in needs_.
        }
        return {.module = erl::form<"-needs([$list:needs$]).">("needs"_h = needs_)};
    }

private:
    bool read_target(const erl::Expr& term) {
        std::string tag;
        std::string text;
        if (erl::expr<"runtime_only">.match(term)) {
            wants_runtime_ = true;
        } else if (erl::expr<"{template, $bin:name$, $bin:text$}">.match(
                       term, "name"_h = options_.name, "text"_h = text)) {
            root_ = Source(options_.name, text);
        } else if (erl::expr<"{folder_tag, $atom:tag$, $bin:name$}">.match(term, "tag"_h = tag,
                                                                           "name"_h = text)) {
            folder_tags_[tag] = text;
        } else {
            return erl::expr<"{folder, $bin:name$}">.match(term, "name"_h = options_.name) ||
                   erl::expr<"{module, $atom:name$}">.match(term, "name"_h = options_.module) ||
                   erl::expr<"{runtime, $atom:name$}">.match(term,
                                                             "name"_h = options_.runtime_module);
        }
        return true;
    }

    bool read_file(const erl::Expr& term) {
        std::string name;
        std::string path;
        std::string text;
        if (erl::expr<"{file, $bin:name$, $bin:path$, $bin:text$}">.match(
                term, "name"_h = name, "path"_h = path, "text"_h = text)) {
            files_[name] = Source(path, text);
        } else if (erl::expr<"{unreadable, $bin:name$, $bin:why$}">.match(term, "name"_h = name,
                                                                          "why"_h = text)) {
            unreadable_[name] = text;
        } else {
            return false;
        }
        return true;
    }

    bool read_library_term(const erl::Expr& term) {
        Library& preloaded = options_.sources.libraries.preloaded;
        std::string library;
        erl::Expr kind;
        std::string name;
        std::string file;
        Callee callee;
        std::size_t arity = 0;
        if (erl::expr<"{library, $atom:library$}">.match(term, "library"_h = library)) {
            libraries_.try_emplace(library);
        } else if (erl::expr<"{preload, $atom:library$}">.match(term, "library"_h = library)) {
            preloads_.push_back(library);
        } else if (erl::expr<"{template_tag, $atom:name$, $bin:file$}">.match(term, "name"_h = name,
                                                                              "file"_h = file)) {
            preloaded.tags[name] = {.callee = {}, .template_name = file};
        } else if (erl::expr<R"(
                       {library, $atom:library$, $kind$, $atom:name$, $atom:module$,
                        $atom:function$, $int:arity$}
                   )">.match(term, "library"_h = library, "kind"_h = kind, "name"_h = name,
                             "module"_h = callee.module, "function"_h = callee.function,
                             "arity"_h = arity)) {
            std::set<std::size_t>& arities = arities_[{callee.module, callee.function}];
            arities.insert(arity);
            add_to_library(libraries_[library], entry_kind(kind), name, callee, arities);
        } else {
            return false;
        }
        return true;
    }

    bool read_data(const erl::Expr& term) {
        std::string name;
        std::string field;
        Message message;
        erl::Expr value;
        if (erl::expr<"{field, $atom:name$, $atom:field$}">.match(term, "name"_h = name,
                                                                  "field"_h = field)) {
            records_[name].push_back(field);
        } else if (erl::expr<"{default, $atom:name$, $value$}">.match(term, "name"_h = name,
                                                                      "value"_h = value)) {
            options_.settings.defaults.try_emplace(name, value);
        } else if (erl::expr<"{constant, $atom:name$, $value$}">.match(term, "name"_h = name,
                                                                       "value"_h = value)) {
            options_.settings.constants.try_emplace(name, value);
        } else if (erl::expr<"{translation, $bin:text$, $bin:context$, $table$}">.match(
                       term, "text"_h = message.text, "context"_h = message.context,
                       "table"_h = value)) {
            translations_[message] = value;
        } else {
            return false;
        }
        return true;
    }

    bool read_setting(const erl::Expr& term) {
        Settings& settings = options_.settings;
        std::string value;
        if (erl::expr<"translates">.match(term)) {
            settings.translations = [this](const Message& message) { return find_table(message); };
        } else if (erl::expr<"{auto_escape, $atom:value$}">.match(term, "value"_h = value)) {
            settings.autoescape = value != "false";
        } else if (erl::expr<"{lists_0_based, $atom:value$}">.match(term, "value"_h = value)) {
            settings.lists = from_zero(value);
        } else if (erl::expr<"{tuples_0_based, $atom:value$}">.match(term, "value"_h = value)) {
            settings.tuples = from_zero(value);
        } else {
            return erl::expr<"{reader, $reader$}">.match(term, "reader"_h = settings.reader);
        }
        return true;
    }

    Source find_file(const Reference& file) {
        if (files_.contains(file.name)) return files_.at(file.name);
        if (unreadable_.contains(file.name)) throw Error(file.location, unreadable_.at(file.name));
        needs_.push_back(erl::expr<"{file, $bin:name$}">("name"_h = file.name));
        throw Incomplete();
    }

    Library find_library(const std::string& name) {
        if (const auto found = libraries_.find(name); found != libraries_.end()) {
            const Library& library = found->second;
            const bool is_empty = library.filters.empty() && library.tags.empty();
            return is_empty ? shipped_library(name).value_or(library) : library;
        }
        needs_.push_back(erl::expr<"{library, $atom:name$, $atom:is_shipped$}">(
            "name"_h = name,
            "is_shipped"_h = std::string(shipped_library(name) ? "true" : "false")));
        throw Incomplete();
    }

    /// Carries on without one, so that a single answer asks for them all.
    erl::Expr find_table(const Message& message) {
        const auto [entry, is_new] = translations_.try_emplace(message, erl::expr<"#{}">());
        if (is_new) {
            needs_.push_back(erl::expr<"{translation, $bin:text$, $bin:context$}">(
                "text"_h = message.text, "context"_h = message.context));
        }
        return entry->second;
    }

    Options options_;
    Source root_;
    bool wants_runtime_ = false;
    std::map<std::string, std::string> folder_tags_;
    std::map<std::string, Source> files_;
    std::map<std::string, std::string> unreadable_;
    std::map<std::string, Library> libraries_;
    std::vector<std::string> preloads_;
    /// By module and function.
    std::map<std::pair<std::string, std::string>, std::set<std::size_t>> arities_;
    Records records_;
    std::map<Message, erl::Expr> translations_;
    std::vector<erl::Expr> needs_;
};

} // namespace

Compiled answer(const Source& request, Runtime& runtime, const Dialect& dialect) {
    return Request(request, dialect).answer(runtime);
}

} // namespace quote::dtl
