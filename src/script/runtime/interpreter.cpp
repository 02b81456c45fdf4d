// The instruction loop. Every method of Interpreter is inlined into it, so that the instruction
// and frame pointers stay in the processor's registers.
#include <functional>

#include "quote/core/text.hpp"
#include "script/runtime/compare.hpp"
#include "script/runtime/machine.hpp"

namespace quote::script {
namespace {

/// Points a field instruction at the field of the same name in `record`.
[[gnu::noinline]] void find_field(Instruction& instruction, Value record) {
    const Shape& expected = shape_of(static_cast<Key>(instruction.d));
    const Symbol name = expected.fields[static_cast<std::size_t>(instruction.c)];
    const auto index =
        family_of(record) == expected.family ? shape_of(record.key()).find(name) : std::nullopt;
    if (!index) {
        if (static_cast<Key>(instruction.d) == Key::Reference) wrong_kind("a reference", record);
        const bool is_record = expected.family == Family::Record;
        wrong_kind(cat(is_record ? "a record with the field " : "a module with ", name_of(name)),
                   record);
    }
    instruction.c = static_cast<std::int32_t>(*index);
    instruction.d = static_cast<std::int32_t>(record.key());
}

[[noreturn, gnu::noinline]] void out_of_bounds() { invalid_argument("index out of bounds"); }
[[noreturn, gnu::noinline]] void divided_by_zero() { throw Raised{Builtin::DivisionByZero, {}}; }

/// Arithmetic wraps, which only unsigned arithmetic may.
using Word = std::uint64_t;

} // namespace

#define QUOTE_STEP [[gnu::always_inline]]

class Interpreter {
public:
    explicit Interpreter(Machine& machine) : machine_(machine) { resume(); }

    /// Runs one instruction. False at the end of the outermost call.
    QUOTE_STEP bool step() {
        switch (at_->op) {
            case Op::Move: return set(b());
            case Op::Constant: return set(at_->wide<Value>());
            case Op::GetGlobal: return set(global());
            case Op::SetGlobal: return store(global(), a());
            case Op::Load: return set(b()[index()]);
            case Op::Store: return store(a()[index()], b());
            case Op::GetField: return set(field(b()));
            case Op::SetField: return store(field(a()), b());

            case Op::Add: return on_tagged([](Word x, Word y) { return x + y - 1; });
            case Op::AddNumber: return add_number();
            case Op::Subtract: return on_tagged([](Word x, Word y) { return x - y + 1; });
            case Op::Multiply:
                return on_tagged([](Word x, Word y) { return (x - 1) * (y >> 1) + 1; });
            case Op::Divide: return divide(std::divides<>());
            case Op::Modulo: return divide(std::modulus<>());
            case Op::BitAnd: return on_tagged(std::bit_and<>());
            case Op::BitOr: return on_tagged(std::bit_or<>());
            case Op::BitXor: return on_tagged([](Word x, Word y) { return (x ^ y) | 1; });
            case Op::ShiftLeft: return shift([](Word x, Word n) { return (x - 1) << n; });
            case Op::ShiftRight: return shift([](Word x, Word n) { return x >> n; });
            case Op::ShiftRightSigned:
                return shift([](Word x, Word n) { return static_cast<Int>(x) >> n; });
            case Op::FloatAdd: return on_floats(std::plus<>());
            case Op::FloatSubtract: return on_floats(std::minus<>());
            case Op::FloatMultiply: return on_floats(std::multiplies<>());
            case Op::FloatDivide: return on_floats(std::divides<>());
            case Op::FloatOfInt: return set(heap().real(static_cast<double>(integer(b()))));
            case Op::CharCode: return char_code();
            case Op::StringLength: return set(Value::integer(string(b())->size));
            case Op::StringGet: return string_get();
            case Op::ArrayLength: return set(Value::integer(array(b())->size));
            case Op::ArrayGet: return set(element(b(), c()));
            case Op::ArraySet: return store(element(a(), b()), c());

            case Op::Make1: return make(std::array{b()});
            case Op::Make2: return make(std::array{b(), c()});
            case Op::Make: return make(std::span(&b(), index()));
            case Op::MakeClosure: return make_closure();

            case Op::Jump: return jump_if(true);
            case Op::Loop: return loop();
            case Op::ForCheck: return for_check();
            case Op::ForNext: return for_next();
            case Op::IfTrue: return branch(truth(a()));
            case Op::IfSame: return branch(a() == b());
            case Op::IfEqual: return branch(holds(std::equal_to<>(), a(), b()));
            case Op::IfLess: return branch(holds(std::less<>(), a(), b()));
            case Op::IfLessEqual: return branch(holds(std::less_equal<>(), a(), b()));
            case Op::IfEqualNumber: return branch(integer(a()) == at_->b);
            case Op::IfLessNumber: return branch(integer(a()) < at_->b);
            case Op::IfGreaterNumber: return branch(integer(a()) > at_->b);
            case Op::IfIdentity: return branch(has_identity());
            case Op::Unpack: return unpack();
            case Op::UnlessSized: return jump_if(!has_key_and_size());
            case Op::Switch: return dispatch();

            case Op::Call: return call<false>();
            case Op::TailCall: return call<true>();
            case Op::CallKnown: return call_known<false>();
            case Op::TailCallKnown: return call_known<true>();
            case Op::CallLabelled: return call_labelled<false>();
            case Op::TailCallLabelled: return call_labelled<true>();
            case Op::CallNative: return call_native();
            case Op::EnterLibrary: return enter_library();
            case Op::ApplyRemaining: return apply_remaining();
            case Op::Return: return leave();
            case Op::PushHandler: return push_handler();
            case Op::PopHandler: return pop_handler();
            case Op::Raise: return raise(false);
            case Op::Reraise: return raise(true);
            case Op::Halt: return false;
        }
        __builtin_unreachable();
    }

private:
    QUOTE_STEP Value& a() { return frame_[at_->a]; }
    QUOTE_STEP Value& b() { return frame_[at_->b]; }
    QUOTE_STEP Value& c() { return frame_[at_->c]; }
    QUOTE_STEP std::size_t index() { return static_cast<std::uint32_t>(at_->c); }
    QUOTE_STEP Value& global() { return machine_.globals_[static_cast<std::size_t>(at_->b)]; }
    QUOTE_STEP Heap& heap() { return machine_.heap_; }
    QUOTE_STEP std::size_t offset() {
        return static_cast<std::size_t>(frame_ - machine_.stack_.data());
    }

    /// Tells the machine where we are, before anything that may throw or move the stack.
    QUOTE_STEP void publish() {
        machine_.next_ = at_;
        machine_.frame_ = frame_;
    }
    QUOTE_STEP bool resume() {
        at_ = machine_.next_;
        frame_ = machine_.frame_;
        return true;
    }
    QUOTE_STEP bool advance() {
        ++at_;
        return true;
    }
    QUOTE_STEP bool store(Value& place, Value value) {
        place = value;
        return advance();
    }
    QUOTE_STEP bool set(Value value) { return store(a(), value); }
    QUOTE_STEP bool jump_if(bool condition) {
        if (!condition) return advance();
        // Keeps this a branch: a conditional move would make the next fetch wait for the test.
        asm volatile("");
        at_ += at_->d;
        return true;
    }
    QUOTE_STEP bool branch(bool outcome) { return jump_if(static_cast<int>(outcome) == at_->c); }

    QUOTE_STEP Value expect(bool fits, const char* expected, Value value) {
        if (fits) [[likely]] {
            return value;
        }
        publish();
        wrong_kind(expected, value);
    }
    QUOTE_STEP Int integer(Value v) { return expect(v.is_int(), "an integer", v).as_int(); }
    QUOTE_STEP double real(Value v) { return expect(v.is_block(Key::Float), "a float", v)->real(); }
    QUOTE_STEP Value string(Value v) { return expect(v.is_block(Key::String), "a string", v); }
    QUOTE_STEP Value array(Value v) { return expect(v.is_block(Key::Array), "an array", v); }
    QUOTE_STEP bool truth(Value v) {
        if (v.is_constant(Key::True)) return true;
        expect(v.is_constant(Key::False), "true or false", v);
        return false;
    }
    QUOTE_STEP std::size_t position(Value sequence, Value number) {
        const auto result = static_cast<std::size_t>(integer(number));
        if (result < sequence->size) [[likely]] {
            return result;
        }
        publish();
        out_of_bounds();
    }
    QUOTE_STEP Value& element(Value of, Value number) { return of[position(array(of), number)]; }
    QUOTE_STEP Value& field(Value record) {
        if (!record.is_block(static_cast<Key>(at_->d))) [[unlikely]] {
            publish();
            find_field(*at_, record);
        }
        return record[index()];
    }

    template <class Operation>
    QUOTE_STEP bool on_tagged(Operation operation) {
        const Value x = b();
        const Value y = c();
        expect((x.bits() & y.bits() & 1) != 0, "an integer", x.is_int() ? y : x);
        return set(Value::from_bits(operation(x.bits(), y.bits())));
    }
    template <class Operation>
    QUOTE_STEP bool shift(Operation operation) {
        return on_tagged(
            [=](Word x, Word n) { return static_cast<Word>(operation(x, (n >> 1) & 63)) | 1; });
    }
    template <class Operation>
    QUOTE_STEP bool divide(Operation operation) {
        const Int x = integer(b());
        const Int y = integer(c());
        if (y == 0) [[unlikely]] {
            publish();
            divided_by_zero();
        }
        return set(Value::integer(operation(x, y)));
    }
    template <class Operation>
    QUOTE_STEP bool on_floats(Operation operation) {
        const double x = real(b());
        return set(heap().real(operation(x, real(c()))));
    }
    QUOTE_STEP bool add_number() {
        const Word x = expect(b().is_int(), "an integer", b()).bits();
        return set(Value::from_bits(x + 2 * static_cast<Word>(Int{at_->c})));
    }
    QUOTE_STEP bool char_code() {
        return set(Value::integer(expect(b().is_char(), "a character", b()).as_char()));
    }
    QUOTE_STEP bool string_get() {
        const std::size_t at = position(string(b()), c());
        return set(Value::character(static_cast<unsigned char>(b()->bytes()[at])));
    }

    template <class Fields>
    QUOTE_STEP bool make(const Fields& fields) {
        const Value block = heap().allocate(std::bit_cast<Tag>(at_->d), fields.size());
        for (std::size_t i = 0; i < fields.size(); ++i) block[i] = fields[i];
        return set(block);
    }
    QUOTE_STEP bool make_closure() {
        const auto* function = at_->wide<const Function*>();
        const auto captures = static_cast<std::size_t>(function->captures);
        const Value closure = heap().allocate(Key::Closure, captures + 1);
        closure[0] = Value::address(function);
        for (std::size_t i = 0; i < captures; ++i) closure[i + 1] = (&b())[i];
        return set(closure);
    }

    template <class Relation>
    QUOTE_STEP bool holds(Relation relation, Value x, Value y) {
        if ((x.is_int() && y.is_int()) || (x.is_char() && y.is_char())) [[likely]] {
            return relation(static_cast<Int>(x.bits()), static_cast<Int>(y.bits()));
        }
        if (x.is_block(Key::Float) && y.is_block(Key::Float)) return relation(x->real(), y->real());
        publish();
        if constexpr (std::is_same_v<Relation, std::equal_to<>>) {
            return equal(x, y);
        } else {
            const Order order = compare_partially(x, y);
            return order != Order::Unordered && relation(order, Order::Equal);
        }
    }
    QUOTE_STEP bool has_identity() { return a().identity() == static_cast<std::uint32_t>(at_->b); }
    QUOTE_STEP bool has_key_and_size() {
        return a().is_block(static_cast<Key>(at_->c)) &&
               a()->size == static_cast<std::uint32_t>(at_->b);
    }
    QUOTE_STEP bool unpack() {
        const Value block = a();
        if (!block.is_block(static_cast<Key>(at_->c))) return jump_if(true);
        copy_few(block->begin(), block->size, &b());
        return advance();
    }
    QUOTE_STEP bool dispatch() {
        const SwitchTable& table = *at_->wide<const SwitchTable*>();
        at_ += table.slots[table.slot(SwitchTable::head(a()))];
        return true;
    }

    QUOTE_STEP void spend_fuel(std::int32_t live) {
        if (--machine_.fuel_ >= 0) [[likely]] {
            return;
        }
        publish();
        machine_.safe_point(static_cast<std::size_t>(live));
    }
    QUOTE_STEP bool loop() {
        spend_fuel(at_->b);
        return jump_if(true);
    }
    QUOTE_STEP bool for_check() {
        const Int first = integer(a());
        return jump_if((integer((&a())[1]) - first) * at_->c < 0);
    }
    QUOTE_STEP bool for_next() {
        if (a() == (&a())[1]) return advance();
        a() = Value::integer(a().as_int() + at_->c);
        return loop();
    }

    /// Copies one value or more, upwards in order. Too few for a library call to pay.
    QUOTE_STEP static void copy_few(const Value* from, std::size_t count, Value* to) {
        to[0] = from[0];
        if (count == 1) return;
        to[1] = from[1];
        for (std::size_t i = 2; i < count; ++i) {
            to[i] = from[i];
            asm volatile("");
        }
    }
    template <bool Tail>
    QUOTE_STEP void open_frame(std::size_t count) {
        if constexpr (Tail) {
            copy_few(&b() + first_argument, count, frame_ + first_argument);
        } else {
            frame_ = &b();
            frame_[0] = Value::address(at_ + 1);
        }
    }
    QUOTE_STEP bool enter(const Function& function) {
        if (machine_.stack_end_ - frame_ < function.frame_size) [[unlikely]] {
            publish();
            machine_.reserve_stack(static_cast<std::size_t>(function.frame_size));
            frame_ = machine_.frame_;
        }
        spend_fuel(first_argument + function.arity);
        at_ = function.code.data();
        return true;
    }
    template <bool Tail>
    QUOTE_STEP bool call() {
        const Value callee = frame_[at_->d];
        open_frame<Tail>(index());
        if (callee.is_block(Key::Closure) && function_of(callee).direct_arity == at_->c)
            [[likely]] {
            frame_[closure_register] = callee;
            return enter(function_of(callee));
        }
        publish();
        machine_.apply(callee, index());
        return resume();
    }
    template <bool Tail>
    QUOTE_STEP bool call_known() {
        const Function& function = *at_->wide<const Function*>();
        open_frame<Tail>(static_cast<std::size_t>(function.arity));
        return enter(function);
    }
    template <bool Tail>
    QUOTE_STEP bool call_labelled() {
        const auto& labels = *at_->wide<const std::vector<Label>*>();
        const Value callee = (&b())[closure_register];
        open_frame<Tail>(labels.size());
        publish();
        machine_.apply_labelled(callee, labels);
        return resume();
    }
    QUOTE_STEP bool call_native() {
        const Function& function = *at_->wide<const Function*>();
        publish();
        return set(function.native(machine_, function, &b()));
    }
    QUOTE_STEP bool enter_library() {
        machine_.library_entry_ = {at_, offset()};
        return advance();
    }
    QUOTE_STEP bool apply_remaining() {
        const Value remaining = frame_[closure_register];
        remaining[0] = frame_[first_argument];
        publish();
        machine_.apply(remaining, 0);
        return resume();
    }
    QUOTE_STEP bool leave() {
        const Value result = a();
        at_ = frame_[0].as_address<Instruction>();
        frame_ -= at_[-1].b;
        frame_[at_[-1].a] = result;
        return true;
    }

    QUOTE_STEP bool push_handler() {
        machine_.handlers_.push_back({at_, offset()});
        return advance();
    }
    QUOTE_STEP bool pop_handler() {
        machine_.handlers_.pop_back();
        return advance();
    }
    QUOTE_STEP bool raise(bool again) {
        const Value exception = a();
        expect(exception.is_block(Key::Exception) || exception.is_block(Key::ExceptionName),
               "an exception", exception);
        publish();
        machine_.raise(exception, again);
        return resume();
    }

    Machine& machine_;
    Instruction* at_ = nullptr;
    Value* frame_ = nullptr;
};

#undef QUOTE_STEP

void Machine::interpret() {
    Interpreter interpreter(*this);
    while (interpreter.step()) {
    }
}

} // namespace quote::script
