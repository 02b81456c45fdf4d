#pragma once

#include <vector>

#include "quote/core/walk.hpp"
#include "quote/detail/syntax/layout.hpp"
#include "quote/detail/tree/admit.ipp"

namespace quote {
namespace detail {

class Dumper {
public:
    explicit Dumper(Layout& out) : out_(out) {}

    void run(const Ref& node) {
        start(node, {});
        while (!open_.empty()) {
            Frame& frame = open_.back();
            if (frame.next == frame.children.size()) {
                out_.text(frame.fields.empty() && frame.next > 0 ? "]" : ")");
                out_.close();
                open_.pop_back();
                continue;
            }
            const std::size_t index = frame.next++;
            const bool in_list = frame.fields.empty();
            const FieldInfo field =
                in_list ? FieldInfo{FieldInfo::one, frame.sort} : frame.fields[index];
            if (field.shape == FieldInfo::hint) continue;
            if (!in_list || index > 0) out_.space();
            start(frame.children[index], field);
        }
    }

private:
    struct Frame {
        std::span<const Ref> children;
        std::span<const FieldInfo> fields;
        SortId sort = 0;
        std::size_t next = 0;
    };

    void start(const Ref& value, FieldInfo field) {
        if (field.shape == FieldInfo::flag) {
            out_.text(value ? "true" : "false");
        } else if (!value) {
            out_.text(field.shape == FieldInfo::list ? "[]" : "_");
        } else if (field.shape == FieldInfo::list) {
            out_.align(Breaks::together, 1);
            out_.text("[");
            open_.push_back({value.elements(), {}, field.sort});
        } else if (belongs_to_language(value)) {
            language_ = &language_of(value);
            out_.align(Breaks::together, 2);
            out_.text(formatted("({}", info_of(value).name));
            open_.push_back({value.fields(), info_of(value).fields});
        } else if (value.kind() == kinds::comment) {
            out_.text(formatted("(Comment {})", quote::quoted(Comment(value).text(), whole)));
        } else if (value.is_hole()) {
            out_.text(value.location().text());
        } else if (language_ != nullptr &&
                   language_->sorts[field.sort].form == SortInfo::character) {
            out_.text(formatted("{}", value.number()));
        } else {
            out_.text(quote::quoted(value.chars(), whole));
        }
    }

    static constexpr std::size_t whole = std::string_view::npos;

    Layout& out_;
    const Language* language_ = nullptr;
    std::vector<Frame> open_;
};

} // namespace detail

QUOTE_API std::string dump(const Ref& tree, std::size_t width) {
    return collect([&](Sink sink) {
        detail::Layout out(sink, width);
        for (const Ref& node : tree.elements()) {
            if (&node != tree.elements().data()) out.newline();
            detail::Dumper(out).run(node);
        }
        out.finish();
    });
}

} // namespace quote
