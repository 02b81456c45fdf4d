#include <algorithm>

#include "gen/dtl/translate/translator.hpp"

namespace quote::dtl {

Translation translate(const Loader& loader, const std::vector<const Page*>& pages,
                      const Settings& settings, NameSet& names) {
    Functions functions(names, settings);
    Translation result;
    try {
        for (const Page* page : pages) {
            const PageUse use{page, settings.autoescape, {hidden::data, hidden::options}};
            result.renders.push_back(erl::expr<"$atom:page$(Data, Options, <<>>)">(
                "page"_h = functions.page_function(use)));
        }
        result.functions = functions.define_pages();
    } catch (const Error& error) {
        // A splice that refuses a value names the quotation, which a user has never seen.
        const auto holds_error = [&](const TemplateFile& file) {
            return file.parsed.source == error.location().source;
        };
        if (std::ranges::any_of(loader.files(), holds_error)) throw;
        throw Error(functions.place(), error.message());
    }
    result.contents = std::move(functions.contents());
    return result;
}

Functions::Declared Functions::declare(std::string_view kind, std::string_view hint) {
    constexpr std::size_t longest_hint = 60;
    forms_.emplace_back();
    const std::string stem = name_stem(hint).substr(0, longest_hint);
    std::string wanted;
    erl::expr<"$atom:name$">.match(erl::expr<"$atom:kind$_$atom:stem$">(kind, stem),
                                   "name"_h = wanted);
    return {names_.fresh(wanted), forms_.size() - 1};
}

void Functions::define(const Declared& function, std::string_view comment,
                       const erl::FunClause& clauses) {
    forms_.at(function.index) =
        erl::form<"$comment:comment$ $clauses$.">("comment"_h = comment, "clauses"_h = clauses);
}

const std::string& Functions::page_function(const PageUse& use) {
    const auto [entry, is_new] = pages_.try_emplace(use);
    if (is_new) {
        entry->second = declare("template", use.page->files.front()->name);
        undefined_pages_.push_back(&entry->first);
    }
    return entry->second.name;
}

std::vector<erl::Form> Functions::define_pages() {
    for (; !undefined_pages_.empty(); undefined_pages_.pop_front()) {
        const PageUse& use = *undefined_pages_.front();
        const Declared& function = pages_.at(use);
        define(function, use.page->files.front()->name, Translator(*this, use).run(function.name));
    }
    return std::move(forms_);
}

void Functions::count_tag(const Location& where) {
    place_ = where;
    if (++tags_ > max_tags) {
        throw Error(
            where,
            formatted(
                "with its blocks and includes written out, the template has over {} tags and texts",
                max_tags));
    }
}

erl::Expr Functions::number_of(const void* tag) {
    return integer(numbers_.try_emplace(tag, numbers_.size() + 1).first->second);
}

} // namespace quote::dtl
