#include "script/trees/languages.hpp"

#include "quote/detail/tree/comment.hpp"

namespace quote::script {
namespace {

/// Null unless the comment still has the delimiters that it was read with.
const Language* language_of_comment(const Ref& node) {
    const detail::Comment comment(node);
    if (!comment.has_delimiters()) return nullptr;
    for (const Language* language : all_languages()) {
        if (comment.text().starts_with(language->comment_opener)) return language;
    }
    return nullptr;
}

const Language& language_of_run(const Ref& run) {
    for (const Ref& element : run.elements()) {
        if (is_code(element)) return language_of(element);
        if (element.kind() != kinds::comment) continue;
        if (const Language* language = language_of_comment(element)) return *language;
    }
    return default_language();
}

} // namespace

std::string module_of(const Language& language) {
    return formatted("{}{}", language.name.front(), language.key.substr(1));
}

Ref parse_text(std::string_view tag, const Source& source, const Settings& settings) {
    const QuotationTag& found = find_tag(tag);
    const Language& language = found.language();
    return language.grammar.parse(Location(source), found, settings.releases.of(language));
}

Ref with_language(const Language& language, Ref tree) {
    // A rope is long and holds code, and looking into it would lay it flat.
    if (!tree || tree.kind() == kinds::rope) return tree;
    if (tree.elements()[0].kind() != kinds::comment || &language == &default_language())
        return tree;
    const int release = Releases().of(language);
    const Source printed(
        "comments", collect([&](Sink sink) { language.print(tree, sink, {.release = release}); }));
    const QuotationTag& items = find_tag(language, language.file_types.front().tag);
    return language.grammar.parse(Location(printed), items, release);
}

std::string_view tag_of_file(std::string_view path) {
    return quote::tag_of_file(language_of_file(path), path).name;
}

void print_tree(const Ref& tree, Sink sink, const Settings& settings) {
    const Language& language = language_of_run(tree);
    language.print(tree, sink,
                   {.release = settings.releases.of(language),
                    .width = static_cast<std::size_t>(settings.width),
                    .line_directives = settings.line_directives,
                    .reformat = settings.reformat});
}

} // namespace quote::script
