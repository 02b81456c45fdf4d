#include "script/program/heap.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "script/program/failure.hpp"
#include "script/program/tree.hpp"

namespace quote::script {
namespace {

constexpr std::size_t chunk_words = std::size_t{1} << 14;
/// Small enough for a script that keeps little to stay in the processor's cache.
constexpr std::size_t least_budget = std::size_t{1} << 19;
constexpr std::size_t generous_budget = std::size_t{64} << 20;

/// Whether a block with that many words after its header fits no common chunk.
bool is_large(std::size_t words) { return words >= chunk_words; }

/// How much may be allocated before the next collection, which will cost about `work`.
std::size_t budget_after(std::size_t work) {
    return std::max({least_budget, std::min(4 * work, generous_budget), work});
}

void finalize(Value owner) {
    if (owner.key() == Key::Tree) return std::destroy_at(&tree_in(owner));
    delete owner[0].as_address<Foreign>();
}

} // namespace

Heap::~Heap() {
    // A collection that ran out of memory leaves some blocks moved.
    for (const Value owner : owners_) finalize(owner.key() == Key::Moved ? owner[0] : owner);
}

/// Not from malloc: the holes that freed chunks would leave among the slabs of trees are of no use
/// to further slabs, and added half as much again to a generator's memory.
Heap::Chunk Heap::new_chunk(std::size_t words, [[maybe_unused]] bool is_busy) {
    const std::size_t bytes = words * sizeof(Value);
    int flags = MAP_PRIVATE | MAP_ANONYMOUS;
#ifdef MAP_POPULATE
    // One fault for each page would cost more than filling it does.
    if (is_busy) flags |= MAP_POPULATE;
#endif
    void* memory = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
    return Chunk(static_cast<Value*>(memory), Unmap{bytes});
}

void Heap::Unmap::operator()(Value* words) const { ::munmap(words, bytes); }

Value Heap::place_elsewhere(Tag tag, std::size_t size, std::size_t words) {
    if (!is_large(words)) {
        add_chunk();
        return place(tag, size, words);
    }
    Chunk chunk = new_chunk(words + 1, true);
    const Value block(new (chunk.get()) Block{tag, static_cast<std::uint32_t>(size)});
    large_.emplace(block->begin(), std::move(chunk));
    charge(words * sizeof(Value));
    return block;
}

void Heap::add_chunk() {
    if (spare_.empty()) spare_.push_back(new_chunk(chunk_words, !chunks_.empty()));
    chunks_.push_back(std::move(spare_.back()));
    spare_.pop_back();
    next_ = chunks_.back().get();
    end_ = next_ + chunk_words;
    charge(chunk_words * sizeof(Value));
}

bool Heap::puts_off_collection() {
    if (spent_ <= std::max(2 * budget_, generous_budget / 8)) return false;
    budget_ = 2 * spent_;
    return true;
}

Value Heap::block(Tag tag, std::span<const Value> fields) {
    const Value result = allocate(tag, fields.size());
    std::copy(fields.begin(), fields.end(), result->begin());
    return result;
}

Value Heap::bytes(std::size_t length) {
    if (length > max_string_length) throw Raised{Builtin::OutOfMemory, {}};
    return place(Key::String, length, Block::words_for_bytes(length));
}

Value Heap::string(std::string_view text) {
    const Value result = bytes(text.size());
    std::copy(text.begin(), text.end(), result->bytes());
    return result;
}

Value Heap::list(std::span<const Value> elements, Value tail) {
    for (std::size_t i = elements.size(); i-- > 0;) tail = block(Key::Cons, {elements[i], tail});
    return tail;
}

Value Heap::tuple(std::initializer_list<Value> fields) {
    return block(fields.size() == 2 ? Key::Pair : shapes_.tuple_key(fields.size()), fields);
}

Value Heap::foreign(std::unique_ptr<Foreign> object) {
    constexpr std::size_t typical_size = 128;
    const Value result = block(Key::Foreign, {Value::address(object.release())});
    own(result, typical_size);
    return result;
}

Value Heap::permanent(Value value) {
    if (!value.is_block() || value->tag.is_permanent()) return value;
    const std::size_t words = value->content_words();
    constexpr std::size_t usual_row = 512;
    if (permanent_.empty() || permanent_.back().capacity() - permanent_.back().size() <= words) {
        permanent_.emplace_back().reserve(std::max(words + 1, usual_row));
    }
    std::vector<Value>& row = permanent_.back();
    Value* memory = &*row.insert(row.end(), words + 1, Value());
    auto* copy = new (memory) Block{value->tag, value->size};
    copy->tag.make_permanent();
    std::copy_n(value->begin(), words, copy->begin());
    return Value(copy);
}

inline bool Heap::keep(Value& value) {
    if (!value.is_block() || value->tag.is_permanent()) return false;
    if (value->tag.key() == Key::Moved) {
        value = value[0];
        return false;
    }
    const std::size_t words = value->content_words();
    if (is_large(words)) return keep_large(value);
    const Value copy = place(value->tag, value->size, words);
    copy[0] = value[0];
    if (words == 2) {
        copy[1] = value[1];
    } else if (words > 2) {
        std::copy_n(value->begin(), words, copy->begin());
    }
    value->tag = Key::Moved;
    value = value[0] = copy;
    return true;
}

bool Heap::keep_large(Value block) {
    auto unreached = old_large_.extract(block->begin());
    if (!unreached) return false;
    spent_ += block->content_words() * sizeof(Value);
    large_.insert(std::move(unreached));
    return true;
}

/// Depth first, which is how a script is likely to go through them too.
void Heap::keep_all(std::span<Value> values) {
    std::vector<std::span<Value>> waiting;
    while (!values.empty() || !waiting.empty()) {
        if (values.empty()) {
            values = waiting.back();
            waiting.pop_back();
        }
        Value& value = values.front();
        values = values.subspan(1);
        if (!keep(value) || !value->holds_values()) continue;
        if (!values.empty()) waiting.push_back(values);
        values = value->fields();
    }
}

void Heap::finalize_unreached() {
    auto kept = owners_.begin();
    for (const Value owner : owners_) {
        if (owner.key() == Key::Moved) {
            *kept++ = owner[0];
        } else {
            finalize(owner);
        }
    }
    owners_.erase(kept, owners_.end());
}

void Heap::collect(std::span<const std::span<Value>> roots) {
    old_ = std::exchange(chunks_, {});
    old_large_ = std::exchange(large_, {});
    next_ = end_ = nullptr;
    spent_ = 0;
    std::size_t root_bytes = 0;
    for (const std::span<Value> values : roots) {
        keep_all(values);
        root_bytes += values.size_bytes();
    }
    finalize_unreached();

    const std::size_t live = std::exchange(spent_, 0);
    budget_ = budget_after(live + root_bytes);
    old_large_.clear();
    std::ranges::move(old_, std::back_inserter(spare_));
    old_.clear();
    const std::size_t wanted = (budget_ + live) / (chunk_words * sizeof(Value)) + 1;
    spare_.resize(std::min(spare_.size(), wanted));
}

} // namespace quote::script
