// Inheritance and includes, both of which are settled at compile time.
#include <algorithm>

#include "gen/dtl/translate/translator.hpp"
#include "quote/core/stack.hpp"

namespace quote::dtl {
namespace {

const std::string& name_of_block(const Node& node) { return std::get<Block>(node.tag).name; }

/// What the variable `block` holds within a block.
erl::Expr block_variable(const Node& node) {
    return erl::expr<"#{name => $bin:name$}">("name"_h = name_of_block(node));
}

} // namespace

Translator::Translator(Functions& functions, const PageUse& use)
    : functions_(functions),
      settings_(functions.settings()),
      dialect_(settings_.dialect),
      use_(use),
      page_(*use.page),
      autoescape_(use.autoescape) {}

erl::FunClause Translator::run(std::string_view function) && {
    const erl::Expr data = variables_.fresh(hidden::data);
    Exprs parameters;
    for (const std::string& name : use_.names) {
        scope_.bind(name,
                    parameters.emplace_back(name == hidden::data ? data : variables_.fresh(name)));
    }
    std::vector<Slot> returned;
    if (scope_.find(hidden::seen)) returned.push_back(scope_.slot_of(hidden::seen));
    for (const TemplateFile* file : page_.files) {
        if (file->parsed.has_cycles) scope_.bind(hidden::cycles, erl::expr<"#{}">());
    }

    const erl::Expr output = variables_.fresh_output();
    const Branch written = branch(output, [&] {
        if (const std::optional<Expression>& parent = page_.files.back()->parsed.parent) {
            choose_page(*parent, page_.variants, [&](const Page& variant) {
                call_page({&variant, autoescape_, use_.names});
            });
            return;
        }
        for (const TemplateFile* file : page_.files) {
            file_ = file;
            body(file->parsed.body);
        }
    });
    return function_clause(function, within_arity(parameters) + Exprs{output},
                           finish(written, returned));
}

/// The child's comes first, and each `block.super` goes one further. Null after the last.
const TemplateFile* Translator::next_definition(const std::string& name) {
    std::size_t open = open_blocks_[name];
    for (const TemplateFile* file : page_.files) {
        if (file->parsed.blocks.contains(name) && open-- == 0) return file;
    }
    return nullptr;
}

void Translator::tag(const Block& tag, const Node& node) {
    const TemplateFile* file = next_definition(tag.name);
    const bool is_overridden = file != nullptr && std::ranges::find(page_.files, file) <
                                                      std::ranges::find(page_.files, file_);
    if (node.bodies.empty() || is_overridden) {
        block(node, file != nullptr ? file : file_);
    } else {
        body(node.bodies.front());
    }
}

void Translator::tag(const InlinePartial& /*tag*/, const Node& node) { body(node.bodies.front()); }

void Translator::block(const Node& node, const TemplateFile* file) {
    const std::string& name = name_of_block(node);
    const BlockDefinition& definition = file->parsed.blocks.at(name);
    if (stack_is_low()) throw Error(definition.location, too_deep);
    const TemplateFile* outer_file = std::exchange(file_, file);
    const Node* outer_block = std::exchange(block_, &node);
    ++open_blocks_[name];
    const auto write = [&] {
        scope_.nested([&] {
            scope_.bind("block", block_variable(node));
            body(definition.body);
        });
    };
    if (definition.body.size() <= 1) {
        write();
    } else {
        outline("block", name, definition.location, write);
    }
    --open_blocks_[name];
    block_ = outer_block;
    file_ = outer_file;
}

bool Translator::is_block_super(std::span<const std::string> names) const {
    return names.size() >= 2 && names[0] == "block" && names[1] == "super" && block_ != nullptr &&
           scope_.find("block") == block_variable(*block_);
}

void Translator::block_super(const Location& where) {
    if (page_.files.size() == 1) {
        throw Error(where, "block.super needs a parent, and this template extends none");
    }
    if (const TemplateFile* file = next_definition(name_of_block(*block_))) block(*block_, file);
}

std::vector<std::string> Translator::passed_names(const Include& tag, const Page& included) const {
    std::vector<std::string> names;
    if (!tag.hides_data && scope_.find(hidden::data)) names.push_back(hidden::data);
    names.push_back(hidden::options);
    if (included.includes_itself) names.push_back(hidden::depth);
    for (const std::string& name : included.names) {
        const bool is_given =
            static_cast<bool>(scope_.find(name)) && scope_.slot_of(name).frame == scope_.top();
        if (is_given || (!tag.only && scope_.find(name))) names.push_back(name);
    }
    if (!tag.only && included.has_ifchanged && scope_.find(hidden::seen))
        names.push_back(hidden::seen);
    return names;
}

void Translator::tag(const Include& tag, const Node& /*node*/) {
    const PagesByName& known = page_.includes.at(file_);
    if (tag.file.is_string()) {
        include(tag, *known.at(tag.file.operand.text));
        return;
    }
    PagesByName choices;
    for (const std::string& name : page_.choices) choices[name] = known.at(name);
    choose_page(tag.file, choices, [&](const Page& included) { include(tag, included); });
}

void Translator::include(const Include& tag, const Page& included) {
    scope_.nested([&] {
        assign(tag.bindings);
        const erl::Expr depth = scope_.find(hidden::depth);
        scope_.bind(hidden::depth, depth ? call("deeper", {depth}) : integer(1));
        call_page({&included, autoescape_, passed_names(tag, included)});
    });
}

void Translator::call_page(const PageUse& use) {
    Exprs arguments;
    for (const std::string& name : use.names) arguments.push_back(scope_.find(name));
    std::vector<Slot> returned;
    if (use.names.back() == hidden::seen) returned.push_back(scope_.slot_of(hidden::seen));
    resume(
        call(functions_.page_function(use), within_arity(arguments) + Exprs{code_.take_output()}),
        returned);
}

void Translator::choose_page(const Expression& name, const PagesByName& pages,
                             FunctionRef<void(const Page&)> write) {
    Exprs patterns;
    std::vector<const Page*> in_order;
    for (const auto& [spelling, page] : pages) {
        patterns.push_back(binary(spelling));
        in_order.push_back(page);
    }
    patterns.push_back(variables_.fresh("other"));
    choose(call("text", {value(name)}), patterns, [&](std::size_t place) {
        if (place < in_order.size()) {
            write(*in_order[place]);
        } else {
            code_.write(call("no_template", {patterns.back()}));
        }
    });
}

} // namespace quote::dtl
