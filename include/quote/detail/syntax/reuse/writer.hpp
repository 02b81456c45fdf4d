// Carries out plans, and has the language lay out what is new. New nodes hold old ones and old ones
// new, to any depth, so all that is left to write waits on a stack.
#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "quote/detail/syntax/reuse/patchwork.hpp"
#include "quote/detail/syntax/reuse/planner.hpp"
#include "quote/detail/syntax/reuse/settler.hpp"
#include "quote/detail/syntax/reuse/staying.hpp"

namespace quote::detail::reuse {

class Writer final : Keeper {
public:
    Writer(Knowledge& known, std::string_view line_end)
        : known_(known),
          spelling_(known.spelling),
          out_(spelling_, line_end),
          settler_(spelling_) {}

    Draft file(const Original& file, const Plan& plan) {
        // A byte order mark is one only at the start, where a directive now stands.
        const std::size_t start = spelling_.settings.line_directives ? file.source().start() : 0;
        const Range all{static_cast<std::uint32_t>(start),
                        static_cast<std::uint32_t>(file.text().size())};
        out_.reserve(file.text().size());
        follow(plan, {&file, &shifts_.front(), true}, all);
        return finish();
    }

    Draft part(const Ref& tree) {
        lay_out(tree, std::nullopt, {});
        return finish();
    }

private:
    /// How the text around a piece is being copied.
    struct Setting {
        const Original* file = nullptr;
        const Shift* shift = nullptr;
        bool is_top = false;
    };
    struct Copy {
        Range range;
    };
    struct Text {
        std::string text;
    };
    /// An old node inside a new one.
    struct Moved {
        Kept kept;
        Plan plan;
    };
    /// The rest of the innermost new node.
    struct Resume {};
    struct EndLine {};
    struct EndRegion {};
    struct EndFresh {};
    struct EndKept {};
    struct Task {
        Setting setting;
        std::variant<Edit, Copy, Text, Moved, Resume, EndLine, EndRegion, EndFresh, EndKept> work;
    };
    /// A new node, which is written from one gap to the next.
    struct Laid {
        Insertion insertion;
        const SourceData* replaced;
        std::vector<Task> gaps;
        std::size_t next_stop = 0;
        std::size_t next_gap = 0;
        std::size_t done = 0;
    };

    Draft finish() {
        while (!tasks_.empty()) {
            const Task task = std::move(tasks_.back());
            tasks_.pop_back();
            std::visit([&](const auto& work) { this->run(work, task.setting); }, task.work);
        }
        return {out_.take(), std::move(regions_), settler_.take()};
    }

    /// Makes the tasks from `base` on run in the order in which they were added.
    void schedule_from(std::size_t base) {
        std::reverse(tasks_.begin() + static_cast<std::ptrdiff_t>(base), tasks_.end());
    }

    void follow(const Plan& plan, Setting setting, Range range) {
        for (const std::uint32_t at : plan.staying) staying_.add(*setting.file, at);
        const std::size_t base = tasks_.size();
        for (const Edit& edit : plan.edits) {
            tasks_.push_back(
                {setting, Copy{{range.begin, std::max(range.begin, edit.range.begin)}}});
            tasks_.push_back({setting, edit});
            range.begin = std::max(range.begin, edit.range.end);
        }
        if (range) tasks_.push_back({setting, Copy{range}});
        schedule_from(base);
    }

    void run(const Copy& it, Setting at) {
        out_.copy(*at.file, it.range, *at.shift, at.is_top);
        if (at.is_top) settler_.copied(*at.file, it.range, out_.size());
    }
    void run(const Text& it, Setting /*at*/) { out_.write(it.text); }
    void run(EndKept /*it*/, Setting at) { settler_.end_kept(*at.file, out_.text()); }
    void run(EndFresh /*it*/, Setting /*at*/) { settler_.end_fresh(out_.size()); }
    void run(EndLine /*it*/, Setting /*at*/) { out_.owe_line_ends(1); }
    void run(EndRegion /*it*/, Setting /*at*/) {
        regions_[open_region_ - 1].end = out_.size();
        open_region_ = regions_[open_region_ - 1].parent;
    }

    void run(const Edit& edit, Setting at) {
        if (!std::holds_alternative<Kept>(edit.replacement)) settler_.edited();
        const Span replaced(at.file->read(), edit.range.begin, edit.range.end);
        std::visit([&](const auto& it) { this->put(it, at, replaced); }, edit.replacement);
    }

    void put(const Literal& it, Setting /*at*/, Span /*replaced*/) { out_.write(it.text); }
    void put(const Fresh& it, Setting at, Span replaced) {
        if (at.is_top) {
            settler_.begin_fresh(*it.node, out_.size());
            tasks_.push_back({{}, EndFresh{}});
        }
        lay_out(*it.node, it.place, replaced, it.lead);
    }

    void put(const Break& it, Setting at, Span /*replaced*/) {
        if (it.line_ends == 0) return out_.write(" ");
        const bool moves = it.margin.starts_with(at.shift->from);
        out_.start_line(it.line_ends, moves ? at.shift->to : "");
        out_.write(it.margin.substr(moves ? at.shift->from.size() : 0));
    }

    void put(Kept kept, Setting at, Span /*replaced*/) {
        const Original& file = *at.file;
        const Place place = kept.place;
        // The printer has some parentheses beyond need, which text that did without keeps doing.
        const bool did_without =
            place == kept.old_place && spelling_.needs_parentheses(*kept.written->node, place);
        const bool encloses = !did_without && spelling_.needs_parentheses(*kept.node, place);
        if (encloses) kept.place = spelling_.enclosed(place);
        const std::optional<Plan> plan = Planner::for_node(known_, file, kept);
        if (!plan || encloses) settler_.edited();
        if (!plan) return replace(*kept.node, *kept.written, place, at);
        open_region(*kept.written);
        if (settler_.begin_kept(kept, at.is_top, out_.size())) tasks_.push_back({at, EndKept{}});
        if (encloses) {
            out_.write("(");
            tasks_.push_back({at, Text{")"}});
        }
        follow(*plan, {&file, at.shift}, file.reach(*kept.written));
    }

    /// Lays out a node that could not keep its text, between the comments that it had.
    void replace(const Ref& node, const Written& old, Place place, Setting at) {
        const Original& file = *at.file;
        for (const WrittenComment& it : file.comments_before(old))
            staying_.add(file, it.range.begin);
        for (const WrittenComment& it : file.comments_after(old))
            staying_.add(file, it.range.begin);
        const Range all = file.reach(old);
        const Range code = file.extent(old);
        run(Copy{{all.begin, code.begin}}, at);
        tasks_.push_back({at, Copy{{code.end, all.end}}});
        refused_ = &node;
        lay_out(node, place, {file.read(), code.begin, code.end});
    }

    void run(const Moved& it, Setting at) {
        const Original& file = *at.file;
        const Written& written = *it.kept.written;
        const Range range = staying_.moving_text(file, written);
        at.shift = &shifts_.front();
        if (!spelling_.settings.line_directives && file.margin(range.begin) != out_.margin()) {
            at.shift =
                &shifts_.emplace_back(Shift{file.margin(range.begin), std::string(out_.margin())});
        }
        open_region(written);
        const std::size_t base = tasks_.size();
        for (const WrittenComment& comment : file.comments_after(written)) {
            if (!staying_.travels_with(*it.kept.node, written, comment, file)) continue;
            tasks_.push_back({at, Text{" "}});
            add_comment(file.text(comment.range));
        }
        schedule_from(base);
        follow(it.plan, at, range);
        const std::size_t next = tasks_.size();
        for (const WrittenComment& comment : file.comments_before(written)) {
            if (!staying_.travels_with(*it.kept.node, written, comment, file)) continue;
            add_comment(file.text(comment.range));
            tasks_.push_back({at, Text{" "}});
        }
        schedule_from(next);
    }

    void add_comment(std::string_view comment) {
        tasks_.push_back({{}, Text{std::string(comment)}});
        if (spelling_.is_line_comment(comment)) tasks_.push_back({{}, EndLine{}});
    }

    void open_region(const Written& written) {
        regions_.push_back({out_.size(), out_.size(), &written, open_region_});
        open_region_ = regions_.size();
        tasks_.push_back({{}, EndRegion{}});
    }

    void lay_out(const Ref& node, std::optional<Place> place, Span replaced,
                 std::string_view lead = {}) {
        const std::size_t width = spelling_.settings.width;
        const std::string_view margin = out_.margin().substr(0, std::max<std::size_t>(width, 20));
        Insertion insertion{
            .line_end = out_.line_end(), .margin = margin, .column = out_.column() - margin.size()};
        // Far to the right, a long line reads better than a narrow column.
        const std::size_t least_room = place ? width / 2 : 0;
        const std::size_t used = width < Layout::unbounded ? std::min(width, out_.column()) : 0;
        const std::size_t room = std::max(width - used, least_room);
        spelling_.lay_out({node, place, lead, replaced, insertion.column + room, insertion, *this});
        refused_ = nullptr;
        laid_.push_back({std::move(insertion), replaced.source, std::exchange(gaps_, {})});
        run(Resume{}, {});
    }

    void run(Resume /*it*/, Setting /*at*/) {
        Laid& laid = laid_.back();
        const std::string_view text = laid.insertion.text;
        while (laid.next_stop < laid.insertion.stops.size()) {
            const Insertion::Stop& stop = laid.insertion.stops[laid.next_stop++];
            out_.write(text.substr(laid.done, stop.offset - laid.done));
            laid.done = stop.offset;
            if (stop.is_gap) {
                tasks_.push_back({{}, Resume{}});
                return tasks_.push_back(std::move(laid.gaps[laid.next_gap++]));
            }
            const bool is_forced = stop.source != nullptr;
            out_.want(line_of(is_forced ? stop.source : laid.replaced, stop.line), is_forced);
        }
        out_.write(text.substr(laid.done));
        out_.owe_line_ends(laid.insertion.line_ends_after);
        laid_.pop_back();
    }

    Line line_of(const SourceData* source, std::size_t number) const {
        const Original* file = file_of(source);
        return file != nullptr ? file->line(number) : Line{Source(source).name(), number};
    }

    const Original* file_of(const SourceData* source) const {
        if (source != last_source_) last_file_ = Original::of(source, spelling_);
        last_source_ = source;
        return last_file_;
    }

    // Keeper

    std::optional<Task> move_of(const Ref& node, Place place) {
        const Original* file = file_of(node.span().source);
        const Written* written = file != nullptr ? file->find(node) : nullptr;
        if (written == nullptr || spelling_.is_merged(*written, *file) ||
            !spelling_.suits(*written, *file, place)) {
            return std::nullopt;
        }
        // Both the printer and the text would have a comment such as that of `[ (* none *) ]`.
        const auto is_inside = [&](const Ref& it) {
            return file->extent(*written).holds(range_of(it));
        };
        if (std::ranges::any_of(written->node->comments(), is_inside)) return std::nullopt;
        const Kept kept{&node, written, place, spelling_.enclosed(place), true};
        std::optional<Plan> plan = Planner::for_node(known_, *file, kept);
        if (!plan) return std::nullopt;
        return Task{{file}, Moved{kept, std::move(*plan)}};
    }

    bool can_keep(const Ref& node, Place place) override {
        if (&node == refused_ || !is_code(node) || !range_of(node)) return false;
        offered_ = move_of(node, place);
        return offered_.has_value();
    }

    void keep(Layout& out) override {
        Task& task = gaps_.emplace_back(std::move(offered_).value());
        Kept& kept = std::get<Moved>(task.work).kept;
        kept.node = &moved_.emplace_back(*kept.node);
        const Original& file = *task.setting.file;
        settler_.moved(file, kept, std::get<Moved>(task.work).plan);
        const Range range = file.reach(*kept.written);
        const bool is_tall = file.source().line(range.begin) != file.source().line(range.end);
        const std::size_t first_line =
            file.source().line_text(range.begin).size() - file.column(range.begin);
        // Text that began at the end of a line is as happy to begin there again.
        out.gap(is_tall ? first_line : range.end - range.begin,
                is_tall && file.starts_line(range.begin));
    }

    bool shows(const Ref& comment) const override {
        const Original* file = file_of(comment.span().source);
        return file == nullptr || !range_of(comment) || !staying_.has(*file, comment.span().begin);
    }

    Knowledge& known_;
    const Spelling& spelling_;
    Patchwork out_;
    Settler settler_;
    std::vector<Task> tasks_;
    std::vector<Laid> laid_;
    /// They are written after the printer that offered them has gone, with any copies that it made.
    std::deque<Ref> moved_;
    /// The first moves nothing.
    std::deque<Shift> shifts_{{}};
    StayingComments staying_;
    std::vector<Region> regions_;
    std::size_t open_region_ = 0;
    mutable const SourceData* last_source_ = nullptr;
    mutable const Original* last_file_ = nullptr;

    // While a new node is laid out.
    const Ref* refused_ = nullptr;
    std::optional<Task> offered_;
    std::vector<Task> gaps_;
};

} // namespace quote::detail::reuse
